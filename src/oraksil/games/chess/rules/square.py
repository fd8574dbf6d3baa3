"""The 64 squares."""

from collections.abc import Callable
from typing import NamedTuple

from oraksil.core.message import Refusal

SIZE = 8
FILES = "abcdefgh"
RANKS = "12345678"


class Offset(NamedTuple):
    """So many files to the right and ranks up, as White sees the board."""

    files: int
    ranks: int


class Square:
    """A file and a rank, both counted from 0. Get one from `Square.at` or `Square.parse`.

    Each is made once, so two squares are equal only if they are the same object.

    >>> Square.parse("E4") is Square.at(4, 3)
    True
    >>> Square.parse("g1").offset_to(Square.parse("f3"))
    Offset(files=-1, ranks=2)
    """

    __slots__ = ("file", "index", "name", "rank")

    def __init__(self, file: int, rank: int) -> None:
        self.index = _index(file, rank)
        self.file = file
        self.rank = rank
        self.name = FILES[file] + RANKS[rank]

    @staticmethod
    def at(file: int, rank: int) -> "Square":
        return SQUARES[_index(file, rank)]

    @staticmethod
    def parse(text: str) -> "Square":
        if square := _BY_NAME.get(text.lower()):
            return square
        raise Refusal("syntax", "chess.refused.square", text=text)

    @property
    def is_light(self) -> bool:
        return (self.file + self.rank) % 2 == 1

    @property
    def is_on_end_rank(self) -> bool:
        return self.rank in (0, SIZE - 1)

    def offset_to(self, other: "Square") -> Offset:
        return Offset(other.file - self.file, other.rank - self.rank)

    def shifted(self, offset: Offset) -> "Square | None":
        """The square that far away, or None beyond the edge."""
        file, rank = self.file + offset.files, self.rank + offset.ranks
        return Square.at(file, rank) if _is_on_board(file, rank) else None

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Callable[[int, int], "Square"], tuple[int, int]]:
        """Squares are compared by identity, so `copy` and `pickle` must not make a second one."""
        return Square.at, (self.file, self.rank)


def _is_on_board(file: int, rank: int) -> bool:
    return 0 <= file < SIZE and 0 <= rank < SIZE


def _index(file: int, rank: int) -> int:
    if not _is_on_board(file, rank):
        raise ValueError(f"file {file}, rank {rank} is off the board")
    return rank * SIZE + file


SQUARES = tuple(Square(file, rank) for rank in range(SIZE) for file in range(SIZE))
"""In the order of their indexes: a1, b1, ... h8."""

_BY_NAME = {square.name: square for square in SQUARES}
