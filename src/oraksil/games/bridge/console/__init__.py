"""Bridge in the console."""

from oraksil.games.bridge.console.race import RaceScreen as Screen
from oraksil.games.bridge.console.turns import show_map, summary

__all__ = ["Screen", "show_map", "summary"]
