"""The contract between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from oraksil.core.clock import Clock
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options

State = TypeVar("State")
View = TypeVar("View")
_Reached = TypeVar("_Reached", covariant=True)

Seat = str
"""A place at a game: `white` or `black` in chess, and "1", "2", ... elsewhere."""
Payoffs = Mapping[Seat, int]
"""What each seat got out of a finished match. Higher is better, and equal is a tie."""
RESIGN = "resign"


def numbered_seats(count: int) -> tuple[Seat, ...]:
    return tuple(str(number) for number in range(1, count + 1))


def zero_sum(seats: Sequence[Seat], winner: Seat | None) -> dict[Seat, int]:
    """The payoffs of a game for two.

    >>> zero_sum(("1", "2"), "2"), zero_sum(("1", "2"), None)
    ({'1': -1, '2': 1}, {'1': 0, '2': 0})
    """
    return {seat: 0 if winner is None else 1 if seat == winner else -1 for seat in seats}


class Step(NamedTuple, Generic[_Reached]):
    """What came of one action."""

    state: _Reached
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

    @property
    def is_unranked(self) -> bool:
        """Whether `details` has `unranked`: it counts in the totals, but its score says nothing."""
        return bool(self.details.get("unranked"))


class Rules(ABC, Generic[State, View]):
    """Rules are deterministic, and know nothing of screens, clocks, files or languages.

    The abstract methods make a game for one seat. The others have defaults that suit such a game.
    """

    keys: tuple[str, ...] = ()
    """Those that a player of a real-time game can hold. Without any, no server can host it."""

    @abstractmethod
    def start(self, options: Options, seed: int) -> State:
        """The opening state. Raises a Refusal if the options do not fit together."""

    @abstractmethod
    def apply(self, state: State, action: str) -> Step[State]:
        """Play an action, or raise a Refusal and change nothing.

        This is one keyboard or a stored match speaking, so the action may be any seat's: it is
        the first of `to_act`, unless its text names another.

        A turn game returns a new state. A real-time game may change `state` and return that.
        """

    @abstractmethod
    def view(self, state: State) -> View:
        """What everyone may know, ready for JSON. Views are the only way out of a state."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """The record of a finished match, or None if it earns none."""

    def seats(self, state: State) -> tuple[Seat, ...]:
        """They stay the same for the whole match."""
        return numbered_seats(1)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        """The seats that an unfinished match waits for: several, where they act at once."""
        return self.seats(state)[:1]

    def legal_actions(self, state: State, seat: Seat) -> Sequence[str] | None:
        """The plays open to a seat that is to act, or None if they are too many to list."""
        return None

    @property
    def lists_actions(self) -> bool:
        return type(self).legal_actions is not Rules.legal_actions

    def apply_as(self, state: State, seat: Seat, action: str) -> Step[State]:
        """Play an action that may speak for this seat alone.

        The step's text must name the seat wherever `apply` would take it for another's.
        """
        if seat not in self.to_act(state):
            raise Refusal("turn", "common.not-your-turn")
        return self.apply(state, action)

    def spelt_out(self, state: State, action: str) -> str:
        """What a person means by an action now, where the same text means less in old matches."""
        return action

    def view_for(self, state: State, seat: Seat | None) -> View:
        """What one seat may know. None is someone who watches."""
        return self.view(state)

    def events_for(self, events: Sequence[Message], seat: Seat | None) -> Sequence[Message]:
        """Those of a step's events that one seat may know of. None is someone who watches."""
        return [event for event in events if event.only_for in (None, seat)]

    def payoffs(self, state: State) -> Payoffs:
        """Of a finished match."""
        result = self.result(state)
        return dict.fromkeys(self.seats(state), int(result is not None and result.won))

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        """Those that the match's options give to the computer."""
        return ()

    def computer_to_act(self, state: State) -> bool:
        computers = self.computer_seats(state)
        return bool(computers) and not set(computers).isdisjoint(self.to_act(state))

    def can_resign(self, state: State) -> bool:
        """Whether `apply_as` takes `resign` from any seat, at any time."""
        return False

    def is_idle(self, state: State, action: str) -> bool:
        """Whether an action gets the match no further, and so could put off the end for ever."""
        return False

    def clock(self, state: State) -> Clock | None:
        """As the last action left it. Rules that have one take timed actions: see `core.clock`."""
        return None

    def seconds_to_choose(self, state: State) -> int | None:
        """Where seats choose at once, how long a table waits before it plays `default_action`."""
        return None

    def default_action(self, state: State, seat: Seat) -> str:
        raise NotImplementedError

    def holding(self, held: Sequence[Collection[str]]) -> str:
        """The action for one tick, in which each seat holds these `keys`."""
        raise NotImplementedError

    def idle_ticks(self, state: State) -> int:
        """How many of the coming ticks only wait, as a countdown's do, and may be skipped."""
        return 0

    def is_secret(self, action: str) -> bool:
        """Whether a stored action is its seat's secret: no replay shows it, no undo reaches it."""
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
