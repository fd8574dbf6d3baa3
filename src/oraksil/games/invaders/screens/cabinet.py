"""The whole machine: buttons and time go in, a picture comes out."""

import logging
from collections.abc import Callable, Sequence

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.live import LiveMatch
from oraksil.core.message import Message
from oraksil.games.invaders.levels import TICKS_PER_SECOND
from oraksil.games.invaders.screens.controls import Button, Controls
from oraksil.games.invaders.screens.game import GameScreen, PauseScreen
from oraksil.games.invaders.screens.high_scores import (
    HighScore,
    HighScoresScreen,
    qualifies,
    read_table,
)
from oraksil.games.invaders.screens.painter import Painter
from oraksil.games.invaders.screens.result import ResultScreen
from oraksil.games.invaders.screens.screen import Screen
from oraksil.games.invaders.screens.title import TitleScreen

log = logging.getLogger(__name__)

MOST_CATCH_UP = 6
"""Ticks. After a longer stall the game carries on from where it was, rather than leap ahead."""
ROUNDING = 1e-6


class Cabinet:
    screen: Screen

    def __init__(
        self,
        arcade: Arcade,
        live: LiveMatch,
        *,
        on_events: Callable[[Sequence[Message]], None] = lambda events: None,
        shows_effects: bool = False,
    ) -> None:
        self.on_events = on_events
        self.shows_effects = shows_effects
        self.arcade = arcade
        self.live = live
        """The match being played, or the one that Play will start."""
        self.controls = Controls()
        self.finished = False
        self._ticks_owed = 0.0
        if live.match.has_begun:
            self.show_game()
            self.pause()
        else:
            self.show_title()

    # What a front end calls.

    @property
    def wants_letters(self) -> bool:
        """Whether letter keys should be typed, rather than taken for buttons."""
        return isinstance(self.screen, ResultScreen) and self.screen.initials is not None

    @property
    def is_playing(self) -> bool:
        return isinstance(self.screen, GameScreen)

    @property
    def is_moving(self) -> bool:
        """While it is not, a front end may sleep until the next input."""
        return self.screen.is_moving or self.controls.is_repeating

    def point(self, x: int, y: int) -> None:
        self.screen.point(x, y)

    def click(self, x: int, y: int) -> None:
        self.screen.click(x, y)

    def press(self, button: Button) -> None:
        if self.controls.press(button):
            self.screen.press(button)

    def release(self, button: Button) -> None:
        self.controls.release(button)

    def type_letter(self, letter: str) -> None:
        if isinstance(self.screen, ResultScreen):
            self.screen.type_letter(letter)

    def release_all(self) -> None:
        """The keyboard has gone elsewhere, so nobody is steering."""
        self.controls.release_all()
        self.pause()

    def update(self, seconds: float) -> None:
        self._ticks_owed += seconds * TICKS_PER_SECOND
        ticks = int(self._ticks_owed + ROUNDING)
        self._ticks_owed -= ticks
        for _ in range(0 if self.finished else min(ticks, MOST_CATCH_UP)):
            self.screen.tick()
            for button in self.controls.tick():
                self.screen.press(button)

    def paint(self, painter: Painter) -> None:
        self.screen.paint(painter)

    def close(self) -> None:
        if self.finished:
            return
        self.finished = True
        match self.screen:
            case (GameScreen() as game) | PauseScreen(game=game):
                game.leave()
            case ResultScreen() as result:
                result.sign()

    # What the screens call.

    def show(self, screen: Screen) -> None:
        log.info("screen: invaders %s", screen.name)
        self.screen = screen
        self.controls.disarm()

    def show_title(self) -> None:
        self.show(TitleScreen(self))

    def show_game(self) -> None:
        self.show(GameScreen(self, best=self._table()[0].score))

    def pause(self) -> None:
        if isinstance(self.screen, GameScreen):
            self.live.save()
            self.show(PauseScreen(self, self.screen))

    def show_result(self) -> None:
        # Judged before saving, or the score would have to beat itself.
        asks_name = self.arcade.saving and qualifies(self.live.view()["score"], self._table())
        self.live.save()
        self.show(ResultScreen(self, asks_name=asks_name))

    def show_high_scores(self) -> None:
        self.show(HighScoresScreen(self, self._table()))

    def next_match(self) -> None:
        self.live = self.arcade.rematch(self.live)

    def _table(self) -> list[HighScore]:
        return read_table(self.arcade.store, self.live.game, self.live.match.options["mode"])
