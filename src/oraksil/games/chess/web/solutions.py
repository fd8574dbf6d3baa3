"""A puzzle's solution, as the pages draw it once a run is over for everyone."""

from typing import Any

from oraksil.games.chess.rules import ChessRules, solving
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.state import State
from oraksil.games.chess.web.plies import ply_json


def solution_json(puzzle: State) -> dict[str, Any]:
    """The position as it was set, and the moves that solve it."""
    view, first = ChessRules().view(solving.played_out(puzzle)), len(puzzle.history)
    sheet = Scoresheet(view)
    return {
        "ply": ply_json(sheet, first),
        "moves": view["history"][first:],
        "line": sheet.line_after(first),
    }
