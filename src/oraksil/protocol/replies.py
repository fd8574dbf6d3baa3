"""The answers to requests."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from oraksil.core.message import Message
from oraksil.core.occasion import Sequel
from oraksil.core.rules import Seat
from oraksil.protocol.server_messages import Sitter


class Error(Struct):
    error: str
    message: str


class Health(Struct):
    version: str
    games: Sequence[str]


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


class RoomLink(Struct):
    code: str
    link: str


class RoomInfo(RoomLink):
    game: str
    caption: str | None
    seats: dict[Seat, Sitter | None]
    over: bool
    yours: bool = False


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


class Remark(Struct):
    step: int
    kind: str
    message: str


class Review(Struct):
    summary: str
    remarks: list[Remark]
    curve: Sequence[float]


class CalendarDay(Struct):
    date: str
    mark: str
    label: str


class DailyGame(Struct):
    game: str
    state: str
    status: str
    about: str


class Day(Struct):
    date: str
    today: str
    whose: str
    streak: int
    calendar: list[CalendarDay]
    games: list[DailyGame]


class DailyReport(Struct):
    beside_par: str
    to_paste: str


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


class Chart(Struct):
    title: Message
    bars: dict[str, int]


class Ranked(Struct):
    score: int
    name: str | None
    date: str


class Category(Struct):
    title: str
    is_latest: bool
    chart: Chart
    ranking: list[Ranked]


class Records(Struct):
    totals: dict[str, int]
    categories: list[Category]


class ReplayInfo(Struct):
    game: str
    caption: Message | None
    seats: dict[Seat, Sitter]
    can_review: bool
    link: str


class Listing(Struct):
    name: str
    title: str
    summary: str
    has_page: bool


class ArcadeInfo(Struct):
    language: str
    words: dict[str, str]
    games: list[Listing]
    link: str


class GameInfo(Struct):
    words: dict[str, str]
    real_time: bool
    has_bot: bool
    has_puzzles: bool
    has_analysis: bool
    ways: list[str]
    supplies: Any


class Choice(Struct):
    value: str
    label: str


class Question(Choice):
    """Its `value` is the one that is chosen."""

    name: str
    about: str
    advice: str
    offers: list[Choice]


class NamedSeat(Struct):
    label: str
    name: str


class SetUpForm(Struct):
    questions: list[Question]
    options: dict[str, str]
    seats: list[NamedSeat] | UnsetType = UNSET
    household: list[str] | UnsetType = UNSET
