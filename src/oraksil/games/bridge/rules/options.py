"""What a race is set up with, and the ranking that this puts it in."""

from typing import NamedTuple, TypedDict, cast

from oraksil.core.message import Message
from oraksil.core.options import Options


class BridgeOptions(TypedDict):
    players: int
    map: str
    bots: int
    skill: int
    skills: str | None
    tools: str
    track: str


def typed(options: Options) -> BridgeOptions:
    return cast(BridgeOptions, options)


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
        return cls(chosen["players"], chosen["tools"], chosen["map"])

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
        return Message(f"bridge.category.{self.tools}", map=self.map, players=self.players)
