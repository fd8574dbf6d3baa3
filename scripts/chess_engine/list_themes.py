"""Writes `themes.txt` beside our puzzles. Run it whenever they, or the tactics' detectors, change.

python -m scripts.chess_engine.list_themes
"""

import zlib
from pathlib import Path

from oraksil.core.puzzle import Puzzle
from oraksil.games.chess import puzzles
from oraksil.games.chess.puzzles.themes import themes_in

PATH = Path(puzzles.__file__).with_name("themes.txt")


def heading() -> str:
    """Its checksum lets a test see that the puzzles have changed, without playing them through."""
    tasks = "\n".join(f"{each.name} {each.task}" for each in puzzles.built_in())
    return f"# By scripts/chess_engine/list_themes.py, for puzzles {zlib.crc32(tasks.encode()):08x}"


def line_of(puzzle: Puzzle) -> str:
    return " ".join([puzzle.name, *themes_in(puzzle.task)])


if __name__ == "__main__":
    lines = [heading(), *map(line_of, puzzles.built_in())]
    PATH.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
