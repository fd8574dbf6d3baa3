"""Keeps released import paths working after their modules have moved.

`oraksil.games.chess.board` and `oraksil.games.chess.rules.board` are one module, so a class is
the same class under both names. New code uses the new paths.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_GAMES = "oraksil.games."


def _into(package: str, names: str) -> dict[str, str]:
    game = package.partition(".")[0]
    return {f"{game}.{name}": f"{package}.{name}" for name in names.split()}


MODULES = {
    **_into("baseball.rules", "digits duel view"),
    **_into("baseball.bot", "solver splitting"),
    **_into("baseball.window", "keypad scoreboard"),
    "baseball.duel_window": "baseball.window.duel",
    **_into("bridge.rules", "mapfile track view walks"),
    **_into("bridge.setup", "generator library"),
    **_into("bridge.bot", "planner"),
    **_into("bridge.console", "textboard"),
    **_into("bridge.window", "art landscape panels timeline"),
    **_into("chess.rules", "board events fen move movement notation piece ruleset san score"),
    **_into("chess.rules", "scoresheet seats situation square"),
    **_into("chess.setup", "seat_options tags"),
    **_into("chess.bot", "engine outside"),
    **_into("chess.files", "pgn_reader pgn_tokens pgn_writer"),
    **_into("chess.commands", "uci"),
    **_into("chess.console", "diagram"),
    **_into("chess.window", "grid hand move_list name_card side_panel slide"),
    **_into("invaders.rules", "actions formation levels plus ship simulation view"),
    **_into("invaders.bot", "autopilot"),
    **_into("invaders.screens", "sprites"),
    **_into("invaders.window", "canvas_painter scenery sounds"),
}
"""From each old path to the new one, both below `oraksil.games`. A package takes its modules."""


def _new_path(name: str) -> str | None:
    parts = name.removeprefix(_GAMES).split(".")
    moved = name.startswith(_GAMES) and MODULES.get(".".join(parts[:2]))
    return ".".join([_GAMES + moved, *parts[2:]]) if moved else None


class _Finder:
    """Python asks this first, whenever it imports a module."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _new_path(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever stands in `sys.modules` once this has returned.
        sys.modules[module.__name__] = import_module(str(_new_path(module.__name__)))


def install() -> None:
    sys.meta_path.insert(0, _Finder())
