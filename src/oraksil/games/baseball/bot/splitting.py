"""How well each guess splits the secrets that are left. Numbers are indexes into `fitting`."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.games.baseball.rules.digits import fitting

Indexes = NDArray[np.intp]

_PAIRS_AT_ONCE = 100_000
_GROWTH = {3: 0.62, 4: 0.52, 5: 0.45}
"""About how many more tries it takes when e times as many secrets are left."""


@cache
def _features(digits: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Two matrices whose product is `digits * strikes + shared digits` for every pair."""
    text = np.frombuffer("".join(fitting(digits)).encode(), np.uint8).reshape(-1, digits)
    placed = np.eye(10, dtype=np.float32)[text - ord("0")]
    weighted = digits * placed + placed.sum(axis=1, keepdims=True)
    return placed.reshape(len(text), -1), weighted.reshape(len(text), -1)


def answers(digits: int, guesses: Indexes, secrets: Indexes) -> Indexes:
    """A code for each guess's answer from each secret. The win has the highest code."""
    placed, weighted = _features(digits)
    codes: Indexes = (placed[guesses] @ weighted[secrets].T).astype(np.intp)
    return codes


def win_code(digits: int) -> int:
    return digits * digits + digits


def group_sizes(digits: int, guesses: Indexes, secrets: Indexes) -> Indexes:
    """For each guess, how many secrets give each answer short of the win."""
    width = win_code(digits) + 1
    codes = answers(digits, guesses, secrets) + width * np.arange(len(guesses))[:, None]
    return np.bincount(codes.ravel(), minlength=width * len(guesses)).reshape(-1, width)[:, :-1]


@cache
def _estimates(digits: int) -> Indexes:
    """Thousandths of the tries needed, in all, for a group of each size. Exact up to two."""
    sizes = np.arange(len(fitting(digits)) + 1)
    each = 1.5 + _GROWTH[digits] * np.log(np.maximum(sizes, 2) / 2) + 0.06 * (sizes > 2)
    each[1] = 1
    # Whole numbers, so that ties fall the same way on every machine.
    thousandths: Indexes = np.rint(1000 * sizes * each).astype(np.intp)
    return thousandths


def tries_to_find(digits: int, secrets: int) -> float:
    """About how many tries good play takes when so many secrets are left, the hit included."""
    return int(_estimates(digits)[secrets]) / (1000 * secrets)


def estimated_tries(
    digits: int, guesses: Indexes, secrets: Indexes, is_cancelled: IsCancelled = never_cancelled
) -> Indexes:
    """What each guess would leave to do. Lower is better."""
    costs = np.zeros(len(guesses), np.intp)
    stride = max(1, _PAIRS_AT_ONCE // max(len(secrets), win_code(digits)))
    for start in range(0, len(guesses), stride):
        if is_cancelled():
            break
        sizes = group_sizes(digits, guesses[start : start + stride], secrets)
        costs[start : start + stride] = _estimates(digits)[sizes].sum(axis=1)
    return costs


def perfect_guess(digits: int, secrets: Indexes) -> int | None:
    """A guess that may win, and that otherwise tells all the rest apart. None can be better."""
    if len(secrets) > win_code(digits):
        return None
    largest = group_sizes(digits, secrets, secrets).max(axis=1)
    return int(secrets[largest.argmin()]) if largest.min() <= 1 else None


def greedy_guess(
    digits: int, secrets: Indexes, most_pairs: int, is_cancelled: IsCancelled = never_cancelled
) -> int:
    """The best guess by estimate. Past `most_pairs` it weighs an even sample of the guesses."""
    if (perfect := perfect_guess(digits, secrets)) is not None:
        return perfect
    guesses = np.arange(len(fitting(digits)))
    if (excess := len(guesses) * len(secrets) // most_pairs) > 0:
        guesses = np.concatenate([secrets[::excess], guesses[:: excess + 1]])
    return int(guesses[estimated_tries(digits, guesses, secrets, is_cancelled).argmin()])
