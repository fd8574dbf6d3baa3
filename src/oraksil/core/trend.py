"""Whether a player's results are rising by more than chance would explain.

`benchmarks/improvement.py` measures how often these tests are right.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, linear_regression

FEWEST_GRADES, MOST_GRADES = 10, 60
FEWEST_PUZZLES, MOST_PUZZLES = 40, 400
_PLACING_PUZZLES = 15
"""The first ones only find a player's level, so they are far too easy or too hard."""
_STANDARD_ERRORS = 2.8
"""It is strict, because a player looks again after every game, and each look can be wrong."""
_POINTS_PER_LOG_ODDS = 400 / math.log(10)


def grades_are_rising(grades: Sequence[float]) -> bool:
    """Whether the straight line through the latest grades, oldest first, clearly slopes up.

    >>> grades_are_rising([50, 70] * 10), grades_are_rising([40, 50] * 5 + [70, 80] * 5)
    (False, True)
    """
    grades = grades[-MOST_GRADES:]
    if (count := len(grades)) < FEWEST_GRADES:
        return False
    slope, intercept = linear_regression(range(count), grades)
    errors = [grade - intercept - slope * place for place, grade in enumerate(grades)]
    squares = sum(error**2 for error in errors)
    # Good and bad days make neighbours alike, and so many grades then tell no more than a few.
    likeness = sum(a * b for a, b in pairwise(errors)) / squares if squares else 0
    likeness = min(max(likeness, 0), 0.5)
    variance = squares / (count - 2) * (1 + likeness) / (1 - likeness)
    standard_error = math.sqrt(variance * 12 / (count**3 - count))
    # Student's t needs a higher bar for few grades. This is the first term of its expansion.
    bar = _STANDARD_ERRORS + (_STANDARD_ERRORS**3 + _STANDARD_ERRORS) / (4 * (count - 2))
    return slope > bar * standard_error + 1e-9


def solving_is_rising(tries: Sequence[tuple[int, bool]]) -> bool:
    """Each try is a puzzle's rating and whether it was solved, oldest first.

    A player's rating cannot tell this: it climbs while it catches up with someone who was always
    strong. So this finds the one strength that fits all tries best, and asks whether the later
    ones went clearly better than that strength predicts (a score test).
    """
    if len(tries) < FEWEST_PUZZLES:
        return False
    tries = tries[_PLACING_PUZZLES:][-MOST_PUZZLES:]
    if len({solved for _, solved in tries}) < 2:
        return False
    chances = _fitted_chances(tries)
    weights = [chance * (1 - chance) for chance in chances]
    middle = fmean(range(len(tries)), weights)
    lead = sum(
        (place - middle) * (solved - chance)
        for place, ((_, solved), chance) in enumerate(zip(tries, chances, strict=True))
    )
    variance = sum(weight * (place - middle) ** 2 for place, weight in enumerate(weights))
    return lead > _STANDARD_ERRORS * math.sqrt(variance)


def _fitted_chances(tries: Sequence[tuple[int, bool]]) -> list[float]:
    """Each try's chance, at the strength that expects just as many to be solved as were."""
    low, high, solved = -2000.0, 12000.0, sum(solved for _, solved in tries)
    while True:
        strength = (low + high) / 2
        chances = [
            1 / (1 + math.exp((each - strength) / _POINTS_PER_LOG_ODDS)) for each, _ in tries
        ]
        if high - low < 1:
            return chances
        low, high = (strength, high) if sum(chances) < solved else (low, strength)
