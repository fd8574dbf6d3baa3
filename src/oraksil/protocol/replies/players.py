"""Answers about who someone is, and the ladders."""

from msgspec import UNSET, Struct, UnsetType


class Account(Struct):
    id: int
    name: str
    owner: bool
    unnamed: bool | UnsetType = UNSET
    token: str | UnsetType = UNSET


class SignedOut(Struct):
    count: int


class Pass(Struct):
    link: str
    qr: str


class Notice(Struct):
    message: str


class Chapter(Struct):
    game: str
    results: str
    rating: str | None
    ratings: list[int]
    bests: list[str]
    rivals: list[str]


class PlayerPage(Struct):
    chapters: list[Chapter]
    household: list[str]


class Rung(Struct):
    name: str
    value: int
    is_you: bool


class Ladder(Struct):
    title: str
    rungs: list[Rung]
