"""Our own puzzles, which `scripts/chess_engine/mine_puzzles.py` has found in engines' games."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from oraksil.core.options import Options
from oraksil.core.puzzle import Puzzle, read_puzzles
from oraksil.games.chess.puzzles.themes import THEMES as THEMES
from oraksil.games.chess.puzzles.themes import themes_in
from oraksil.games.chess.rules.view import View


@cache
def built_in() -> Sequence[Puzzle]:
    """The day's puzzle is picked by its place in the file, so only append to it."""
    lines = (Path(__file__).parent / "puzzles.txt").read_text("utf-8").splitlines()
    return read_puzzles(";".join(lines))


def options_for(puzzle: Puzzle) -> Options:
    return {"rules": "standard", "puzzle": str(puzzle)}


def has_missed(view: View) -> bool:
    return bool(view["puzzle"] and view["puzzle"]["misses"])


def themes_of(puzzle: Puzzle) -> Sequence[str]:
    listed = _listed_themes().get(puzzle.task)
    return themes_in(puzzle.task) if listed is None else listed


@cache
def _listed_themes() -> dict[str, list[str]]:
    """By task, since an imported puzzle may have the name of one of ours."""
    _heading, *lines = Path(__file__).with_name("themes.txt").read_text("utf-8").splitlines()
    by_name = {name: themes for name, *themes in map(str.split, lines)}
    return {each.task: by_name[each.name] for each in built_in() if each.name in by_name}
