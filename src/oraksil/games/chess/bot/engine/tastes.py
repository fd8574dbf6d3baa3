"""The kinds of move that an opponent is fond of, which give each weak one a style of its own."""

from collections.abc import Callable

from oraksil.games.chess.bot.engine.geometry import KNIGHT, PAWN, QUEEN
from oraksil.games.chess.bot.engine.position import Position, after

Taste = Callable[[Position, int], bool]

FONDNESS = 20
"""What it overrates such a move by, in hundredths of a pawn."""


def nothing(_position: Position, _move: int) -> bool:
    return False


def pawn_moves(position: Position, move: int) -> bool:
    return position.kinds[move & 63] == PAWN


def knight_moves(position: Position, move: int) -> bool:
    return position.kinds[move & 63] == KNIGHT


def queen_moves(position: Position, move: int) -> bool:
    return position.kinds[move & 63] == QUEEN


def captures(position: Position, move: int) -> bool:
    return bool(position.theirs >> (move >> 6 & 63) & 1)


def checks(position: Position, move: int) -> bool:
    return bool(after(position, move).checkers)
