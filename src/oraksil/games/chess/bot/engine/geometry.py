"""The rules' piece geometry, as look-up tables of sets of squares."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from oraksil.games.chess.rules.piece import Kind, Piece, Ray, Side
from oraksil.games.chess.rules.square import SQUARES, Square

Key = TypeVar("Key")
Value = TypeVar("Value")

WHITE, BLACK = 0, 1
SIDES = (Side.WHITE, Side.BLACK)
EMPTY, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(7)
KINDS = (None, *Kind)
"""The rules' kind for each of the numbers above."""

BIT = [1 << square.index for square in SQUARES]
EVERYWHERE = sum(BIT)


class Memo(dict[Key, Value]):
    """Works out each entry when it is first asked for, and starts afresh when it is full."""

    def __init__(self, work_out: Callable[[Key], Value], most: int = 4096) -> None:
        self._work_out = work_out
        self._most = most

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


def set_of(squares: Iterable[Square]) -> int:
    return sum({BIT[square.index] for square in squares})


def members(squares: int) -> Iterator[int]:
    """The indexes in a set, from the highest.

    >>> list(members(0b1010))
    [3, 1]
    """
    while squares:
        index = squares.bit_length() - 1
        squares ^= BIT[index]
        yield index


def _rays(kind: Kind, side: Side = Side.WHITE) -> list[tuple[Ray, ...]]:
    return [Piece(side, kind).attacks(square) for square in SQUARES]


def _reach(rays: tuple[Ray, ...], occupied: int = 0) -> int:
    reached = 0
    for ray in rays:
        for square in ray:
            reached |= BIT[square.index]
            if occupied & BIT[square.index]:
                break
    return reached


def _blockers(rays: tuple[Ray, ...]) -> int:
    """A piece on a ray's last square hides nothing, so it need not be told from an empty one."""
    return set_of(square for ray in rays for square in ray[:-1])


KNIGHT_REACH = [_reach(rays) for rays in _rays(Kind.KNIGHT)]
KING_REACH = [_reach(rays) for rays in _rays(Kind.KING)]
PAWN_REACH = [[_reach(rays) for rays in _rays(Kind.PAWN, side)] for side in SIDES]
PAWN_ADVANCES = [
    [[ahead.index for ahead in Piece(side, Kind.PAWN).advances(square)] for square in SQUARES]
    for side in SIDES
]

# A rook on `square` reaches STRAIGHT[square][occupied & STRAIGHT_BLOCKERS[square]].
STRAIGHT: list[Memo[int, int]] = [Memo(partial(_reach, rays)) for rays in _rays(Kind.ROOK)]
DIAGONAL: list[Memo[int, int]] = [Memo(partial(_reach, rays)) for rays in _rays(Kind.BISHOP)]
STRAIGHT_BLOCKERS = [_blockers(rays) for rays in _rays(Kind.ROOK)]
DIAGONAL_BLOCKERS = [_blockers(rays) for rays in _rays(Kind.BISHOP)]


def _between(rays: tuple[Ray, ...]) -> list[int]:
    between = [0] * len(SQUARES)
    for ray in rays:
        for distance, square in enumerate(ray):
            between[square.index] = set_of(ray[:distance])
    return between


BETWEEN = [_between(rays) for rays in _rays(Kind.QUEEN)]
FILES = [set_of(square for square in SQUARES if square.file == file) for file in range(8)]
RANKS = [set_of(square for square in SQUARES if square.rank == rank) for rank in range(8)]
DISTANCE = [[max(map(abs, one.offset_to(other))) for other in SQUARES] for one in SQUARES]
"""In a king's steps."""
