"""Puzzles. One is played as a match with one seat, whose `puzzle` option sets it."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options, never

_WRITTEN = r"([!-:<-~]{1,40}) ([0-9]{1,4}) ([ -:<-~]+)"


class Puzzle(NamedTuple):
    name: str
    rating: int
    """A solver of this rating has an even chance. With 0, it is a player's own mistake."""
    task: str
    """The position and its solution, in the game's own notation."""

    def __str__(self) -> str:
        return f"{self.name} {self.rating} {self.task}"


def read_puzzles(text: str) -> list[Puzzle]:
    """The first is the one to solve, and the others wait their turn.

    >>> read_puzzles("a 900 this;b 0 that")[1]
    Puzzle(name='b', rating=0, task='that')
    """
    found = [re.fullmatch(_WRITTEN, each) for each in text.split(";")]
    if not all(found):
        raise Refusal("option", "puzzles.bad")
    return [Puzzle(each[1], int(each[2]), each[3]) for each in found if each]


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    return ";".join(map(str, puzzles))


def puzzle_in(options: Options) -> Puzzle | None:
    return read_puzzles(options["puzzle"])[0] if options.get("puzzle") else None


def _checked(text: str) -> str:
    return write_puzzles(read_puzzles(text))


PUZZLE_OPTION = Option("puzzle", None, convert=_checked, asked=never, is_flag=False, once=True)
THEME_OPTION = Option("puzzle_theme", None, asked=never, is_flag=False, once=True)
"""The theme that the player picked. In a game that declares it, the next puzzle keeps it."""


class PuzzlesPart(Protocol):
    """A game's `puzzles` module. The score of a puzzle's result is its number of wrong moves.

    It may also have `has_missed(view)`, so that a wrong move counts before the puzzle is over.
    With a quick `themes_of(puzzle)`, puzzles can be picked by theme. The words `GAME.theme.NAME`
    name each theme, and `GAME.theme.NAME.about` may explain it. `THEMES` may give their order.
    """

    def built_in(self) -> Sequence[Puzzle]: ...

    def options_for(self, puzzle: Puzzle, /) -> Options: ...
