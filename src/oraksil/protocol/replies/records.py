"""Answers about records."""

from msgspec import Struct

from oraksil.core.message import Message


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
