"""Tells skill from luck. Both are measured in the tries that a round is expected to go on for.

Skill looks only at what was known before a guess, and luck only at the answer that it got.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from oraksil.games.baseball.bot.reasons import Split, split_of
from oraksil.games.baseball.bot.solver import best_guess, computed_guess
from oraksil.games.baseball.bot.splitting import tries_to_find
from oraksil.games.baseball.rules.digits import Count, Evidence, fitting


class GradedGuess(NamedTuple):
    split: Split
    answer: Count
    best: Split
    """Of the guess that a hint would have given."""

    @property
    def is_hit(self) -> bool:
        return self.answer.strikes == len(self.split.guess)

    @property
    def left(self) -> int:
        return self.split.sizes[self.answer]

    @property
    def skill(self) -> int:
        """How much of the best guess's progress it could expect: 0 for none, 100 for all."""
        wasted = tries_to_find(len(self.split.guess), self.split.secrets)
        share = (wasted - _expected_tries(self.split)) / (wasted - _expected_tries(self.best))
        return round(100 * min(1, max(0, share)))

    @property
    def luck(self) -> float:
        """The tries that its answer saved. Over all the secrets that fitted, this averages 0."""
        return _expected_tries(self.split) - _tries_after(self.split, self.answer)

    def secrets_with(self, *, better: bool) -> int:
        """How many of the secrets would have given a better answer than it got, or a worse."""
        own, sign = _tries_after(self.split, self.answer), -1 if better else 1
        return sum(
            size
            for count, size in self.split.sizes.items()
            if sign * (_tries_after(self.split, count) - own) > 0
        )


def _tries_after(split: Split, count: Count) -> float:
    digits = len(split.guess)
    return 0 if count.strikes == digits else tries_to_find(digits, split.sizes[count])


def _expected_tries(split: Split) -> float:
    return sum(n * _tries_after(split, count) for count, n in split.sizes.items()) / split.secrets


def grade_guesses(digits: int, evidence: Evidence) -> Iterator[GradedGuess]:
    """Some secret must fit the evidence. The best guess is looked for only after a new clue."""
    telling: Evidence = ()
    secrets: Sequence[str] = fitting(digits)
    bests: dict[tuple[int, bool], Split] = {}
    for earlier, (guess, count) in enumerate(evidence):
        # As in a hint, a wasted guess leaves the opening table.
        may_use_table = len(telling) == earlier
        if (best := bests.get((len(telling), may_use_table))) is None:
            coach = best_guess if may_use_table else computed_guess
            best = bests[len(telling), may_use_table] = split_of(coach(digits, telling), secrets)
        graded = GradedGuess(best if guess == best.guess else split_of(guess, secrets), count, best)
        yield graded
        if graded.left < len(secrets):
            telling += ((guess, count),)
            secrets = fitting(digits, telling)


def round_skill(guesses: Sequence[GradedGuess]) -> int | None:
    """The mean skill, less the first guess: before any clue, one is about as good as another.

    A round that was given up before a second guess has none.
    """
    counted = guesses[1:] or [guess for guess in guesses if guess.is_hit]
    return round(fmean(guess.skill for guess in counted)) if counted else None


def round_luck(guesses: Sequence[GradedGuess]) -> float:
    return sum(guess.luck for guess in guesses)
