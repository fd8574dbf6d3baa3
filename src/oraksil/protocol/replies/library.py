"""Answers about stored matches and their replays."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.protocol.server_messages import Sitter


class Remark(Struct):
    step: int
    kind: str
    message: str
    motifs: list[str] | UnsetType = UNSET
    seat: Seat | UnsetType = UNSET
    better: str | UnsetType = UNSET
    cost: float | UnsetType = UNSET
    average_roll: float | UnsetType = UNSET
    luck: float | UnsetType = UNSET


class Review(Struct):
    summary: str
    remarks: list[Remark]
    curve: Sequence[float]
    grades: dict[str, float]


class Entry(Struct):
    """A match in the library. One that cannot be opened lacks the fields from `replay` on."""

    id: int
    game: str
    over: bool
    title: str
    date: str
    players: str
    result: str
    delete_question: str
    replay: str | UnsetType | None = UNSET
    can_review: bool | UnsetType = UNSET
    face: str | UnsetType = UNSET
    """The address of the named opponent's picture."""
    suffixes: Sequence[str] | UnsetType = UNSET
    export_costs_rank: bool | UnsetType = UNSET
    event: str | UnsetType = UNSET
    dare: str | UnsetType | None = UNSET
    """A link with which a friend plays the very same match."""


class Entries(Struct):
    matches: list[Entry]
    count: int
    why_empty: str | None = None
    leagues: Sequence[str] = ()
    """For the owner, the names by which the list can be narrowed."""


class Imported(Struct):
    notes: list[str]
    could_skip: bool
    readings: Mapping[str, str]


class Progress(Struct):
    progress: float | None
    place: int | None = None


class Tried(Struct):
    """The body of a request for an export. Each line is a question that was explored."""

    lines: list[dict[str, Any]]


class ReplayInfo(Struct):
    game: str
    caption: Message | None
    seats: dict[Seat, Sitter]
    can_review: bool
    link: str
    own_seat: Seat | None = None
    """Where the caller sat, if in just one seat."""
    forfeited: Sequence[Seat] = ()
