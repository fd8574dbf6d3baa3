"""A review by our own engine, with nothing kept. `coach` does the work.

Only `review` is used here. The rest was released, and is kept for outside programs.
"""

from typing import NamedTuple

from oraksil.core.bot import Review
from oraksil.core.contents import Progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.games.chess.bot.engine.thinking import Line
from oraksil.games.chess.coach import examine, study_of
from oraksil.games.chess.coach.chances import KINDS, chance
from oraksil.games.chess.rules.seats import COMPUTER
from oraksil.games.chess.rules.view import View

MOST_REMARKS = 5
MISTAKE, BLUNDER = KINDS["mistake"] / 50, KINDS["blunder"] / 50
"""What a move lost, on the curve's scale from -1 to 1."""


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    return study_of(log, view, COMPUTER, examine(view, COMPUTER, progress)).review


def standing(score: int) -> float:
    """
    >>> [round(standing(score), 1) for score in (0, 100, -900)]
    [0.0, 0.2, -0.9]
    """
    return chance(score) / 50 - 1


class Mistake(NamedTuple):
    cost: float
    ply: int
    best: Line
    played: Line


class Reviewer:
    """For a program that has a view, and no match."""

    def __init__(self, view: View, progress: Progress) -> None:
        log = MatchLog("chess", {}, 0, tuple(view["history"]), True, view["over"], None)
        self._analysis = study_of(log, view, COMPUTER, examine(view, COMPUTER, progress))

    def white_standing(self, ply: int) -> float:
        return self._analysis.comments[ply].standing

    def worst_mistakes(self) -> list[Mistake]:
        """In the order of play."""
        lines = self._analysis.lines
        mistakes = [
            Mistake(cost, ply, lines[ply - 1], lines[ply]._replace(score=fault.after))
            for ply, fault in self._analysis.faults.items()
            if (cost := standing(fault.before) - standing(fault.after)) >= MISTAKE
        ]
        return sorted(sorted(mistakes)[-MOST_REMARKS:], key=lambda mistake: mistake.ply)

    def describe(self, mistake: Mistake) -> Message:
        return self._analysis.remark(mistake.ply)
