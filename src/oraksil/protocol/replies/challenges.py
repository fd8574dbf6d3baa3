"""Answers about the daily challenges, dares, and the links that carry them."""

from typing import Literal

from msgspec import Struct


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


class DareInfo(Struct):
    code: str
    link: str
    game: str
    state: Literal["own", "new", "begun", "done"]
    heading: str
    advice: str
    first_result: str | None
    reply: str | None
    answers: list[str]


class NetworkLink(Struct):
    link: str


class QrCode(Struct):
    qr: str
