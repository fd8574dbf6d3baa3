"""The lessons and their exercises. The learner always plays White.

A stored lesson holds only its name and its moves. So an exercise's position and aim must stay as
they are: to change one, give its lesson a new name.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Aim(Enum):
    VISIT = auto()
    """Land on every goal, in any order. Black does not move."""
    ANSWER = auto()
    """Play the exercise's `answer`."""
    CHECK = auto()
    """With a piece that cannot then be captured."""
    ESCAPE = auto()
    MATE = auto()
    STALEMATE = auto()
    CASTLE = auto()
    EN_PASSANT = auto()
    QUEEN_MATE = auto()
    """In any number of moves, against a king that defends itself."""


class Exercise(NamedTuple):
    """Its words are `chess.lessons.LESSON.NUMBER.task` and `.done`, counting from 1."""

    aim: Aim
    fen: str
    goals: str = ""
    """The squares that are marked."""
    arrows: str = ""
    """Moves that are drawn until the first one is made."""
    only: str = ""
    """The letter of the one piece that may be moved."""
    lead_in: str = ""
    """Black's move, which sets the scene."""
    answer: str = ""


class Lesson(NamedTuple):
    emblem: str
    """The letter of the piece that stands for it in a list."""
    exercises: Sequence[Exercise]


def _lesson(emblem: str, *exercises: Exercise) -> Lesson:
    return Lesson(emblem, exercises)


