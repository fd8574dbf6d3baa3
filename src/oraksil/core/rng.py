"""Chance that comes out the same on every platform and Python version."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """One named stream of a seed. Streams never disturb each other.

    Python promises a stable sequence for `Random.random()` alone, so every draw comes from it.

    >>> Rng(7, "die", 1).between(1, 6) == Rng(7, "die", 1).between(1, 6)
    True
    """

    def __init__(self, seed: int, *stream: str | int) -> None:
        self._random = Random("/".join(map(str, (seed, *stream))))

    def fraction(self) -> float:
        return self._random.random()

    def below(self, limit: int) -> int:
        return int(self._random.random() * limit)

    def between(self, low: int, high: int) -> int:
        """An even draw that includes both ends."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


def fresh_seed() -> int:
    """A seed nobody chose. It is small enough for any JSON reader to keep exact."""
    return SystemRandom().getrandbits(52)
