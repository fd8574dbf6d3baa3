"""The cabinet in a terminal."""

from oraksil.games.invaders.terminal.playing import play
from oraksil.games.invaders.terminal.watching import watch

__all__ = ["play", "watch"]
