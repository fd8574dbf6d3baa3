"""Deduction drills, which `scripts/baseball_drills.py` has drawn from a seed."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from oraksil.core.options import Options
from oraksil.core.puzzle import Puzzle, read_puzzles
from oraksil.games.baseball.rules.drill import read_task
from oraksil.games.baseball.rules.view import View


@cache
def built_in() -> Sequence[Puzzle]:
    lines = Path(__file__).with_name("drills.txt").read_text("utf-8").splitlines()
    return read_puzzles(";".join(lines))


def options_for(puzzle: Puzzle) -> Options:
    [(guess, _), *_] = read_task(puzzle.task)
    return {"digits": len(guess), "mode": "solo", "puzzle": str(puzzle)}


def has_missed(view: View) -> bool:
    return "drill" in view and bool(view["drill"]["misses"])
