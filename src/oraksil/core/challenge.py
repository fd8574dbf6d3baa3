"""Matches that are the same for everyone: the day's, and one that a friend has played."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from oraksil.core.bot import ViewIn
from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options, never, whole_number


class ChallengePart(Protocol[ViewIn]):
    """A game's `challenge` module."""

    @property
    def SETTINGS(self) -> Sequence[Mapping[str, str]]:  # noqa: N802
        """The ways of playing alone. A code names one by its place here, so only append."""

    def daily_options(self, seed: int, /) -> Options:
        """Whatever they make of a seed, they must make of it in every later release."""

    def marks(self, view: ViewIn, /) -> Sequence[str]:
        """A finished match in a few lines of emoji, which spoil nothing."""


def _read_date(text: str) -> str:
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise Refusal("option", "daily.bad-date", date=text)
    return text


CHALLENGE_OPTIONS = (
    Option("daily", None, convert=_read_date, asked=never, is_flag=False, once=True),
    # The friend's score. The seed is theirs, and so was known.
    Option(
        "to_beat",
        None,
        convert=partial(whole_number, name="to_beat"),
        asked=never,
        is_flag=False,
        once=True,
        assists=True,
    ),
)
