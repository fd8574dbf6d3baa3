"""Answers about stored matches and their replays."""

from collections.abc import Mapping, Sequence

from msgspec import UNSET, Struct, UnsetType

from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.protocol.server_messages import Sitter


class Remark(Struct):
    step: int
    kind: str
    message: str


class Review(Struct):
    summary: str
    remarks: list[Remark]
    curve: Sequence[float]


class Entry(Struct):
    """A match in the library. One that cannot be opened lacks the last four fields."""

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
    suffixes: Sequence[str] | UnsetType = UNSET
    export_costs_rank: bool | UnsetType = UNSET


class Entries(Struct):
    matches: list[Entry]
    count: int


class Imported(Struct):
    notes: list[str]
    could_skip: bool
    readings: Mapping[str, str]


class Progress(Struct):
    progress: float | None
    place: int | None = None


class ReplayInfo(Struct):
    game: str
    caption: Message | None
    seats: dict[Seat, Sitter]
    can_review: bool
    link: str
