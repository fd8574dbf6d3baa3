"""What a game is set up with, and the ranking that this puts it in."""

from typing import NamedTuple, TypedDict, cast

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.chess.opponents import LADDER

OFF, RANDOM = "off", "random"


class ChessOptions(TypedDict):
    rules: str
    white: str
    black: str
    skill: int
    skills: str | None
    opponent: str | None
    fen: str | None
    colour: str
    clock: str
    chess960: str | int
    puzzle: str | None
    puzzle_theme: str | None
    puzzle_run: str | None
    lesson: str | None
    notes: str | None
    daily: str | None
    to_beat: int | None
    # The rest are the tags of an imported game.
    event: str | None
    site: str | None
    date: str | None
    round: str | None
    white_name: str | None
    black_name: str | None
    result: str | None


def typed(options: Options) -> ChessOptions:
    return cast(ChessOptions, options)


class Category(NamedTuple):
    """Wins are ranked against those over the same kind of opponent.

    >>> Category.parse("standard/computer/2")
    Category(rules='standard', rival='computer', skill=2, opponent=None)
    """

    rules: str
    rival: str | None = None
    """`computer` or `uci`; None for a person."""
    skill: int | None = None
    opponent: str | None = None
    """One that is not itself a skill. So wins over a skill stay in one ranking, as they were."""

    @classmethod
    def parse(cls, key: str) -> "Category":
        rules, *against = key.split("/")
        return cls(rules, against[0], int(against[1]), *against[2:3]) if against else cls(rules)

    @property
    def key(self) -> str:
        """As the records store it."""
        return "/".join(str(part) for part in self if part is not None)

    @property
    def title(self) -> Message:
        rules = Message(f"chess.rule-set.{self.rules}")
        if self.rival is None:
            return rules
        opponent = LADDER.playing(self._asdict(), self.skill)
        if self.rival == "computer" and opponent:
            return Message(
                "chess.against.opponent", rules=rules, skill=self.skill, name=opponent.title
            )
        return Message(f"chess.against.{self.rival}", rules=rules, skill=self.skill)
