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
    TUNED,
    Interrupted,
    PositionKey,
    Search,
    Tuning,
)
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.movement import possible_moves

DEEPEST = 64
MOVES_TO_PLAN_FOR = 28


class Limits(NamedTuple):
    depth: int = DEEPEST
    nodes: float = math.inf
    seconds: float = math.inf
    aim_seconds: float = math.inf
    """After this long, no deeper search is begun."""


def on_the_clock(left: float, increment: float, moves: int = MOVES_TO_PLAN_FOR) -> Limits:
    """For one move, given seconds. It never risks more than half of what is left."""
    share = left / moves + 0.8 * increment
    return Limits(seconds=min(2.5 * share, left / 2), aim_seconds=0.6 * share)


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

    def __init__(
        self,
        *,
        king_capture: bool = False,
        tuning: Tuning = TUNED,
        search: Callable[..., Search] = Search,
    ) -> None:
        self.king_capture = king_capture
        self._search = search(king_capture=king_capture, tuning=tuning)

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
            return Line([], -MATE if root.checkers or self.king_capture else 0)
        bonuses = {encoded(move): bonus for move, bonus in liking.items()}
        seen, search.nodes = _keys_of(boards), 0
        line = Line([decoded(moves[0])], 0)

        def should_stop() -> bool:
            is_spent = search.nodes >= limits.nodes or time.perf_counter() - began > limits.seconds
            return (is_spent and line.depth > 0) or is_cancelled()

        search.should_stop = should_stop
        with suppress(Interrupted):
            for depth in range(1, min(limits.depth, DEEPEST) + 1):
                search.seen, best = set(seen), -INFINITY
                for move in list(moves):
                    bonus = bonuses.get(move, 0)
                    if move == moves[0]:
                        score = self._aspire(after(root, move), depth, line.score)
                    else:
                        score = self._challenge(after(root, move), depth, best - bonus)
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

    def moves_above(
        self, boards: Sequence[Board], limits: Limits, floor: int, is_cancelled: IsCancelled
    ) -> list[Move] | None:
        """All those that score more than `floor` at that depth. None if the nodes run out."""
        search, root, depth = self._search, from_board(boards[-1]), limits.depth
        search.seen, search.nodes = _keys_of(boards), 0
        search.should_stop = lambda: search.nodes >= limits.nodes or is_cancelled()
        with suppress(Interrupted):
            return [
                decoded(move)
                for move in legal_moves(root)
                if -search.score(after(root, move), depth - 1, -floor - 1, -floor, 1) > floor
            ]
        return None

    def _aspire(self, reached: Position, depth: int, expected: int) -> int:
        """An aspiration window: a search is quicker if it need only tell nearby scores apart."""
        below = above = self._search.tuning.aspiration if depth > 3 else 2 * INFINITY
        while True:
            alpha, beta = max(expected - below, -INFINITY), min(expected + above, INFINITY)
            score = -self._search.score(reached, depth - 1, -beta, -alpha, 1)
            if alpha < score < beta:
                return score
            below, above = (
                (3 * (expected - score), above)
                if score <= alpha
                else (below, 3 * (score - expected))
            )

    def _challenge(self, reached: Position, depth: int, to_beat: int) -> int:
        """Most moves need only be shown to be no better, which is far quicker."""
        score = self._search.score
        if -score(reached, depth - 1, -to_beat - 1, -to_beat, 1) <= to_beat:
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


def _keys_of(boards: Sequence[Board]) -> set[PositionKey]:
    """Of the positions that could still be repeated."""
    return {from_board(board).key for board in boards[-boards[-1].quiet_plies - 1 :]}


def _king_capture(board: Board) -> Move | None:
    king = board.king(board.turn.opponent)
    return next((move for move in possible_moves(board) if move.target is king), None)
