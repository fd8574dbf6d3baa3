"""Lessons for someone who has never played. One is a match with one seat, set by its `lesson`."""

from collections.abc import Mapping, Sequence
from typing import Protocol

NEXT, AGAIN = "next", "again"
"""The actions that go on from an exercise, and that begin it anew."""
FIRST_GAME = "first-game"
"""It is listed after the last lesson, but is an ordinary match."""


class LessonsPart(Protocol):
    """A game's `lessons` package. Its words are those under `GAME.lessons`.

    Its `window` module has the `GameTable` that shows a lesson.
    """

    def names(self) -> Sequence[str]:
        """In the order in which they are taught."""

    def options_for(self, name: str, /) -> Mapping[str, str]:
        """As they would be typed, for a lesson or for `FIRST_GAME`."""

    def picture_of(self, name: str, /) -> str:
        """As SVG, for a lesson or for `FIRST_GAME`."""


def name_after(names: Sequence[str], name: str) -> str:
    """
    >>> [name_after(["rook", "king"], name) for name in ("rook", "king")]
    ['king', 'first-game']
    """
    return [*names, FIRST_GAME][names.index(name) + 1]
