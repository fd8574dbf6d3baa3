"""A sequence that grows without being copied."""

from collections.abc import Iterable, Iterator, Sequence
from typing import overload


class History(Sequence[int]):
    """It reads like a tuple, but a longer one shares its list with those that it grew from.

    Copying every earlier roll at each new one would make a long race ever slower.

    >>> start = History([3])
    >>> start + (5,), start + (6,), start
    (History([3, 5]), History([3, 6]), History([3]))
    """

    def __init__(self, items: Iterable[int] = ()) -> None:
        self._items = list(items)
        self._length = len(self._items)

    def __add__(self, more: tuple[int, ...]) -> "History":
        if len(self._items) == self._length:
            self._items.extend(more)
        longer = History()
        longer._items, longer._length = self._items, self._length + len(more)
        if tuple(self._items[self._length : longer._length]) != more:  # A branch went another way.
            return History([*self, *more])
        return longer

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[int]:
        return iter(self._items[: self._length])

    def __contains__(self, item: object) -> bool:
        return item in self._items[: self._length]

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[int, ...]: ...
    def __getitem__(self, index: int | slice) -> int | tuple[int, ...]:
        return tuple(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"History({list(self)})"


def extended(items: Sequence[int], item: int) -> History:
    return (items if isinstance(items, History) else History(items)) + (item,)
