"""Computer players and coaches. They get the view, so they know no more than a person does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import View

SKILLS = (1, 2, 3, 4, 5)
DEFAULT_SKILL = 3

IsCancelled = Callable[[], bool]
"""Long thinking calls this every millisecond or so, which also lets the window draw."""


def never_cancelled() -> bool:
    return False


class Hint(NamedTuple):
    action: str
    message: Message
    facts: Mapping[str, Any] = {}
    """More fields for the pipe's reply."""


class Bot(ABC, Generic[View]):
    """A game's `bot.py` has a subclass named `GameBot`. One plays all of a match's computer seats.

    Once cancelled, it should return anything at all, soon.
    """

    def __init__(self, options: Options) -> None:
        self.options = options

    @abstractmethod
    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        """An action that is legal now, at full strength. It depends on the view alone."""

    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        """A computer seat's action, at the match's skill. It may raise a Refusal."""
        return self.hint(view, is_cancelled).action

    def close(self) -> None:
        """End any program that it started."""


class Remark(NamedTuple):
    step: int
    """How many actions had been played once the one in question was."""
    message: Message


class Review(NamedTuple):
    """What `review(log, view, progress)` in a game's `review.py` makes of a match."""

    summary: Message
    remarks: Sequence[Remark]
    curve: Sequence[float] = ()
    """Who stood better after each move, from 1 for the first player to -1 for the second."""
