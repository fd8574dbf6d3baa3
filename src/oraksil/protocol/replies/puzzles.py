"""What the routes for puzzles answer."""

from msgspec import Struct


class PuzzleTheme(Struct):
    name: str
    title: str
    about: str | None
    tried: int
    solved: int
    """At the first try, with no miss and no help."""
    summary: str


class PuzzleThemes(Struct):
    progress: str | None
    themes: list[PuzzleTheme]
