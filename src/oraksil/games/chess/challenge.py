"""The day's puzzle."""

from collections.abc import Mapping, Sequence

from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.games.chess import puzzles
from oraksil.games.chess.rules.ruleset import Reason
from oraksil.games.chess.rules.view import View

SETTINGS: Sequence[Mapping[str, str]] = ()
_FIRST_PUZZLES = 500
"""Any that are added later must not change which one a date has."""
_FOR_EVERYONE = range(800, 1700)


def daily_options(seed: int) -> Options:
    fair = [each for each in puzzles.built_in()[:_FIRST_PUZZLES] if each.rating in _FOR_EVERYONE]
    return puzzles.options_for(Rng(seed, "puzzle").choice(fair))


def marks(view: View) -> Sequence[str]:
    assert view["puzzle"]
    return ["🟥" * view["puzzle"]["misses"] + "🟩" * (view["reason"] == Reason.SOLVED)]
