"""The cabinet in a terminal."""

import os

# blessed reads this as it is imported. It would wait five seconds for each question ignored.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

from oraksil.games.invaders.terminal.playing import play
from oraksil.games.invaders.terminal.watching import watch

__all__ = ["play", "watch"]
