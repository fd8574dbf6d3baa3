"""What the coach tells a solver, in a form that every front end can draw."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from oraksil.core.message import Message
from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.view import View

Colour = Literal["green", "blue", "red"]
"""For a good move, for a forced answer, and for a threat."""


class Mark(NamedTuple):
    """An arrow, or a ring if it begins and ends on one square."""

    colour: Colour
    origin: Square
    target: Square


class Refutation(NamedTuple):
    message: Message
    plies: Sequence[Ply]
    """The wrong move, and the reply if there is one."""
    marks: Sequence[Mark]
    """For the board after the last of them."""


class Idea(NamedTuple):
    themes: Sequence[Message]
    message: Message
    ply: int
    """The marks belong on the board after this ply, where the solver was first to move."""
    marks: Sequence[Mark]


class Explanation(NamedTuple):
    refutation: Refutation | None = None
    idea: Idea | None = None


def miss_in(events: Sequence[Message]) -> Message | None:
    """The event of a wrong move in a puzzle. A run of puzzles has none."""
    keys = "chess.puzzle.wrong", "chess.puzzle.shown"
    return next((each for each in events if each.key in keys and "move" in each.details), None)


def has_explanation(events: Sequence[Message], view: View) -> bool:
    return bool(view.get("puzzle") and (view["over"] or miss_in(events)))
