"""A move, and the moves that are castlings."""

from functools import cache
from typing import NamedTuple

from oraksil.games.chess.rules.piece import Kind, Side
from oraksil.games.chess.rules.square import FILES, Square


class Move(NamedTuple):
    """There are only a few thousand moves and castlings, so their caches stay small."""

    origin: Square
    target: Square
    promotion: Kind | None = None

    @classmethod
    def from_uci(cls, uci: str) -> "Move":
        """The reverse of `uci`. What a player types goes to `notation.read_move` instead."""
        promotion = Kind(uci[4:]) if uci[4:] else None
        return cls(Square.parse(uci[:2]), Square.parse(uci[2:4]), promotion)

    @property
    @cache  # noqa: B019
    def uci(self) -> str:
        """The one text form of a move.

        >>> Move(Square.parse("a7"), Square.parse("a8"), Kind.KNIGHT).uci
        'a7a8n'
        """
        return f"{self.origin.name}{self.target.name}{self.promotion or ''}"


class Castling(NamedTuple):
    right: str
    """Its letter in a FEN. In Chess960, that is the rook's file."""
    side: Side
    king: Move
    rook: Move

    @classmethod
    def in_chess960(cls, side: Side, king: Square, rook: Square) -> "Castling":
        """Wherever the two begin, they end where they would in ordinary chess."""
        is_kingside, letter = rook.file > king.file, FILES[rook.file]
        [usual] = (c for c in CASTLINGS if c.side is side and c.is_kingside == is_kingside)
        moves = Move(king, usual.king.target), Move(rook, usual.rook.target)
        return cls(letter.upper() if side is Side.WHITE else letter, side, *moves)

    @property
    def is_chess960(self) -> bool:
        return self.right not in "KQkq"

    @property
    def move(self) -> Move:
        """In Chess960 the king may step one square or none, so it is said to go onto its rook."""
        return Move(self.king.origin, self.rook.origin) if self.is_chess960 else self.king

    @property
    def is_kingside(self) -> bool:
        return self.rook.origin.file > self.king.origin.file

    @property
    @cache  # noqa: B019
    def between(self) -> tuple[Square, ...]:
        """The squares that must be empty."""
        crossed = {*_along(self.king), *_along(self.rook)} - {self.king.origin, self.rook.origin}
        return tuple(sorted(crossed, key=lambda square: square.file))

    @property
    def king_path(self) -> tuple[Square, ...]:
        """The squares that must not be attacked."""
        return _along(self.king)


@cache
def _along(move: Move) -> tuple[Square, ...]:
    """From a move's origin to its target, on their rank."""
    origin, target = move.origin, move.target
    step = 1 if target.file > origin.file else -1
    return tuple(Square.at(f, origin.rank) for f in range(origin.file, target.file + step, step))


CASTLINGS = (
    Castling("K", Side.WHITE, Move.from_uci("e1g1"), Move.from_uci("h1f1")),
    Castling("Q", Side.WHITE, Move.from_uci("e1c1"), Move.from_uci("a1d1")),
    Castling("k", Side.BLACK, Move.from_uci("e8g8"), Move.from_uci("h8f8")),
    Castling("q", Side.BLACK, Move.from_uci("e8c8"), Move.from_uci("a8d8")),
)
