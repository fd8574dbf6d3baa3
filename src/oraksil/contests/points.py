"""A party's points: what a round gives, and how totals become places."""

from collections.abc import Mapping
from typing import TypeVar

Who = TypeVar("Who")
Rank = tuple[float, ...]
"""Higher is better, and equal is a tie."""

WIN, DRAW, LOSS, WALKOVER = 100, 55, 10, 55
"""What `points_of` gives in a game for two. A bye is worth as much as a walkover."""


def places_of(ranks: Mapping[Who, Rank]) -> dict[Who, int]:
    """
    >>> places_of({"a": (3,), "b": (5,), "c": (3,), "d": (1,)})
    {'a': 2, 'b': 1, 'c': 2, 'd': 4}
    """
    return {who: 1 + sum(each > own for each in ranks.values()) for who, own in ranks.items()}


def points_of(ranks: Mapping[Who, Rank]) -> dict[Who, int]:
    """Ten, and ninety times the share of the others that were beaten, rounded half up.

    >>> points_of({"a": (3,), "b": (5,), "c": (3,)}), points_of({"alone": (0,)})
    ({'a': 33, 'b': 100, 'c': 33}, {'alone': 100})
    """
    others = len(ranks) - 1

    def points(own: Rank) -> int:
        # In halves, since a tie is half a win. One of the equal ranks is the player's own.
        halves = sum(2 * (own > each) + (own == each) for each in ranks.values()) - 1
        return LOSS + ((WIN - LOSS) * halves + others) // (2 * others) if others else WIN

    return {who: points(own) for who, own in ranks.items()}
