"""The computer's half of a duel: it guesses a secret that the player keeps in their head."""

import re
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.baseball.rules.digits import Count, Evidence, fitting

INNINGS = 9
_NOTHING = ("nothing", "n", "out", "0")


class Duel(NamedTuple):
    digits: int
    skill: int
    answered: Evidence = ()
    asked: str | None = None
    """The computer's guess that waits for an answer."""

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


def parse_correction(text: str, duel: Duel) -> tuple[int, Count]:
    found = re.fullmatch(r"\s*fix\s*([1-9])[\s:,]+(.+)", text.lower())
    if found is None or int(found[1]) > len(duel.answered):
        raise Refusal("correction", "baseball.refused.correction", innings=len(duel.answered))
    return int(found[1]), parse_answer(found[2], duel.digits)
