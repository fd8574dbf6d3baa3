"""Numbers of distinct digits, and how a guess is judged against a secret."""

import re
from functools import lru_cache
from itertools import permutations
from operator import eq
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.rng import Rng

LENGTHS = (3, 4, 5)
_SEPARATORS = re.compile(r"[\s,\-]")


class Count(NamedTuple):
    strikes: int
    balls: int

    def brief(self) -> str:
        """As on a scoreboard."""
        return f"{self.strikes}S{self.balls}B"

    def call(self) -> Message:
        """What the umpire says. A part that is zero is left out."""
        parts = [name for name, count in self._asdict().items() if count]
        return Message(f"baseball.call.{'-'.join(parts) or 'nothing'}", **self._asdict())

    def parts(self) -> dict[str, Message]:
        """The call in its `strikes` and `balls`, or `nothing`, so that each can have a colour."""
        alone = {"strikes": Count(self.strikes, 0), "balls": Count(0, self.balls)}
        parts = {name: count.call() for name, count in alone.items() if any(count)}
        return parts or {"nothing": self.call()}


def judge(secret: str, guess: str) -> Count:
    """Count strikes and balls.

    >>> judge("421", "128")
    Count(strikes=1, balls=1)
    """
    strikes = sum(map(eq, secret, guess))
    shared = len(set(secret).intersection(guess))
    return Count(strikes, shared - strikes)


def parse_number(text: str, length: int) -> str:
    """A valid guess or secret, without the separators that it was typed with.

    >>> parse_number("1, 2-3", 3)
    '123'
    """
    number = without_separators(text)
    if not (number.isascii() and number.isdigit()):
        raise Refusal("not-digits", "baseball.refused.not-digits")
    if len(number) != length:
        raise Refusal("length", "baseball.refused.length", digits=length)
    if number.startswith("0"):
        raise Refusal("leading-zero", "baseball.refused.leading-zero")
    if len(set(number)) != length:
        raise Refusal("repeat", "baseball.refused.repeat")
    return number


def without_separators(text: str) -> str:
    return _SEPARATORS.sub("", text)


def draw_secret(rng: Rng, length: int) -> str:
    """Each of the nine first digits leaves as many ways to go on, so all secrets are as likely."""
    secret = rng.choice("123456789")
    while len(secret) < length:
        secret += rng.choice([digit for digit in "0123456789" if digit not in secret])
    return secret


Evidence = tuple[tuple[str, Count], ...]
"""Guesses, each with its answer."""


@lru_cache(maxsize=64)
def fitting(length: int, evidence: Evidence = ()) -> tuple[str, ...]:
    """The secrets that would have given all these answers, in rising order.

    >>> len(fitting(3)), fitting(3, (("123", Count(0, 3)),))
    (648, ('231', '312'))
    """
    if not evidence:
        return tuple("".join(p) for p in permutations("0123456789", length) if p[0] != "0")
    known = min(len(evidence) - 1, 12)  # Cached, most likely; but a long game must not recurse.
    secrets = fitting(length, evidence[:known]) if known else fitting(length)
    for guess, count in evidence[known:]:
        secrets = tuple(secret for secret in secrets if judge(secret, guess) == count)
    return secrets
