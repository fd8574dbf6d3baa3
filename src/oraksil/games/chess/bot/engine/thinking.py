"""Choosing a move by iterative deepening: ever deeper searches, until a limit is reached."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.games.chess.bot.engine.generation import legal_moves
from oraksil.games.chess.bot.engine.position import Position, after, decoded, encoded, from_board
from oraksil.games.chess.bot.engine.search import (
    INFINITY,
    MATE,
    MATE_PLY,
    MATING,
    Interrupted,
    Search,
)
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.movement import possible_moves

DEEPEST = 64


class Limits(NamedTuple):
    depth: int = DEEPEST
    nodes: float = math.inf
    seconds: float = math.inf
    aim_seconds: float = math.inf
    """After this long, no deeper search is begun."""


class Line(NamedTuple):
    """The principal variation, or the play that it expects. Empty if there is no safe move."""

    moves: Sequence[Move]
    score: int
    """For the side to move, in hundredths of a pawn."""
    depth: int = 0
    nodes: int = 0

    @property
    def mate_in(self) -> int | None:
        """In moves. It is negative for the side that gets mated."""
        if abs(self.score) < MATING:
            return None
        moves = (round((MATE - abs(self.score)) / MATE_PLY) + 1) // 2
        return moves if self.score > 0 else -moves


class Engine:
    """It remembers what it has searched, so only a new one is sure to repeat a choice."""

    def __init__(self, *, king_capture: bool = False) -> None:
        self._king_capture = king_capture
        self._search = Search(king_capture=king_capture)

    def think(
        self,
        boards: Sequence[Board],
        limits: Limits,
        *,
        liking: Mapping[Move, int] = {},
        only: Sequence[Move] = (),
        is_cancelled: IsCancelled = never_cancelled,
        report: Callable[[Line], None] = lambda line: None,
    ) -> Line:
        """`boards` is the game so far. A move's `liking` is added to its score."""
        began, search, board = time.perf_counter(), self._search, boards[-1]
        if capture := _king_capture(board):
            return Line([capture], MATE)
        root = from_board(board)
        moves = [move for move in legal_moves(root) if not only or decoded(move) in only]
        if not moves:
            return Line([], -MATE if root.checkers or self._king_capture else 0)
        bonuses = {encoded(move): bonus for move, bonus in liking.items()}
        seen = {from_board(earlier).key for earlier in boards[-board.quiet_plies - 1 :]}
        search.nodes = 0
        line = Line([decoded(moves[0])], 0)

        def should_stop() -> bool:
            is_spent = search.nodes >= limits.nodes and line.depth > 0
            return is_spent or time.perf_counter() - began > limits.seconds or is_cancelled()

        search.should_stop = should_stop
        with suppress(Interrupted):
            for depth in range(1, min(limits.depth, DEEPEST) + 1):
                search.seen, best = set(seen), -INFINITY
                for move in list(moves):
                    bonus = bonuses.get(move, 0)
                    score = self._score(after(root, move), depth, best - bonus, move == moves[0])
                    if score + bonus > best:
                        best = score + bonus
                        moves.insert(0, moves.pop(moves.index(move)))
                        line = line._replace(
                            moves=self._principal_variation(root, move), score=score
                        )
                line = line._replace(depth=depth, nodes=search.nodes)
                report(line)
                is_mate_proved = line.mate_in is not None and depth > 2 * abs(line.mate_in)
                if is_mate_proved or time.perf_counter() - began > limits.aim_seconds:
                    break
        return line._replace(nodes=search.nodes)

    def _score(self, reached: Position, depth: int, to_beat: int, is_first: bool) -> int:
        """Most moves need only be shown to be no better, which is far quicker."""
        score = self._search.score
        if not is_first and -score(reached, depth - 1, -to_beat - 1, -to_beat, 1) <= to_beat:
            return to_beat
        return -score(reached, depth - 1, -INFINITY, -to_beat, 1)

    def _principal_variation(self, position: Position, move: int) -> list[Move]:
        moves: list[Move] = []
        while move and len(moves) < 12:
            moves.append(decoded(move))
            position = after(position, move)
            entry = self._search.transposition_table.get(position.key)
            move = entry[3] if entry else 0
        return moves


def _king_capture(board: Board) -> Move | None:
    king = board.king(board.turn.opponent)
    return next((move for move in possible_moves(board) if move.target is king), None)
