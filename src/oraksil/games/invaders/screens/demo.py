"""The autopilot's game, shown at an idle title. It is no match, so nothing can store it."""

from oraksil.games.invaders.bot.autopilot import steer_all
from oraksil.games.invaders.rules import MODES
from oraksil.games.invaders.rules.view import view_of
from oraksil.games.invaders.screens.field import paint_field
from oraksil.games.invaders.screens.painter import Painter


class Demo:
    def __init__(self, mode: str, players: int) -> None:
        self._mode, self._players = mode, players
        self._start(seed=0)

    def tick(self) -> None:
        self._game.tick(steer_all(self.view))
        self._game.take_events()
        self._skip_countdown()
        if self._game.over:
            self._start(self._game.seed + 1)

    def paint(self, painter: Painter) -> None:
        paint_field(painter, self.view)

    def _start(self, seed: int) -> None:
        self._game = MODES[self._mode](seed, players=self._players)
        self._skip_countdown()

    def _skip_countdown(self) -> None:
        while self._game.phase == "countdown":
            self._game.tick(())
        self.view = view_of(self._game)
