"""What a game is set up with, and the table of high scores that this puts it in."""

from typing import NamedTuple, TypedDict, cast

from oraksil.core.message import Message
from oraksil.core.options import Options

SPRINT = "sprint"
"""Daily challenges are ranked apart from the endless games that they begin like."""
HEAT = "heat"


class InvadersOptions(TypedDict):
    mode: str
    players: int
    level: int
    daily: str | None
    to_beat: int | None
    seconds: int | None


def typed(options: Options) -> InvadersOptions:
    return cast(InvadersOptions, options)


class Category(NamedTuple):
    """
    >>> Category.parse("plus/2"), Category("classic", 1).key
    (Category(mode='plus', players=2), 'classic')
    """

    mode: str
    players: int

    @classmethod
    def of(cls, options: Options) -> "Category":
        chosen = typed(options)
        mode = HEAT if chosen.get("seconds") else SPRINT if chosen.get("daily") else chosen["mode"]
        return cls(mode, chosen["players"])

    @classmethod
    def parse(cls, key: str) -> "Category":
        mode, _, players = key.partition("/")
        return cls(mode, int(players or 1))

    @property
    def key(self) -> str:
        """As the records store it."""
        return self.mode if self.players == 1 else f"{self.mode}/{self.players}"

    @property
    def title(self) -> Message:
        mode = Message(f"invaders.option.mode.{self.mode}")
        return mode if self.players == 1 else Message("invaders.team", mode=mode)
