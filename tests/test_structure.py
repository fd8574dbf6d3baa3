"""The shape of the source: one layout for all games, no import circles, and types that bite."""

import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

import grimp
import pytest

from oraksil import registry

ROOT = Path(__file__).parents[1]
PARTS = {"console", "terminal", "window", "bot", "review", "files", "web", "challenge"}
PARTS |= {"coach", "puzzles", "learning", "party", "lessons"}
LAYOUT = {"__init__", "parts", "rules", "setup", "screens", "commands", "book", "starter", *PARTS}
LAYOUT |= {"opponents", "tactics"}


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_game_has_the_usual_layout_and_lists_every_part(game):
    folder = ROOT / "src" / "oraksil" / "games" / game
    found = {path.stem for path in folder.glob("*.py")}
    assert len(found) <= 10
    found |= {path.parent.name for path in folder.glob("*/__init__.py")}
    assert found <= LAYOUT
    listed = vars(import_module(f"oraksil.games.{game}.parts").PARTS)
    assert {name for name in PARTS if listed.get(name)} == found & PARTS


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_typed_options_are_the_declared_ones(game):
    typed = import_module(f"oraksil.games.{game}.rules.options").typed
    fields = get_type_hints(get_type_hints(typed)["return"])
    assert set(fields) == {option.name for option in registry.load(game).options}


def test_there_is_no_import_circle_even_for_types():
    graph = grimp.build_graph("oraksil", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


SLIPS = [
    ("games/invaders/bot/__init__.py", "class GameBot(", "class Bots(", "games/invaders/parts.py"),
    (
        "games/chess/window/__init__.py",
        "FRect, options: Options)",
        "FRect)",
        "games/chess/parts.py",
    ),
    ("window/screens/setup.py", "(canvas, preview, options)", "(canvas, preview)", ""),
    ("games/baseball/console.py", 'view["digits"]', 'view["digit"]', ""),
    ("games/invaders/screens/cabinet.py", 'view["score"]', 'view["scroe"]', ""),
    ("games/invaders/rules/__init__.py", 'chosen["level"]', 'chosen["levle"]', ""),
]


@pytest.mark.slow
def test_mypy_catches_a_slip_in_a_part_a_view_or_an_option(tmp_path):
    source = shutil.copytree(ROOT / "src" / "oraksil", tmp_path / "src" / "oraksil")
    if (cache := ROOT / ".mypy_cache").exists():  # It spares checking the libraries again.
        shutil.copytree(cache, tmp_path / cache.name)
    for file, right, wrong, _ in SLIPS:
        text = (source / file).read_text("utf-8")
        assert right in text
        (source / file).write_text(text.replace(right, wrong), "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "src"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    blamed = {line.partition(":")[0] for line in said.splitlines() if ": error:" in line}
    expected = {where or file for file, _, _, where in SLIPS}
    assert {Path(file).relative_to("src/oraksil").as_posix() for file in blamed} == expected
