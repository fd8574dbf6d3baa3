"""What the server sends on a room's socket. A message's `type` is its class's name, lower-cased."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from oraksil.core.message import Message
from oraksil.core.occasion import Sequel
from oraksil.core.rules import Seat
from oraksil.protocol.client_messages import Emote

Note = Literal["full", "removed", "called-off", "abandoned", "replaced", "moved", "left-out"]
"""Why someone is watching, who had a seat or wanted one."""


class NamedOpponent(Struct):
    name: str
    """As the option `opponent` takes it."""
    title: Message
    face: str
    """The address of its picture."""
    rating: int


class Sitter(Struct):
    """Whoever is in a seat, as everyone sees them."""

    kind: Literal["person", "computer"]
    name: str | None = None
    skill: int | None = None
    present: bool | UnsetType = UNSET
    left: bool | UnsetType = UNSET
    rating: int | UnsetType = UNSET
    opponent: NamedOpponent | UnsetType = UNSET


class Clock(Struct):
    left: Mapping[Seat, float]
    running: Seat | None


class Offer(Struct):
    kind: Literal["takeback", "rematch"]
    by: list[Seat]
    """The seat that asked, and then those that have agreed."""


class Reclaiming(Struct):
    seat: Seat
    name: str
    account: int


class Event(Struct):
    key: str
    details: dict[str, Any]
    text: str


class ServerMessage(Struct, tag=str.lower): ...


class Presence(ServerMessage, kw_only=True):
    seats: dict[Seat, Sitter | None]
    watchers: int
    claims: dict[Seat, int]
    never_acted: Sequence[Seat] = ()
    clock: Clock | None = None
    queue: int | None = None
    asked: Sequence[Seat] = ()
    reclaiming: Reclaiming | None = None


class State(Presence, kw_only=True):
    revision: int
    game: str
    view: Any
    seat: Seat | None = None
    is_maker: bool
    to_act: Sequence[Seat]
    legal: Sequence[str] | None = None
    payoffs: Mapping[Seat, int] | None = None
    events: list[Event]
    played: Seat | None = None
    since: int | None = None
    acted: int | None = None
    offer: Offer | None = None
    note: Note | None = None
    has_begun: bool = True
    forfeited: Sequence[Seat] = ()
    slow: bool
    assisted: bool
    mood: Literal["won", "lost", "level"] | None = None
    # A turn game has the first two of these, and a real-time game the rest.
    can_resign: bool | UnsetType = UNSET
    match: dict[str, Any] | UnsetType = UNSET
    paused: bool | UnsetType = UNSET
    ready: list[Seat] | UnsetType = UNSET
    tick: int | UnsetType = UNSET


class PageState(State, tag="state", kw_only=True):
    """With all that a page draws."""

    scene: Any
    log: list[Message]
    caption: Message | None
    shared: bool
    alone: bool
    can_undo: bool
    is_practice: bool
    is_open: bool
    is_dare: bool
    party: str | None
    next_party: str | None
    seconds_to_choose: float | None
    seconds_for_idlers: dict[Seat, float]
    is_puzzle: bool
    sequel: Sequel | None
    then: str | bool


class Frame(ServerMessage):
    tick: int
    changes: Any
    events: Sequence[Message]


class Reaction(ServerMessage):
    seat: Seat
    reaction: Emote


class Cheer(ServerMessage):
    """A watcher's reaction."""

    name: str
    reaction: Emote


class Hint(ServerMessage):
    hint: str
    message: str
    revision: int
    facts: Mapping[str, Any]
    """What the game adds to a hint on the pipe. Each is also sent as a field of its own."""


class Refused(ServerMessage):
    error: str
    message: str


class Pong(ServerMessage):
    id: int | None = None
