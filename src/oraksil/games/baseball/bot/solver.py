"""The best guess: from the opening table while play follows it, and otherwise worked out."""

import json
from bisect import bisect_left
from functools import cache
from importlib.resources import files

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.games.baseball.rules.digits import Evidence, fitting

MOST_PAIRS = 6_000_000
"""Of a guess and a secret, that one hint may compare."""


@cache
def _openings() -> dict[str, str]:
    """Written by `scripts/baseball_openings.py`."""
    table: dict[str, str] = json.loads(files(__package__).joinpath("openings.json").read_bytes())
    return table


def opening_key(digits: int, evidence: Evidence) -> str:
    return " ".join([str(digits), *(f"{guess}:{count.brief()}" for guess, count in evidence)])


def best_guess(digits: int, evidence: Evidence, is_cancelled: IsCancelled = never_cancelled) -> str:
    """
    >>> best_guess(3, ())
    '123'
    """
    return _openings().get(opening_key(digits, evidence)) or computed_guess(
        digits, evidence, is_cancelled
    )


def computed_guess(
    digits: int, evidence: Evidence, is_cancelled: IsCancelled = never_cancelled
) -> str:
    numbers, secrets = fitting(digits), fitting(digits, evidence)
    if len(secrets) <= 2:
        return secrets[0]
    # Imported late: numpy takes longer to load than the whole game does.
    import numpy as np

    from oraksil.games.baseball.bot.splitting import greedy_guess

    indexes = np.array([bisect_left(numbers, secret) for secret in secrets])
    return numbers[greedy_guess(digits, indexes, MOST_PAIRS, is_cancelled)]
