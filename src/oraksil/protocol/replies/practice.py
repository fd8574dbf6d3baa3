"""Answers about today's practice, and about whether a player is improving."""

from typing import Literal

from msgspec import Struct


class PracticeStep(Struct):
    game: str
    place: str
    why: str
    mark: Literal["solved", "missed", "next", "waiting"]
    mark_label: str
    onward: str
    """What the button that leads on from it says."""


class PracticeStatus(Struct):
    date: str
    state: Literal["new", "begun", "done"]
    title: str
    status: str
    steps: list[PracticeStep]


class PracticePage(Struct):
    day: PracticeStatus
    summary: list[str]
    game_to_learn: str | None
    words: dict[str, str]


class Reviewing(Struct):
    reviewing: str | None = None
    """What the player is waiting for. None once the day's plan is fixed."""
    progress: float = 1
    place: int | None = None


class NextItem(Struct):
    code: str | None
    """Its room. None once the day is done, or if it has not been begun."""


class Measure(Struct):
    title: str
    values: list[int]
    detail: str
    is_improving: bool
    verdict: str


class ThemeScore(Struct):
    title: str
    solved: int
    tried: int


class GameProgress(Struct):
    game: str
    measures: list[Measure]
    themes: list[ThemeScore]


class Improvement(Struct):
    days: str | None
    games: list[GameProgress]
    has_ungraded: bool
    words: dict[str, str]
