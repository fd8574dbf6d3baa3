"""A round's guesses. Tries are unlimited, so adding one must not copy all the others."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

_LONGEST_TUPLE = 64
"""Up to here a copy costs next to nothing."""


class History(Sequence[str]):
    """The start of a list that later states share. The list only grows, so this never changes."""

    def __init__(self, shared: list[str], length: int) -> None:
        self._shared = shared
        self._length = length

    def plus(self, guess: str) -> "History":
        shared, length = self._shared, self._length
        if len(shared) == length:
            shared.append(guess)
        if shared[length] != guess:  # Another branch of the match went on differently.
            shared = [*self, guess]
        return History(shared, length + 1)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return islice(self._shared, self._length)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[str, ...]: ...
    def __getitem__(self, index: int | slice) -> str | tuple[str, ...]:
        places = range(self._length)
        if isinstance(index, slice):
            return tuple(self._shared[place] for place in places[index])
        return self._shared[places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


def with_guess(guesses: Sequence[str], guess: str) -> Sequence[str]:
    """
    >>> with_guess(("123",), "456")
    ('123', '456')
    """
    if isinstance(guesses, History):
        return guesses.plus(guess)
    longer = (*guesses, guess)
    return longer if len(longer) <= _LONGEST_TUPLE else History(list(longer), len(longer))
