"""A coach goes further than a review: it has an engine to choose, and findings worth keeping."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Protocol

from oraksil.core.bot import Review, ViewIn
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.progress import Progress
from oraksil.core.rules import Seat

Findings = Mapping[str, Any]
"""What took long to work out, ready for JSON."""


class Study(ABC):
    """All that a coach can tell of one match."""

    log: MatchLog
    review: Review
    facts: Sequence[Message]
    """About the match as a whole."""

    @abstractmethod
    def table(self) -> Sequence[Sequence[Message | str]]:
        """The remarks in columns, with the headings first."""

    def explanations(self) -> Sequence[Message]:
        """A sentence for each row of the table, which is too long for a column."""
        return []

    @abstractmethod
    def annotated(self, words: Callable[[Message], str]) -> MatchLog:
        """The match, with the remarks among its notes."""

    @abstractmethod
    def as_puzzles(self, seats: Collection[Seat]) -> Options | None:
        """The options that set these seats' mistakes as puzzles, if they made any."""


class CoachPart(Protocol[ViewIn]):
    """A game's `coach` module."""

    @property
    def METHOD(self) -> str:  # noqa: N802
        """Findings that were kept under another are worked out again."""

    def engine_for(self, view: ViewIn, wanted: str | None, usual: str | None, /) -> str:
        """The `wanted` one, or a Refusal. Without a wish, the `usual` or the best that will do."""

    def examine(self, view: ViewIn, engine: str, progress: Progress, /) -> Findings: ...

    def study_of(self, log: MatchLog, view: ViewIn, engine: str, findings: Findings, /) -> Study:
        """Raises a ValueError if the findings are damaged."""
