"""What a round is set up with, and the ranking that this puts it in."""

from typing import Literal, NamedTuple, TypedDict, cast

from oraksil.core.message import Message
from oraksil.core.options import Options

Mode = Literal["solo", "duel", "versus"]


class BaseballOptions(TypedDict):
    digits: int
    mode: Mode
    skill: int
    secret: str | None
    daily: str | None
    to_beat: int | None
    puzzle: str | None


def typed(options: Options) -> BaseballOptions:
    return cast(BaseballOptions, options)


class Category(NamedTuple):
    """Rounds that are ranked against each other.

    >>> Category.parse("duel/4/2"), Category.parse("5").key
    (Category(mode='duel', digits=4, skill=2), '5')
    """

    mode: Mode
    digits: int
    skill: int | None = None

    @classmethod
    def of(cls, options: Options) -> "Category":
        chosen = typed(options)
        skill = chosen["skill"] if chosen["mode"] == "duel" else None
        return cls(chosen["mode"], chosen["digits"], skill)

    @classmethod
    def parse(cls, key: str) -> "Category":
        mode, *numbers = (f"solo/{key}" if key.isdigit() else key).split("/")
        return cls(cast(Mode, mode), *map(int, numbers))

    @property
    def key(self) -> str:
        """As the records store it."""
        return "/".join(str(part) for part in self if part not in ("solo", None))

    @property
    def title(self) -> Message:
        level = Message(f"baseball.option.digits.{self.digits}")
        if self.mode == "solo":
            return level
        return Message(f"baseball.{self.mode}.category", level=level, skill=self.skill)
