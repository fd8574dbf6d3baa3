"""A ladder of named computer opponents, for a game that has more steps than the five skills."""

from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.message import Message
from oraksil.core.options import Options

OPPONENT = "opponent"
"""The option that names one."""


class Opponent(NamedTuple):
    """Its words are `GAME.opponent.NAME.name` and `.style`; its face is `web/faces/NAME.svg`."""

    game: str
    name: str
    rating: int
    skill: int
    """What it counts as where only the five skills are known, such as for an outside engine."""
    own_number: int | None = None
    """For one that is not itself that skill: a number above 5, which is stored with results."""

    @property
    def number(self) -> int:
        """What stands for it in a player's head-to-head results."""
        return self.own_number or self.skill

    @property
    def title(self) -> Message:
        return Message(f"{self.game}.opponent.{self.name}.name")

    @property
    def style(self) -> Message:
        return Message(f"{self.game}.opponent.{self.name}.style")

    @property
    def face(self) -> str:
        """Its path in the game's `web` folder."""
        return f"faces/{self.name}.svg"


class Ladder(NamedTuple):
    opponents: Sequence[Opponent] = ()
    """From the weakest up."""
    gentle: str = ""
    """The one that a newcomer is offered, and beside which their rating starts."""

    def named(self, name: object) -> Opponent | None:
        return next((each for each in self.opponents if each.name == name), None)

    def numbered(self, number: int | None) -> Opponent | None:
        return next((each for each in self.opponents if each.number == number), None)

    def playing(self, options: Options, skill: int | None) -> Opponent | None:
        """Who plays a computer's seat that has this skill, in a match with these options."""
        named = self.named(options.get(OPPONENT))
        return named if named and named.skill == skill else self.numbered(skill)

    def above(self, opponent: Opponent) -> Opponent | None:
        return next((each for each in self.opponents if each.rating > opponent.rating), None)

    def nearest(self, rating: float | None) -> Opponent | None:
        """With no rating, the gentle one."""
        if rating is None:
            return self.named(self.gentle)
        return min(self.opponents, key=lambda each: abs(each.rating - rating), default=None)

    @property
    def skill_ratings(self) -> tuple[int, ...]:
        return tuple(each.rating for each in self.opponents if not each.own_number)
