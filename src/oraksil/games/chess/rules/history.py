"""The moves of a game, kept so that adding one does not copy all the others."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import overload

_PAGE = 256


class History(Sequence[str]):
    """It reads as a tuple, and never changes. A longer one shares its full pages.

    >>> History(["e2e4"]).with_move("e7e5") == ("e2e4", "e7e5")
    True
    """

    __slots__ = ("_full_pages", "_open_page")

    def __init__(self, moves: Iterable[str] = ()) -> None:
        self._full_pages: tuple[tuple[str, ...], ...] = ()
        self._open_page: tuple[str, ...] = ()
        if isinstance(moves, History):
            self._full_pages, self._open_page = moves._full_pages, moves._open_page
        else:
            self._write(moves)

    def with_move(self, move: str) -> "History":
        longer = History(self)
        longer._write([move])
        return longer

    def __add__(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        return (*self, *moves)

    def __len__(self) -> int:
        return len(self._full_pages) * _PAGE + len(self._open_page)

    def __iter__(self) -> Iterator[str]:
        return chain(*self._full_pages, self._open_page)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...
    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        page, place = divmod(range(len(self))[index], _PAGE)
        return (self._full_pages[page] if page < len(self._full_pages) else self._open_page)[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History({list(self)})"

    def _write(self, moves: Iterable[str]) -> None:
        for move in moves:
            self._open_page += (move,)
            if len(self._open_page) == _PAGE:
                self._full_pages, self._open_page = (*self._full_pages, self._open_page), ()
