"""The pieces, and the only description of how they move."""

from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from oraksil.core.message import Message
from oraksil.games.chess.rules.square import SIZE, Offset, Square

Ray = tuple[Square, ...]
"""Squares in one direction, nearest first. A piece on one of them hides the rest."""


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @cached_property
    def opponent(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE

    @property
    def forward(self) -> int:
        return 1 if self is Side.WHITE else -1

    @property
    def home_rank(self) -> int:
        return 0 if self is Side.WHITE else SIZE - 1

    @cached_property
    def label(self) -> Message:
        return Message(f"chess.side.{self}")


class Kind(StrEnum):
    PAWN = "p"
    KNIGHT = "n"
    BISHOP = "b"
    ROOK = "r"
    QUEEN = "q"
    KING = "k"

    @cached_property
    def label(self) -> Message:
        return Message(f"chess.piece.{self.name.lower()}")


PROMOTIONS = (Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT)

_STRAIGHT = (Offset(0, 1), Offset(1, 0), Offset(0, -1), Offset(-1, 0))
_DIAGONAL = (Offset(1, 1), Offset(1, -1), Offset(-1, -1), Offset(-1, 1))
_JUMPS = tuple(Offset(f, r) for f in (-2, -1, 1, 2) for r in (-2, -1, 1, 2) if abs(f) != abs(r))
_ANY_DISTANCE = SIZE - 1

# The directions of each kind, and how many steps it may take in one of them.
_GAITS = {
    Kind.KNIGHT: (_JUMPS, 1),
    Kind.BISHOP: (_DIAGONAL, _ANY_DISTANCE),
    Kind.ROOK: (_STRAIGHT, _ANY_DISTANCE),
    Kind.QUEEN: (_STRAIGHT + _DIAGONAL, _ANY_DISTANCE),
    Kind.KING: (_STRAIGHT + _DIAGONAL, 1),
}


class Piece(NamedTuple):
    side: Side
    kind: Kind

    @property
    @cache  # noqa: B019
    def letter(self) -> str:
        """As in a FEN: upper case for White."""
        return self.kind.upper() if self.side is Side.WHITE else self.kind.value

    # There are only 12 pieces and 64 squares, so these caches stay small.
    @cache  # noqa: B019
    def attacks(self, origin: Square) -> tuple[Ray, ...]:
        """The rays along which it captures. All but the pawn also move along them.

        >>> Piece(Side.WHITE, Kind.BISHOP).attacks(Square.parse("g2"))
        ((h3,), (h1,), (f1,), (f3, e4, d5, c6, b7, a8))
        """
        diagonally_ahead = (Offset(-1, self.side.forward), Offset(1, self.side.forward))
        directions, steps = (diagonally_ahead, 1) if self.kind is Kind.PAWN else _GAITS[self.kind]
        return tuple(ray for offset in directions if (ray := _ray(origin, offset, steps)))

    @cache  # noqa: B019
    def advances(self, origin: Square) -> Ray:
        """The ray along which it moves but never captures. Only a pawn has one.

        >>> Piece(Side.BLACK, Kind.PAWN).advances(Square.parse("e7"))
        (e6, e5)
        """
        if self.kind is not Kind.PAWN:
            return ()
        is_unmoved = origin.rank == self.side.home_rank + self.side.forward
        return _ray(origin, Offset(0, self.side.forward), 2 if is_unmoved else 1)


def _ray(origin: Square, direction: Offset, steps: int) -> Ray:
    first = origin.shifted(direction) if steps else None
    return (first, *_ray(first, direction, steps - 1)) if first else ()


PIECES = {piece.letter: piece for piece in (Piece(side, kind) for side in Side for kind in Kind)}
"""All twelve, by letter."""
