"""Searches in a puzzle's positions, and what the coach is sure of in the lines that they give."""

from collections.abc import Sequence

import chess

from oraksil.core.bot import IsCancelled
from oraksil.games.chess.bot import engine_for
from oraksil.games.chess.bot.engine.thinking import Limits, Line
from oraksil.games.chess.coach.reasons import Reason
from oraksil.games.chess.puzzles.explanation import Colour, Mark
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.san import in_library
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.tactics.material import lead

_LIMITS = Limits(nodes=12_000)
"""Counted in nodes, so that a move gets the same answer on every machine."""


class Analyst:
    def __init__(self, view: View, is_cancelled: IsCancelled) -> None:
        self.view = view
        self.sheet = Scoresheet(view)
        self._is_cancelled = is_cancelled

    def board_after(self, ply: int) -> chess.Board:
        """It remembers the moves that led to it, by which a recapture is told from a gain."""
        board = in_library(self.sheet.plies[0].board, RULE_SETS[self.view["rules"]])
        for uci in self.view["history"][:ply]:
            board.push_uci(uci)
        return board

    def best_line(self, board: Board, only: Sequence[Move] = ()) -> Line:
        engine = engine_for(self.view)
        return engine.think([board], _LIMITS, only=only, is_cancelled=self._is_cancelled)


def is_decisive(reason: Reason, line: Line) -> bool:
    """Whether it tells of a mate, or of the capture of a king."""
    return reason.is_claim and line.mate_in is not None and line.score > 0


def material_won(board: chess.Board, moves: Sequence[chess.Move]) -> int:
    """In pawns, by the side to move."""
    end = board.copy(stack=False)
    for move in moves:
        end.push(move)
    return lead(end, board.turn) - lead(board, board.turn)


def arrow(colour: Colour, uci: str) -> Mark:
    return Mark(colour, Square.parse(uci[:2]), Square.parse(uci[2:4]))


def marks_of(reason: Reason, colour: Colour) -> list[Mark]:
    """The moves of the side that begins its line have that colour."""
    answers = [move.uci()[:4] for move in reason.line[1::2]]
    marks = [arrow(colour, uci) for uci in reason.arrows[:1]]
    for uci in reason.arrows[1:]:
        is_threat = uci[2:] in reason.squares
        marks.append(arrow("blue" if uci in answers else "red" if is_threat else colour, uci))
    return [*marks, *(arrow("red", square * 2) for square in reason.squares)]
