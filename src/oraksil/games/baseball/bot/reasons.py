"""Why a guess is good: how it splits the secrets that are left, and which digits it tests."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from oraksil.core.message import Message
from oraksil.games.baseball.rules.digits import Count, judge


class Split(NamedTuple):
    """What a guess does to some secrets. Those that give it the same answer are one group."""

    guess: str
    sizes: dict[Count, int]
    """Of each answer's group. If the guess could be the secret, the hit is a group of one."""
    tested: list[str]
    """Its digits that some of the secrets have and others lack."""

    @property
    def secrets(self) -> int:
        return sum(self.sizes.values())

    @property
    def could_hit(self) -> bool:
        return Count(len(self.guess), 0) in self.sizes

    @property
    def facts(self) -> dict[str, Any]:
        """For programs, and for the placeholders of the words."""
        return {
            "groups": len(self.sizes),
            "largest": max(self.sizes.values()),
            "tests": self.tested,
            "could_hit": self.could_hit,
        }


def split_of(guess: str, secrets: Sequence[str]) -> Split:
    """
    >>> split_of("231", ["231", "312", "314"]).facts
    {'groups': 3, 'largest': 1, 'tests': ['2'], 'could_hit': True}
    """
    joined = "".join(secrets)  # No secret has a digit twice, so this counts the secrets with it.
    tested = [digit for digit in guess if 0 < joined.count(digit) < len(secrets)]
    return Split(guess, dict(Counter(judge(secret, guess) for secret in secrets)), tested)


def how_it_splits(split: Split, *, were_counted: bool = False) -> Message:
    """`were_counted` if the sentence before has said how many secrets there are."""
    if len(split.sizes) == 1:
        key = "only" if split.could_hit else "none"
    elif len(split.sizes) == split.secrets:
        key = "apart"
    else:
        key = "them" if were_counted else "groups"
    return Message(f"baseball.why.{key}", guess=split.guess, secrets=split.secrets, **split.facts)


def why_good(split: Split, *, were_counted: bool = False) -> Message:
    if len(split.sizes) == 1:
        return how_it_splits(split)
    key = f"baseball.why.{'digits' if split.tested else 'places'}"
    tests = Message(f"{key}-or-hit" if split.could_hit else key, tests=split.tested)
    return sentences(how_it_splits(split, were_counted=were_counted), tests)


def sentences(*said: Message) -> Message:
    return _joined("baseball.join.sentences", said)


def lines(*said: Message) -> Message:
    return _joined("baseball.join.lines", said)


def _joined(key: str, said: Sequence[Message]) -> Message:
    """The first is the `remark`, so that a remark of a review takes its `kind` from that."""
    return reduce(lambda earlier, later: Message(key, remark=earlier, then=later), said)
