"""Answers about parties."""

from typing import Literal

from msgspec import Struct

from oraksil.core.forms import FormName
from oraksil.protocol.party_news import Phase, PlannedRound
from oraksil.protocol.replies.rooms import RoomLink


class PartyInfo(RoomLink):
    phase: Phase
    host: str | None
    names: list[str]
    locked: bool
    is_member: bool
    is_host: bool


class PartyListing(RoomLink):
    date: str
    over: bool
    members: int
    winners: list[str]
    place: int | None
    points: int | None


class CodeKind(Struct):
    code: str
    kind: Literal["room", "party"]


class FormChoice(Struct):
    name: str
    title: str
    values: list[str]
    labels: list[str]
    default: str


class FormOffer(Struct):
    game: str
    form: FormName
    seconds: int
    choices: list[FormChoice]


class Evening(Struct):
    name: str
    minutes: int
    playlist: list[PlannedRound]


class PartyMenu(Struct):
    evenings: list[Evening]
    forms: list[FormOffer]
