"""Tries needed over all secrets when every hint is followed, and the time that a hint takes."""

import random
import time
from collections import defaultdict

from oraksil.games.baseball.bot.solver import best_guess
from oraksil.games.baseball.rules.digits import fitting, judge

TARGETS = {3: 3_151, 4: 23_314, 5: 153_698}


def total_tries(digits, secrets, evidence=()):
    guess, groups = best_guess(digits, evidence), defaultdict(list)
    for secret in secrets:
        if secret != guess:
            groups[judge(secret, guess)].append(secret)
    later = (total_tries(digits, g, (*evidence, (guess, count))) for count, g in groups.items())
    return len(secrets) + sum(later)


def slowest_hint(digits):
    """Off the hinted line, where no table helps."""
    rng, slowest = random.Random(1), 0
    for _ in range(40):
        secret, *guesses = rng.sample(fitting(digits), rng.randint(2, 4))
        began = time.perf_counter()
        best_guess(digits, tuple((guess, judge(secret, guess)) for guess in guesses))
        slowest = max(slowest, time.perf_counter() - began)
    return slowest


def main():
    for digits, target in TARGETS.items():
        slowest, total = slowest_hint(digits), total_tries(digits, fitting(digits))
        print(
            f"{digits} digits: {total:,} tries ({total / target:.4f} of the target, {target:,}), "
            f"{total / len(fitting(digits)):.3f} a secret; slowest hint {slowest:.2f} s",
            flush=True,
        )
