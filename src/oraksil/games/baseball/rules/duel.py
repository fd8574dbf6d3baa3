"""The computer's half of a duel: it guesses the player's secret, and is answered."""

import re
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.baseball.rules.digits import Count, Evidence, fitting, judge

INNINGS = 9
_NOTHING = ("nothing", "n", "out", "0")


class Duel(NamedTuple):
    digits: int
    skill: int
    answered: Evidence = ()
    asked: str | None = None
    """The computer's guess that waits for an answer."""
    secret: str | None = None
    """The player's, if they have confided it so that the rules answer. No view shows it."""

    @property
    def is_contradictory(self) -> bool:
        return bool(self.answered) and not fitting(self.digits, self.answered)

    @property
    def is_solved(self) -> bool:
        return any(count.strikes == self.digits for _, count in self.answered)

    def answer(self, count: Count) -> "Duel":
        assert self.asked is not None
        return self._replace(answered=(*self.answered, (self.asked, count)), asked=None)

    def correct(self, inning: int, count: Count) -> "Duel":
        answered = list(self.answered)
        answered[inning - 1] = answered[inning - 1][0], count
        return self._replace(answered=tuple(answered))

    def confide(self, secret: str) -> "Duel":
        """The secret must fit the answers so far. If no secret does, it corrects them."""
        if self.secret:
            raise Refusal("phase", "baseball.refused.secret-set")
        counted = tuple((guess, judge(secret, guess)) for guess, _ in self.answered)
        for inning, (guess, count) in enumerate(self.answered, 1):
            if judge(secret, guess) != count and not self.is_contradictory:
                key = "baseball.refused.secret-misfit"
                raise Refusal("answer", key, inning=inning, guess=guess, call=count.call())
        duel = self._replace(secret=secret, answered=counted)
        return duel.answer(judge(secret, self.asked)) if self.asked else duel


def possible_counts(digits: int) -> list[Count]:
    """With all but one digit in place, the last has nowhere to be a ball."""
    counts = [Count(s, b) for s in range(digits + 1) for b in range(digits - s + 1)]
    return [count for count in counts if count != (digits - 1, 1)]


def write_answer(count: Count) -> str:
    return f"{count.strikes}s{count.balls}b"


def parse_answer(text: str, digits: int) -> Count:
    """
    >>> [tuple(parse_answer(text, 3)) for text in ("1s2b", "1 2", "2 balls 1 Strike", "nothing")]
    [(1, 2), (1, 2), (1, 2), (0, 0)]
    """
    plain = re.sub(r"trikes?|alls?|[\s,]", "", text.lower())
    forms = ("(?P<s>[0-9])s?(?P<b>[0-9])b?", "(?P<b>[0-9])b(?:(?P<s>[0-9])s)?", "(?P<s>[0-9])s")
    found = next(filter(None, (re.fullmatch(form, plain) for form in forms)), None)
    if plain in _NOTHING:
        return Count(0, 0)
    if found is None:
        raise Refusal("answer", "baseball.refused.answer")
    count = Count(*(int(found.groupdict().get(part) or 0) for part in "sb"))
    if count not in possible_counts(digits):
        raise Refusal("answer", "baseball.refused.impossible", call=count.call(), digits=digits)
    return count


def parse_secret(text: str) -> str | None:
    """What follows the word in `secret 421`. None for any other action."""
    found = re.fullmatch(r"\s*secret(.*)", text.lower())
    return found[1] if found else None


def parse_correction(text: str, duel: Duel) -> tuple[int, Count]:
    found = re.fullmatch(r"\s*fix\s*([1-9])[\s:,]+(.+)", text.lower())
    if found is None or int(found[1]) > len(duel.answered):
        raise Refusal("correction", "baseball.refused.correction", innings=len(duel.answered))
    return int(found[1]), parse_answer(found[2], duel.digits)
