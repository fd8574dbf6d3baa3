"""Answers about the daily challenges and dares."""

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
