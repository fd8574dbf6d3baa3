"""The whole machine: buttons and time go in, a picture comes out."""

import logging
from collections.abc import Callable, Sequence

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players.standings import team_name
from oraksil.arcade.room import Room
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Message
from oraksil.games.invaders.rules.options import Category, typed
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.controls import TEAM_TRIGGERS, Button, ControlPanel
from oraksil.games.invaders.screens.game import GameScreen, PauseScreen
from oraksil.games.invaders.screens.high_scores import (
    HighScore,
    HighScoresScreen,
    qualifies,
    read_table,
)
from oraksil.games.invaders.screens.painter import Painter
from oraksil.games.invaders.screens.result import ResultScreen
from oraksil.games.invaders.screens.screen import CabinetScreen
from oraksil.games.invaders.screens.title import TitleScreen

log = logging.getLogger(__name__)

MOST_CATCH_UP = 6
"""Ticks. After a longer stall the game carries on from where it was, rather than leap ahead."""
ROUNDING = 1e-6


class Cabinet:
    screen: CabinetScreen

    def __init__(
        self,
        arcade: Arcade,
        live: Room,
        *,
        on_events: Callable[[Sequence[Message]], None] = lambda events: None,
        shows_effects: bool = False,
        tip: str = "",
        other_keys: str = "controls.pause",
    ) -> None:
        self.tip = tip
        """The key of a line that the front end adds to the title."""
        self.other_keys = other_keys
        """The key of the title's line on the keys that do not steer."""
        self.on_events = on_events
        self.shows_effects = shows_effects
        self.arcade = arcade
        self.live = live
        """The match being played, or the one that Play will start."""
        self.mode, self.players = (
            typed(live.match.options)["mode"],
            typed(live.match.options)["players"],
        )
        is_team = self.players > 1
        self.seats = [
            ControlPanel(TEAM_TRIGGERS) if is_team else ControlPanel() for _ in range(self.players)
        ]
        self.controls = self.seats[0]
        """The first player's controls, which the mouse works too."""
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
        return self.screen.is_moving or any(seat.is_repeating for seat in self.seats)

    def point(self, x: int, y: int) -> None:
        self.screen.point(x, y)

    def click(self, x: int, y: int) -> None:
        self.screen.click(x, y)

    def press(self, button: Button, seat: int = 0) -> None:
        if self.seats[seat].press(button):
            self.screen.press(button)

    def release(self, button: Button, seat: int = 0) -> None:
        self.seats[seat].release(button)

    def type_letter(self, letter: str) -> None:
        if isinstance(self.screen, ResultScreen):
            self.screen.type_letter(letter)

    def release_all(self) -> None:
        """The keyboard has gone elsewhere, so nobody is steering."""
        for seat in self.seats:
            seat.release_all()
        self.pause()

    def update(self, seconds: float) -> None:
        self._ticks_owed += seconds * TICKS_PER_SECOND
        ticks = int(self._ticks_owed + ROUNDING)
        self._ticks_owed -= ticks
        for _ in range(0 if self.finished else min(ticks, MOST_CATCH_UP)):
            self.screen.tick()
            for seat in self.seats:
                for button in seat.tick():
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

    def show(self, screen: CabinetScreen) -> None:
        log.info("screen: invaders %s", screen.name)
        self.screen = screen
        self.disarm()

    def disarm(self) -> None:
        for seat in self.seats:
            seat.disarm()

    @property
    def category(self) -> str:
        return Category.of(self.live.match.options).key

    @property
    def view(self) -> View:
        view: View = self.live.view()
        return view

    def show_title(self, news: Message | None = None) -> None:
        self.show(TitleScreen(self, news))

    def show_game(self) -> None:
        self.show(GameScreen(self, best=max((entry.score for entry in self._table()), default=0)))

    def pause(self) -> None:
        if isinstance(self.screen, GameScreen):
            self.live.save()
            self.show(PauseScreen(self, self.screen))

    def show_result(self) -> None:
        # Judged before saving, or the score would have to beat itself.
        asks_name = self.arcade.saving and qualifies(self.view["score"], self._table())
        self.live.save()
        self.show(ResultScreen(self, asks_name=asks_name and not team_name(self.live.seating)))

    def show_high_scores(self) -> None:
        self.show(HighScoresScreen(self, self._table()))

    def next_match(self) -> None:
        self.live = self.arcade.rematch(self.live)

    def _table(self) -> list[HighScore]:
        return read_table(self.arcade.store, self.live.game, self.category)
