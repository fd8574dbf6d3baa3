"""The forms in which a game can be a round of a party. A game lists its own in `party.FORMS`.

Any game for two also has the form `pairs`, with no code of its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rules import Seat

FormName = Literal["heat", "race", "pairs"]
ViewIn = TypeVar("ViewIn", contravariant=True)


class Progress(NamedTuple):
    """How one player is getting on. Every screen may show it, so it must spoil nothing."""

    score: int | None
    """Higher is better. Those who have None share the last place."""
    words: Message
    picture: Any = None
    """Ready for JSON. The game's `stage.js` draws it."""


class Answer(NamedTuple):
    """What is revealed once the whole round is over."""

    words: Message
    picture: Any = None


class Form(ABC, Generic[ViewIn]):
    name: Literal["heat", "race"]
    """In a heat everyone has a match of their own, with one seed. In a race all share a match."""
    seconds: int
    """The round's length, unless the playlist says otherwise."""
    choices: Sequence[str] = ()
    """The names of the options that a playlist may set."""
    time_breaks_ties = False
    """Whether an equal score goes to whoever reached it first. The rules' `payoffs` must then work
    during the match too, and change whenever the score does."""
    ends_with_solve = False
    """Whether having a score means having solved the round, which can earn an award."""
    time_up: str
    """The action that ends a match as it stands. The server plays it, and no player may."""

    @abstractmethod
    def options(self, chosen: Mapping[str, str], seed: int, players: int, seconds: int) -> Options:
        """Every option's value. Raises a Refusal if what was chosen is wrong."""

    @abstractmethod
    def progress(self, view: ViewIn, seat: Seat) -> Progress:
        """The view is what a watcher may know, and may be that of a finished match."""

    def picture(self, view: ViewIn) -> Any:
        """For the stage: a race's board, or the leader's match in a heat. It spoils nothing."""
        return None

    def answer(self, options: Options, seed: int) -> Answer | None:
        return None


class PartyPart(Protocol):
    """A game's `party` module. It may also have a function `pairs_options(seconds)`, which gives
    the typed options for `pairs`. A clock among them replaces the party's own."""

    @property
    def FORMS(self) -> Sequence[Form[Any]]: ...  # noqa: N802
