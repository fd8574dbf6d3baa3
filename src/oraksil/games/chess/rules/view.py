"""What the players of chess may know, which is everything but a puzzle's solution."""

from typing import NotRequired, TypedDict

from oraksil.games.chess.lessons.progress import LessonView


class ClockView(TypedDict):
    left: dict[str, float]
    """In seconds, as the last action left them."""
    increment: float
    running: str | None


class PuzzleView(TypedDict):
    name: str
    rating: int
    solver: str
    misses: int
    mate_in: int | None


class RunView(TypedDict):
    solver: str
    mate_in: int | None
    marks: list[bool]
    """Whether each puzzle so far was solved."""
    solved: int
    puzzles: int


class View(TypedDict):
    fen: str
    moves: list[str]
    score: dict[str, float]
    result: str | None
    over: bool
    rules: str
    seats: dict[str, str]
    turn: str
    check: bool
    """Whether the king of the side to move is attacked."""
    start: str
    history: list[str]
    offer: str | None
    reason: str | None
    chess960: bool
    clock: ClockView | None
    puzzle: PuzzleView | None
    run: NotRequired[RunView]
    """Only in a run of puzzles, where `start` and `history` begin anew with each."""
    lesson: NotRequired[LessonView]
