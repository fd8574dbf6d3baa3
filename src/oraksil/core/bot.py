"""Computer players and coaches. They get the view, so they know no more than a person does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, always, never
from oraksil.core.progress import Progress
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat, View

SKILLS = (1, 2, 3, 4, 5)
DEFAULT_SKILL = 3

ViewIn = TypeVar("ViewIn", contravariant=True)

IsCancelled = Callable[[], bool]
"""Long thinking calls this every millisecond or so, which also lets the window draw."""


def never_cancelled() -> bool:
    return False


def _read_skills(text: str) -> str:
    skills = [Option("skill", None, SKILLS).parse(each) for each in text.split(",")]
    if len(skills) < 2:
        raise Refusal("option", "common.one-skill")
    return ",".join(map(str, skills))


def skill_options(asked: Callable[[Options], bool] = always) -> tuple[Option, Option]:
    """For several computer seats: `--skill 4` is for all of them, `--skill 2,5` for each."""
    return (
        Option("skill", DEFAULT_SKILL, SKILLS, metavar="1-5[,1-5]", asked=asked, plural="skills"),
        Option("skills", None, convert=_read_skills, asked=never, is_flag=False),
    )


class Hint(NamedTuple):
    action: str
    message: Message
    facts: Mapping[str, Any] = {}
    """More fields for the pipe's reply."""


class Bot(ABC, Generic[View]):
    """Each computer seat has one of its own, whose options hold that seat's `skill`.

    Once cancelled, it should return anything at all, soon.
    """

    def __init__(self, options: Options) -> None:
        self.options = options

    @abstractmethod
    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        """An action that is legal now, at full strength. It depends on the view alone."""

    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        """A computer seat's action, at its skill. It may raise a Refusal."""
        return self.hint(view, is_cancelled).action

    def choose_at_random(self, view: View, rng: Rng) -> str:
        """For the arena's `random`, in a game whose rules list no legal actions."""
        raise NotImplementedError

    def delegate(self, engine: str, seconds: float) -> None:
        """From now on let an outside engine choose, such as `uci:stockfish`, in about that time."""
        raise Refusal("option", "arena.refused.no-engine")

    def close(self) -> None:
        """End any program that it started."""


class BotPart(Protocol[View]):
    """A game's `bot` module."""

    @property
    def GameBot(self) -> Callable[[Options], Bot[View]]: ...  # noqa: N802


class Remark(NamedTuple):
    step: int
    """How many actions had been played once the one in question was."""
    message: Message
    facts: Mapping[str, Any] = {}
    """More fields for programs, such as a chess remark's `motifs`."""

    @property
    def kind(self) -> str:
        """For programs: the last word of its key, less any message that only frames it."""
        message = self.message
        while "remark" in message.details:
            message = message.details["remark"]
        return message.key.rpartition(".")[2]


class Review(NamedTuple):
    """What a coach makes of a whole match."""

    summary: Message
    remarks: Sequence[Remark]
    curve: Sequence[float] = ()
    """Who stood better after each move, from 1 for the first player to -1 for the second."""
    grades: Mapping[Seat, float] = {}
    """How well each seat decided, from 0 to 100, whatever luck made of it."""


class ReviewPart(Protocol[ViewIn]):
    """A game's `review` module.

    It may set `IS_QUICK` if a review takes a moment, so that matches are graded without asking.
    """

    def review(self, log: MatchLog, view: ViewIn, progress: Progress, /) -> Review: ...
