"""A move, and the four moves that are castlings."""

from typing import NamedTuple

from oraksil.games.chess.rules.piece import Kind, Side
from oraksil.games.chess.rules.square import Square


class Move(NamedTuple):
    origin: Square
    target: Square
    promotion: Kind | None = None

    @classmethod
    def from_uci(cls, uci: str) -> "Move":
        """The reverse of `uci`. What a player types goes to `notation.read_move` instead."""
        promotion = Kind(uci[4:]) if uci[4:] else None
        return cls(Square.parse(uci[:2]), Square.parse(uci[2:4]), promotion)

    @property
    def uci(self) -> str:
        """The one text form of a move.

        >>> Move(Square.parse("a7"), Square.parse("a8"), Kind.KNIGHT).uci
        'a7a8n'
        """
        return f"{self.origin.name}{self.target.name}{self.promotion or ''}"


class Castling(NamedTuple):
    right: str
    """Its letter in a FEN."""
    side: Side
    king: Move
    rook: Move

    @property
    def is_kingside(self) -> bool:
        return self.rook.origin.file > self.king.origin.file

    @property
    def between(self) -> list[Square]:
        """The squares that must be empty."""
        left, right = sorted((self.king.origin.file, self.rook.origin.file))
        return [Square.at(file, self.side.home_rank) for file in range(left + 1, right)]

    @property
    def king_path(self) -> tuple[Square, ...]:
        """The squares that must not be attacked. The rook lands on the one the king crosses."""
        return self.king.origin, self.rook.target, self.king.target


CASTLINGS = (
    Castling("K", Side.WHITE, Move.from_uci("e1g1"), Move.from_uci("h1f1")),
    Castling("Q", Side.WHITE, Move.from_uci("e1c1"), Move.from_uci("a1d1")),
    Castling("k", Side.BLACK, Move.from_uci("e8g8"), Move.from_uci("h8f8")),
    Castling("q", Side.BLACK, Move.from_uci("e8c8"), Move.from_uci("a8d8")),
)
