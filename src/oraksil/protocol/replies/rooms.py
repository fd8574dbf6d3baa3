"""Answers about rooms and their results."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from oraksil.core.message import Message
from oraksil.core.occasion import Sequel
from oraksil.core.rules import Seat
from oraksil.protocol.replies.practice import PracticeStep
from oraksil.protocol.server_messages import NamedOpponent, Sitter


class Error(Struct):
    error: str
    message: str


class Health(Struct):
    version: str
    games: Sequence[str]


class RoomLink(Struct):
    code: str
    link: str


class RoomInfo(RoomLink):
    game: str
    caption: str | None
    seats: dict[Seat, Sitter | None]
    over: bool
    yours: bool = False
    party: str | None = None
    practice: PracticeStep | None = None


class RoomNews(Struct):
    news: str | None
    is_seated: bool


class HighScore(Struct):
    name: str | None
    score: int
    is_this: bool


class Result(Struct):
    replay: str | None
    can_review: bool
    sequel: Sequel | None
    next_skill: int | None
    standing: Message | None
    news: list[str]
    lines: list[str]
    challenge: str | None
    is_daily: bool
    high_scores: list[HighScore]
    asks_initials: bool
    next_opponent: NamedOpponent | UnsetType = UNSET
