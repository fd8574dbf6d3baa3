"""What a seat decided and rolled, and what each was worth. Both modes are judged in these terms."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from oraksil.games.bridge.rules.track import Walk
from oraksil.games.bridge.rules.view import View

Estimates = NDArray[np.float64]
"""Points to expect, once for each guess at how soon the rivals will finish."""

ROLL, STAY = "roll", "stay"
DIE = range(1, 7)
_LEAST_ERROR = 1.0
"""In points: how wrong a loss may be even where all the estimates agree."""
_LEAST_AT_STAKE = 2.0
"""In points. With less than this to lose in a whole match, a grade would mean nothing."""


class Choice(NamedTuple):
    action: str
    walk: Walk
    """For a stay or a roll it has no steps. A stay that returns a card has -1 crossings."""
    estimates: Estimates

    @property
    def worth(self) -> float:
        return sum(self.estimates.tolist()) / len(self.estimates)


def staying_put(cell: int, cards_returned: int = 0) -> Walk:
    return Walk("", (cell,), crossings=-cards_returned)


def best_of(choices: Sequence[Choice]) -> Choice:
    return max(choices, key=lambda choice: choice.worth)


def choice_like(walk: Walk, choices: Sequence[Choice]) -> Choice:
    """Many paths come to the same thing, and the choices hold only one of them."""
    outcome = walk.last, walk.crossings
    same = next(c for c in choices if c.walk.path and (c.walk.last, c.walk.crossings) == outcome)
    return Choice(walk.path, walk, same.estimates)


class Decision(NamedTuple):
    step: int
    number: int
    """Of the seat's turn, or in a race of the roll. It counts from 1."""
    view: View
    """As the seat saw it before deciding."""
    choices: Sequence[Choice]
    made: Choice
    best: Choice

    @property
    def loss(self) -> float:
        return max(0, self.best.worth - self.made.worth)

    @property
    def error(self) -> float:
        """How far off the loss may be. It grows with how much it depends on the rivals."""
        return _LEAST_ERROR + 2 * float(np.std(self.best.estimates - self.made.estimates))

    @property
    def at_stake(self) -> float:
        """What a choice at random would lose."""
        return fmean(max(0, self.best.worth - choice.worth) for choice in self.choices)


class Roll(NamedTuple):
    step: int
    number: int
    face: int
    luck: float
    """What the best use of it is worth, less the average of that over the six faces."""


def luck_of(face: int, best_by_face: Sequence[Choice]) -> float:
    return best_by_face[face - 1].worth - fmean(choice.worth for choice in best_by_face)


@dataclass
class SeatRecord:
    decisions: list[Decision] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)

    @property
    def grade(self) -> float | None:
        """100 for the best choice every time, and 0 for losing as much as chance would.

        Each choice is weighed only against the others that its roll allowed, so good dice earn
        nothing, and dice that set harder questions cost little.
        """
        at_stake = sum(decision.at_stake for decision in self.decisions)
        if at_stake < _LEAST_AT_STAKE:
            return None
        lost = sum(decision.loss for decision in self.decisions)
        return round(100 * max(0, 1 - lost / at_stake), 1)


class Findings(NamedTuple):
    records: dict[int, SeatRecord]
    """By seat."""
    curve: Sequence[float] = ()
    is_whole: bool = True
    """False if the match was so long that only its end was judged."""