LESSONS = {
    "rook": _lesson(
        "R",
        Exercise(Aim.VISIT, "8/8/8/8/8/8/3R4/8", "d7", "d2d7"),
        Exercise(Aim.VISIT, "8/8/8/8/8/8/1R6/8", "b6 g6 g3"),
        Exercise(Aim.VISIT, "8/8/8/8/3P4/8/3R4/8", "d7", only="R"),
        Exercise(Aim.VISIT, "8/8/2n3b1/8/8/6p1/2R5/8", "c6 g6 g3"),
    ),
    "bishop": _lesson(
        "B",
        Exercise(Aim.VISIT, "8/8/8/8/8/8/8/2B5", "g5", "c1g5"),
        Exercise(Aim.VISIT, "8/8/8/8/8/8/8/2B2B2", "e3 b6 c4 g8"),
        Exercise(Aim.VISIT, "8/8/5r2/8/7p/8/1B6/4n3", "f6 h4 e1"),
    ),
    "queen": _lesson(
        "Q",
        Exercise(Aim.VISIT, "8/8/8/8/8/8/8/3Q4", "d5 g8", "d1d5 d5g8"),
        Exercise(Aim.VISIT, "8/8/8/8/8/8/1Q6/8", "g7 c7 c4 f1"),
        Exercise(Aim.VISIT, "1n6/6p1/8/1r6/8/6b1/4Q3/8", "b5 b8 g3 g7"),
    ),
    "king": _lesson(
        "K",
        Exercise(Aim.VISIT, "8/8/8/8/8/8/4K3/8", "e3 f4", "e2e3 e3f4"),
        Exercise(Aim.VISIT, "8/8/8/3p4/8/2n5/2K5/8", "c3 d5"),
        Exercise(Aim.VISIT, "8/8/1b6/6n1/8/8/4K3/8", "e5"),
    ),
    "knight": _lesson(
        "N",
        Exercise(Aim.VISIT, "8/8/8/8/8/3N4/8/8", "e5", "d3d5 d5e5"),
        Exercise(Aim.VISIT, "8/8/8/8/8/8/8/6N1", "f3 d4 b5"),
        Exercise(Aim.VISIT, "8/8/8/8/8/8/PPPP4/RNB5", "c3 e4", only="N"),
        Exercise(Aim.VISIT, "8/6r1/8/5b2/8/4p3/2N5/8", "e3 f5 g7"),
    ),
    "pawn": _lesson(
        "P",
        Exercise(Aim.VISIT, "8/8/8/8/8/4P3/8/8", "e5", "e3e4 e4e5"),
        Exercise(Aim.ANSWER, "8/8/8/8/8/8/3P4/8", "d4", "d2d4", answer="d2d4"),
        Exercise(Aim.VISIT, "8/8/8/3np3/4P3/8/8/8", "d5"),
        Exercise(Aim.VISIT, "8/8/3r4/2b5/8/8/1P6/8", "c5 d6"),
    ),
    "promotion": _lesson(
        "P",
        Exercise(Aim.VISIT, "8/8/4P3/8/8/8/8/8", "e8"),
        Exercise(Aim.VISIT, "1nr5/1P6/8/8/8/8/8/8", "c8"),
        Exercise(Aim.ANSWER, "8/3q1P1k/8/8/8/8/8/K7", "f8", answer="f7f8n"),
    ),
    "check": _lesson(
        "k",
        Exercise(Aim.CHECK, "4k3/8/8/8/8/8/8/R5K1", arrows="a1e1"),
        Exercise(Aim.CHECK, "4k3/4pp2/8/8/8/8/8/5BK1"),
        Exercise(Aim.CHECK, "6k1/5ppp/8/3N4/8/8/8/6K1"),
    ),
    "escape": _lesson(
        "K",
        Exercise(Aim.ESCAPE, "r5k1/8/8/8/8/8/8/4K3 b", lead_in="a8e8"),
        Exercise(Aim.ESCAPE, "5bk1/8/8/8/8/8/1PP1PP2/3RKB2 b", lead_in="f8b4"),
        Exercise(Aim.ESCAPE, "6k1/8/8/8/6n1/4B3/6PP/6RK b", lead_in="g4f2"),
        Exercise(Aim.ESCAPE, "r5k1/8/8/4B3/8/8/5PPP/6K1 b", lead_in="a8a1"),
    ),
    "checkmate": _lesson(
        "k",
        Exercise(Aim.MATE, "1k6/ppp5/8/8/8/8/8/4R1K1", arrows="e1e8"),
        Exercise(Aim.MATE, "7k/R7/8/8/8/8/1R6/6K1"),
        Exercise(Aim.MATE, "4k3/8/4K3/8/7Q/8/8/8"),
        Exercise(Aim.MATE, "5rk1/5pp1/8/7Q/8/3B4/8/6K1"),
    ),
    "stalemate": _lesson(
        "k",
        Exercise(Aim.STALEMATE, "k7/8/8/8/8/8/2Q5/6K1", "c7", "c2c7"),
        Exercise(Aim.MATE, "7k/5K2/8/8/8/8/8/1Q6"),
        Exercise(Aim.MATE, "7k/5p2/7K/8/8/8/Q7/8"),
    ),
    "castling": _lesson(
        "R",
        Exercise(Aim.CASTLE, "4k3/8/8/8/8/8/5PPP/4K2R w K", "g1", "e1g1"),
        Exercise(Aim.CASTLE, "4k3/8/8/8/8/8/PPP5/R3K3 w Q", "c1"),
        Exercise(Aim.CASTLE, "4k3/8/8/8/8/8/PPP2PPP/RN2K2R w KQ"),
        Exercise(Aim.CASTLE, "4kr2/8/8/8/8/8/PPP3PP/R3K2R w KQ"),
        Exercise(Aim.CASTLE, "4k3/8/8/8/8/8/PPP2PPP/R3K2R w K"),
        Exercise(Aim.ESCAPE, "r5k1/8/8/8/8/8/5PPP/3BK2R b K", lead_in="a8e8"),
    ),
    "en-passant": _lesson(
        "p",
        Exercise(Aim.EN_PASSANT, "4k3/3p4/8/4P3/8/8/8/4K3 b", "d6", "e5d6", lead_in="d7d5"),
        Exercise(Aim.EN_PASSANT, "4k3/2p5/8/1P6/8/8/8/4K3 b", lead_in="c7c5"),
        Exercise(Aim.EN_PASSANT, "4k3/5p2/8/3pP3/8/8/8/4K3 b", lead_in="f7f5"),
    ),
    "queen-mate": _lesson(
        "Q",
        Exercise(Aim.ANSWER, "8/8/5k2/8/8/8/8/K3Q3", "e4", answer="e1e4"),
        Exercise(Aim.QUEEN_MATE, "7k/4Q3/8/8/5K2/8/8/8"),
        Exercise(Aim.QUEEN_MATE, "8/8/8/4k3/8/8/8/3QK3"),
    ),
}
