"""The day's secret has four digits."""

from collections.abc import Sequence

from oraksil.core.options import Options
from oraksil.games.baseball.rules.view import View

SETTINGS = tuple({"mode": "solo", "digits": digits} for digits in "345")
_MOST_LINES = 12


def daily_options(seed: int) -> Options:
    return {"mode": "solo", "digits": 4}


def marks(view: View) -> Sequence[str]:
    """Each try's lamps. They tell neither its digits, nor which of those was the strike."""
    lines = [
        ("🟡" * clue["strikes"] + "🟢" * clue["balls"]).ljust(view["digits"], "⚪")
        for clue in view["guesses"]
    ]
    return lines if len(lines) <= _MOST_LINES else ["⋯", *lines[1 - _MOST_LINES :]]
