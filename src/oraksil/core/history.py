"""What a match has gathered, kept so that adding to it does not copy all that came before."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar, overload

_PAGE = 256
Item = TypeVar("Item")


class History(Sequence[Item]):
    """It reads as a tuple, and never changes. A longer one shares its full pages."""

    __slots__ = ("_full_pages", "_open_page")

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._full_pages: tuple[tuple[Item, ...], ...] = ()
        self._open_page: tuple[Item, ...] = ()
        if isinstance(items, History):
            self._full_pages, self._open_page = items._full_pages, items._open_page
        else:
            for item in items:
                self._write(item)

    def __add__(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        return (*self, *items)

    def __len__(self) -> int:
        return len(self._full_pages) * _PAGE + len(self._open_page)

    def __iter__(self) -> Iterator[Item]:
        return chain(*self._full_pages, self._open_page)

    def __contains__(self, item: object) -> bool:
        return item in self._open_page or any(item in page for page in self._full_pages)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...
    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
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

    def _write(self, item: Item) -> None:
        self._open_page += (item,)
        if len(self._open_page) == _PAGE:
            self._full_pages, self._open_page = (*self._full_pages, self._open_page), ()


def extended(items: Sequence[Item], item: Item) -> Sequence[Item]:
    """A plain tuple while it is so short that a copy costs next to nothing.

    >>> extended(("e2e4",), "e7e5")
    ('e2e4', 'e7e5')
    """
    if len(items) < _PAGE:
        return (*items, item)
    longer = History(items)
    longer._write(item)
    return longer
