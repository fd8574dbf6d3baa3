"""What a score is worth. A pawn matters in a level game, and hardly at all in a lost one."""

import math
from collections.abc import Sequence
from statistics import fmean, harmonic_mean

_SLOPE = 0.00368
_DECIDED = 3000

KINDS = {"blunder": 15, "mistake": 10, "inaccuracy": 5}
"""The points of winning chance that each loses, at the least."""
SIGNS = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}


def chance(score: int) -> float:
    """Of winning, in points out of a hundred.

    >>> [round(chance(score)) for score in (0, 100, -300, 10**6)]
    [50, 59, 25, 100]
    """
    return 100 / (1 + math.exp(-_SLOPE * max(-_DECIDED, min(score, _DECIDED))))


def score_of(points: float) -> int:
    """
    >>> score_of(chance(250))
    250
    """
    return round(math.log(points / (100 - points)) / _SLOPE)


def accuracy(losses: Sequence[float]) -> float:
    """In per cent. The harmonic mean keeps many easy moves from hiding one that lost the game.

    >>> round(accuracy([0, 0, 0, 0])), round(accuracy([0, 0, 0, 40]))
    (100, 60)
    """
    moves = [max(10, 103.17 * math.exp(-0.04354 * loss) - 3.17) for loss in losses]
    return (fmean(moves) + harmonic_mean(moves)) / 2
