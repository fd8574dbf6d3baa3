"""What a race is set up with, and the ranking that this puts it in."""

from typing import NamedTuple, TypedDict, cast

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options

RANDOM, DAILY = "random", "daily#"
"""The labels of maps that are new each time."""
RACE_MAP = "race#"
"""The label of the board of the mode `race`."""
MODES = ("turns", "race")
MOST_RACERS = 40
UNNAMED = "?"
"""The label of a map that was sent as its text alone."""
_DIGESTS = {"default": "8168a551e52c", "another": "9a7dedc161f6"}
"""Of the built-in maps, by their labels."""


class BridgeOptions(TypedDict):
    mode: str
    players: int
    map: str
    bots: int
    skill: int
    skills: str | None
    tools: str
    track: str
    encoding: str | None
    daily: str | None
    to_beat: int | None


def typed(options: Options) -> BridgeOptions:
    return cast(BridgeOptions, options)


def is_race(options: Options) -> bool:
    return options.get("mode") == "race"


def track_text(options: Options) -> str:
    if not isinstance(text := typed(options).get("track"), str):
        raise Refusal("map", "bridge.map.missing")
    return text


def bot_seats(options: Options) -> list[bool]:
    """For each seat, whether the computer has it."""
    players, bots = typed(options)["players"], typed(options)["bots"]
    if bots > players:
        raise Refusal("option", "bridge.refused.bots", players=players)
    return [False] * (players - bots) + [True] * bots


def by_content(label: str, text: str) -> str:
    """A label that only this very map can have."""
    return f"{label}#{_digest(text)}"


def ranked_as(label: str, text: str) -> str:
    """A map that only shares its name with a built-in one does not share its ranking."""
    is_namesake = label in _DIGESTS and _DIGESTS[label] != _digest(text)
    return by_content(label, text) if is_namesake else label


def map_title(label: str) -> Message | str:
    if label == DAILY:
        return Message("bridge.map-name.daily")
    if label == RACE_MAP:
        return Message("bridge.option.mode.race")
    if label == UNNAMED:
        return Message("bridge.map-name.own")
    return Message(f"bridge.map-name.{label}") if label in (*_DIGESTS, RANDOM) else label


def _digest(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode(errors="replace")).hexdigest()[:12]


class Category(NamedTuple):
    """Races that are ranked against each other.

    >>> Category.parse("3/once/maze.map")
    Category(players=3, tools='once', map='maze.map')
    """

    players: int
    tools: str
    map: str

    @classmethod
    def of(cls, options: Options) -> "Category":
        chosen = typed(options)
        label = ranked_as(chosen["map"], chosen.get("track") or "")
        return cls(chosen["players"], chosen["tools"], label)

    @classmethod
    def parse(cls, key: str) -> "Category":
        players, tools, label = key.split("/", 2)
        return cls(int(players), tools, label)

    @property
    def key(self) -> str:
        """As the records store it."""
        return "/".join(map(str, self))

    @property
    def title(self) -> Message:
        if self.map == RACE_MAP:
            return Message("bridge.category.race", players=self.players)
        name = map_title(self.map)
        return Message(f"bridge.category.{self.tools}", map=name, players=self.players)
