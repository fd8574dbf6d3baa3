"""The contract between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from oraksil.core.message import Message
from oraksil.core.options import Options

State = TypeVar("State")
View = TypeVar("View")


class Step(NamedTuple, Generic[State]):
    """What came of one action."""

    state: State
    action: str
    """The action in its one text form, however it was typed."""
    events: Sequence[Message] = ()
    assists: bool = False


class Result(NamedTuple):
    """What the records keep of a finished match."""

    score: int
    won: bool
    """Whether a person won, rather than the computer or nobody."""
    category: str
    """Only results of one category are ranked against each other."""
    details: Mapping[str, Any] = {}
    name: str | None = None


class Rules(ABC, Generic[State, View]):
    """Rules are deterministic, and know nothing of screens, clocks, files or languages."""

    @abstractmethod
    def start(self, options: Options, seed: int) -> State:
        """The opening state. Raises a Refusal if the options do not fit together."""

    @abstractmethod
    def apply(self, state: State, action: str) -> Step[State]:
        """Play an action, or raise a Refusal and change nothing.

        A turn game returns a new state. A real-time game may change `state` and return that.
        """

    @abstractmethod
    def view(self, state: State) -> View:
        """All that a player may know, ready for JSON. It is the only way out of a state."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """The record of a finished match, or None if it earns none."""

    def computer_to_act(self, state: State) -> bool:
        return False

    def has_begun(self, state: State) -> bool:
        """False while the actions so far are not worth storing."""
        return True

    def unfold(self, action: str) -> tuple[str, int]:
        """An action as one step, and the number of times that it repeats that step."""
        return action, 1

    def merge(self, earlier: str, later: str) -> str | None:
        """One action that does the work of two in a row, if there is one."""
        return None
