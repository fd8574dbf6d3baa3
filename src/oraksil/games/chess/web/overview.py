"""The moves that a replay lists: those to come as well as those that have been played."""

from oraksil.core.replay import Replay
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import sits_as_black
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.web.annotations import annotations_of
from oraksil.games.chess.web.plies import ply_json

_REACH = 400
"""The steps to each side. A longer game's list moves along with the replay."""


def overview_json(replay: Replay, around: int) -> dict[str, object]:
    """Each ply has the `step` that brings it. An offer is a step that brings none."""
    steps: dict[int, int] = {}
    for step in range(max(0, around - _REACH), min(around + _REACH, replay.length) + 1):
        replay.seek(step)
        view: View = replay.view()
        latest = len(view["history"])
        first_new = next(reversed(steps)) + 1 if steps else latest if step else 0
        steps |= dict.fromkeys(range(first_new, latest + 1), step)
    sheet = Scoresheet(view)
    notes = annotations_of(replay.options, view, sheet)
    return {
        "first": min(steps),
        "plies": [
            {**ply_json(sheet, ply), "step": step, "notes": notes.get(ply)}
            for ply, step in steps.items()
        ],
        "has_notes": any(each.comments or each.variations for each in notes.values()),
        "is_black_below": sits_as_black(view["seats"]),
    }
