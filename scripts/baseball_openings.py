"""Computes the baseball opening table: `.venv/bin/python scripts/baseball_openings.py`.

At each turn it tries the most promising few guesses to the end of the game. The table keeps only
the turns at which the result differs from what a hint would work out by itself.
"""

import json
from pathlib import Path

import numpy as np

from oraksil.games.baseball.bot import solver, splitting
from oraksil.games.baseball.rules.digits import fitting, judge
from oraksil.games.baseball.rules.duel import possible_counts

GUESSES_TRIED = {3: (20, 3), 4: (12, 1), 5: (1, 1)}
"""By digits: how many of the lowest estimates, and how many guesses of each."""
NO_LIMIT = 10**9


class Planner:
    def __init__(self, digits):
        self.digits = digits
        self.numbers = fitting(digits)
        self.everything = np.arange(len(self.numbers))
        self._plans = {}
        # One secret can be hit at once, one for each other answer next, and the rest only later.
        sizes, answers = np.arange(len(self.numbers) + 1), len(possible_counts(digits)) - 1
        self._fewest = sizes + np.maximum(sizes - 1, 0) + np.maximum(sizes - 1 - answers, 0)

    def groups(self, guess, secrets):
        codes = splitting.answers(self.digits, np.array([guess]), secrets)[0]
        misses = set(codes.tolist()) - {splitting.win_code(self.digits)}
        return sorted((secrets[codes == code] for code in misses), key=len)

    def plan(self, secrets, limit=NO_LIMIT):
        """The tries needed for all these secrets together, and the guess to make.

        If that cannot be fewer than `limit`, a lower bound and no guess.
        """
        if len(secrets) <= 2:
            return 2 * len(secrets) - 1, secrets[0]
        key = secrets.tobytes()
        tries, guess = self._plans.get(key, (0, None))
        if guess is None and tries < limit:
            self._plans[key] = self._search(secrets, limit)
            return self._plans[key]
        return tries, guess

    def _search(self, secrets, limit):
        if (perfect := splitting.perfect_guess(self.digits, secrets)) is not None:
            return 2 * len(secrets) - 1, perfect
        if limit <= 2 * len(secrets):
            return 2 * len(secrets), None
        best = limit, None
        guesses = np.array(self._promising(secrets))
        sizes = splitting.group_sizes(self.digits, guesses, secrets)
        bounds = len(secrets) + self._fewest[sizes].sum(axis=1)
        for guess, total, largest in zip(guesses, bounds, sizes.max(axis=1), strict=True):
            if total >= best[0] or largest == len(secrets):
                continue
            # The bound rises as the groups are worked out.
            for group in self.groups(guess, secrets):
                if total < best[0]:
                    others = total - self._fewest[len(group)]
                    total = others + self.plan(group, best[0] - others)[0]
            if total < best[0]:
                best = total, guess
        return best

    def _promising(self, secrets):
        if len(secrets) == len(self.numbers):
            # By symmetry, all first guesses without a 0 are as good as each other.
            return [self.numbers.index("12345"[: self.digits])]
        costs = splitting.estimated_tries(self.digits, self.everything, secrets)
        kinds, alike = GUESSES_TRIED[self.digits]
        guesses = []
        for cost in np.unique(costs)[:kinds]:
            # Guesses of equal cost mostly mirror each other, so a few of each will do.
            equal = np.flatnonzero(costs == cost)
            guesses += list(equal[:: -(-len(equal) // alike)])
        return guesses

    def entries(self, secrets, evidence=()):
        planned = self.plan(secrets)[1]
        guess = self.numbers[planned]
        if not evidence or guess != solver.computed_guess(self.digits, evidence):
            yield solver.opening_key(self.digits, evidence), guess
        for group in self.groups(planned, secrets):
            if len(group) > 2:
                count = judge(self.numbers[group[0]], guess)
                yield from self.entries(group, (*evidence, (guess, count)))


if __name__ == "__main__":
    table = {}
    for length in GUESSES_TRIED:
        planner = Planner(length)
        print(f"{length} digits: {planner.plan(planner.everything)[0]:,} tries", flush=True)
        table |= dict(planner.entries(planner.everything))
    path = Path(solver.__file__).with_name("openings.json")
    path.write_text(json.dumps(table, indent=0, sort_keys=True) + "\n", encoding="utf-8")
