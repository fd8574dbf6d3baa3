"""Numbers of distinct digits, and how a guess is judged against a secret."""

import re
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.rng import Rng

LENGTHS = (3, 4, 5)
_SEPARATORS = re.compile(r"[\s,\-]")


class Count(NamedTuple):
    strikes: int
    balls: int

    def call(self) -> Message:
        """What the umpire says. A part that is zero is left out."""
        parts = [name for name, count in self._asdict().items() if count]
        return Message(f"baseball.call.{'-'.join(parts) or 'nothing'}", **self._asdict())


def judge(secret: str, guess: str) -> Count:
    """Count strikes and balls.

    >>> judge("421", "128")
    Count(strikes=1, balls=1)
    """
    strikes = sum(hidden == guessed for hidden, guessed in zip(secret, guess, strict=True))
    shared = sum(digit in secret for digit in guess)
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
