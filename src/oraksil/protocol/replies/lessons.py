"""Answers about a game's lessons."""

from msgspec import Struct


class LessonCard(Struct):
    name: str
    title: str
    about: str
    picture: str
    """As SVG."""
    is_done: bool


class LessonList(Struct):
    lessons: list[LessonCard]
    """The last is the first game, which is never marked as done."""
    next: str
    progress: str
    is_recommended: bool
    """Whether the caller has never played the game here, and has lessons left."""
