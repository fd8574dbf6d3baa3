"""How a lesson stands: in the state of its match, and in the view."""

from typing import Literal, NamedTuple, TypedDict

from oraksil.games.chess.lessons.course import LESSONS, Exercise
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.square import Square

Phase = Literal["asking", "missed", "done"]
"""After a miss or a success, the move stays on the board until the learner goes on."""


class Objection(NamedTuple):
    """Why a move is not allowed, or does not do what was asked."""

    key: str
    """Of its words, under `chess.lessons.why`."""
    piece: str = "p"
    """The letter of the kind of piece that they name."""
    square: str = ""
    arrow: str = ""
    """The move or the attack that they speak of."""


class Progress(NamedTuple):
    name: str
    number: int
    """The exercise's, counted from 1."""
    goals: tuple[Square, ...]
    """Those that are left."""
    phase: Phase = "asking"
    last_move: Move | None = None
    objection: Objection | None = None
    before_miss: Board | None = None

    @property
    def exercise(self) -> Exercise:
        return LESSONS[self.name].exercises[self.number - 1]


class LessonView(TypedDict):
    name: str
    number: int
    exercises: int
    phase: Phase
    goals: list[str]
    last_move: str | None
    arrows: list[str]
    """Those that show the way."""
    threats: list[str]
    """Arrows that show a check, or what is wrong with a move."""
    objection: dict[str, str] | None
