"""What the server sends on a party's socket, beside a room's `pong` and `refused`."""

from typing import Any, Literal

from msgspec import Struct

from oraksil.core.forms import FormName
from oraksil.core.message import Message
from oraksil.protocol.client_messages import Emote

Phase = Literal["lobby", "round", "standings", "podium"]


class Member(Struct):
    id: int
    name: str
    points: int
    place: int
    present: bool
    left: bool
    number: int
    points_before: int
    place_before: int


class PlannedRound(Struct):
    game: str
    form: FormName
    options: dict[str, str]
    seconds: int


class Upcoming(PlannedRound):
    number: int
    is_double: bool
    is_new_form: bool


class RoundResult(Struct):
    id: int
    place: int
    points: int
    played: bool
    words: Message
    seconds: float | None = None


class Pairing(Struct):
    first: int
    second: int | None
    is_repeat: bool


class Reveal(Struct):
    words: Message
    picture: Any


class Round(Struct):
    number: int
    game: str
    form: FormName
    seconds: int
    seconds_left: float
    is_double: bool
    room: str | None
    results: list[RoundResult] | None
    pairings: list[Pairing]
    answer: Reveal | None
    replay: str | None


class SwissRow(Struct):
    id: int
    place: int
    score: float
    buchholz: float


class Award(Struct):
    kind: str
    ids: list[int]
    title: Message
    words: Message


class PlayerProgress(Struct):
    id: int
    place: int
    score: int | None
    words: Message
    is_done: bool
    picture: Any


class PartyNews(Struct, tag=str.lower): ...


class PartyState(PartyNews, tag="state"):
    revision: int
    phase: Phase
    is_host: bool
    members: list[Member]
    round: Round | None
    you: int | None
    host: int | None
    host_is_here: bool
    can_take_over: bool
    locked: bool
    auto: bool
    next_in: float | None
    rounds: int
    upcoming: list[Upcoming]
    swiss: list[SwissRow]
    awards: list[Award]


class Live(PartyNews):
    round: int
    seconds_left: float
    players: list[PlayerProgress]
    featured: list[int]
    picture: Any
    seconds_to_choose: float | None


class MemberReaction(PartyNews, tag="reaction"):
    id: int
    reaction: Emote
