"""The bodies of requests."""

from typing import Any

from msgspec import Struct


class Named(Struct):
    name: str


class Merge(Struct):
    into: int


class Key(Struct):
    key: str


class OwnersKey(Key):
    name: str = "Host"
    """It counts only the first time."""


class NewRoom(Struct):
    game: str
    options: dict[str, Any] = {}
    slow: bool = False
    shared: bool = False
    names: list[str] | None = None


class SetUpAnswers(Struct):
    way: str
    answers: dict[str, Any] = {}


class Export(Struct):
    suffix: str


class Retry(Struct):
    seat: str | None = None


class Dare(Struct):
    code: str


class OpenNetwork(Struct):
    unencrypted: bool
    """Whether the owner accepts that anyone on the network could read what is sent."""


class PagePath(Struct):
    path: str


class NewParty(Struct):
    playlist: Any = None
    """It is checked entry by entry, so that a refusal can name the entry."""
    room: str | None = None
