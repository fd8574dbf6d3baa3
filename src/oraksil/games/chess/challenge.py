"""The day's puzzle."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from oraksil.core.options import Options
from oraksil.core.puzzle import Puzzle, read_puzzles
from oraksil.core.rng import Rng
from oraksil.games.chess import puzzles
from oraksil.games.chess.rules.ruleset import Reason
from oraksil.games.chess.rules.view import View

SETTINGS: Sequence[Mapping[str, str]] = ()


def daily_options(seed: int) -> Options:
    return puzzles.options_for(Rng(seed, "puzzle").choice(_daily_puzzles()))


@cache
def _daily_puzzles() -> Sequence[Puzzle]:
    """Never edit this file. A date picks by place in it, and its match holds the whole line.

    So these copies keep the ratings that they first had, whatever becomes of `puzzles.txt`.
    """
    return read_puzzles(";".join((files(puzzles) / "daily.txt").read_text("utf-8").splitlines()))


def marks(view: View) -> Sequence[str]:
    assert view["puzzle"]
    return ["🟥" * view["puzzle"]["misses"] + "🟩" * (view["reason"] == Reason.SOLVED)]
