"""Bridge in the window."""

from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.window.race import RaceTable
from oraksil.games.bridge.window.turns import TurnsTable, draw_picture
from oraksil.window.table import Host, Table

__all__ = ["GameTable", "draw_picture"]


def GameTable(host: Host, view: View) -> Table[View]:  # noqa: N802
    return RaceTable(host, view) if "race" in view else TurnsTable(host, view)
