"""Answers about who someone is, and the ladders."""

from msgspec import UNSET, Struct, UnsetType


class Account(Struct):
    id: int
    name: str
    owner: bool
    unnamed: bool | UnsetType = UNSET
    token: str | UnsetType = UNSET


class Household(Struct):
    names: list[str]


class NameCheck(Struct):
    name: str
    is_new: bool
    similar: str | None


class ListedPlayer(Struct):
    id: int
    name: str
    is_guest: bool
    joined: str
    matches: int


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
