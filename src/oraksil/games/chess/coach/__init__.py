"""The coach. `judges` ask an engine, `examination` finds mistakes, and `analysis` tells them."""

from oraksil.core.coach import Findings
from oraksil.core.match import MatchLog
from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.coach.examination import examine
from oraksil.games.chess.coach.judges import engine_for
from oraksil.games.chess.rules.view import View

__all__ = ["METHOD", "engine_for", "examine", "study_of"]

METHOD = "2"


def study_of(log: MatchLog, view: View, engine: str, findings: Findings) -> Analysis:
    try:
        return Analysis(log, view, engine, findings)
    except (LookupError, TypeError, AttributeError, ArithmeticError) as damage:
        raise ValueError(damage) from damage
