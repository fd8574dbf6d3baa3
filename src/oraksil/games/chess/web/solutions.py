"""Solutions as the pages draw them, once a run of puzzles is over for everyone."""

from typing import Any

from oraksil.core.replay import Replay
from oraksil.games.chess.rules import ChessRules, run, solving
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.state import State
from oraksil.games.chess.web.plies import ply_json


def solution_json(puzzle: State) -> dict[str, Any]:
    """The position as it stands, and the moves that solve it from there."""
    view, first = ChessRules().view(solving.played_out(puzzle)), len(puzzle.history)
    sheet = Scoresheet(view)
    return {
        "ply": ply_json(sheet, first),
        "moves": view["history"][first:],
        "line": sheet.line_after(first),
    }


def run_overview_json(replay: Replay) -> dict[str, object]:
    """The move that was tried in each step's position, with the solution if it was a miss."""
    actions = []
    for step in range(1, replay.length + 1):
        replay.seek(step)
        actions.append(replay.last_action)
    tries = [
        {
            "move": each.move,
            "puzzle": each.number,
            "solution": solution_json(each.before) if each.is_miss else None,
        }
        for each in run.tries_in(replay.options["puzzle_run"], actions)
    ]
    return {"tries": tries}
