"""An action is the keys held and for how many ticks, as in `left+fire*30`."""

import re
from functools import lru_cache
from typing import NamedTuple

from oraksil.core.message import Refusal

MOST_TICKS = 1_000_000
TIME_UP = "time_up"
"""The one action that is not keys. It ends a heat as it stands, and no seat may play it."""


class Keys(NamedTuple):
    direction: int = 0
    """-1 for left, 1 for right."""
    fire: bool = False


_NAMES = {
    Keys(0, False): "wait",
    Keys(-1, False): "left",
    Keys(1, False): "right",
    Keys(0, True): "fire",
    Keys(-1, True): "left+fire",
    Keys(1, True): "right+fire",
}
ONE_TICK_ACTIONS = tuple(_NAMES.values())
_KEYS = {frozenset(name.split("+")): keys for keys, name in _NAMES.items()}


class Action(NamedTuple):
    keys: tuple[Keys, ...]
    """One for each player."""
    ticks: int = 1

    def __str__(self) -> str:
        held = ",".join(_NAMES[keys] for keys in self.keys)
        return held if self.ticks == 1 else f"{held}*{self.ticks}"


@lru_cache(maxsize=1024)
def parse(text: str) -> Action:
    """Read an action, whatever its case, spacing or order of keys.

    >>> str(parse(" Fire + left * 30"))
    'left+fire*30'
    """
    held, star, count = text.lower().partition("*")
    keys = tuple(_parse_keys(player) for player in held.split(","))
    return Action(keys, _parse_ticks(count.strip()) if star else 1)


def _parse_keys(text: str) -> Keys:
    keys = _KEYS.get(frozenset(name.strip() for name in text.split("+")))
    if keys is None:
        allowed = list(_NAMES.values())
        raise Refusal("keys", "invaders.refused.keys", typed=text.strip(), allowed=allowed)
    return keys


def _parse_ticks(text: str) -> int:
    if not (re.fullmatch(r"\d{1,20}", text) and 1 <= int(text) <= MOST_TICKS):
        raise Refusal("ticks", "invaders.refused.ticks", typed=text, most=MOST_TICKS)
    return int(text)
