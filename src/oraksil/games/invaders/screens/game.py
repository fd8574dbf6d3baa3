"""The game itself, and the pause that interrupts it."""

import logging
from collections.abc import Callable, Mapping

from oraksil.arcade.ending import where_it_went
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.games.invaders.rules.actions import Action, Keys
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.banners import BANNER, paint_announcement, paint_banner
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.effects import Effects
from oraksil.games.invaders.screens.field import paint_field
from oraksil.games.invaders.screens.painter import CENTRE, GOLD, GREEN, Painter, Size
from oraksil.games.invaders.screens.screen import CabinetScreen, Machine, MenuScreen
from oraksil.games.invaders.screens.status import paint_status

log = logging.getLogger(__name__)

TICKS_BETWEEN_SAVES = 3 * TICKS_PER_SECOND


class GameScreen(CabinetScreen):
    name = "game"

    def __init__(self, cabinet: Machine, best: int) -> None:
        super().__init__(cabinet)
        self._live = cabinet.live
        self._best = best
        self._view: View = self._live.view()
        self._effects = Effects()
        self._shows_hints = False
        self._log_level()

    @property
    def is_moving(self) -> bool:
        return True

    def press(self, button: Button) -> None:
        if button in (Button.PAUSE, Button.BACK):
            self.cabinet.pause()
        elif button is Button.HINT and self._live.is_ranked:
            self.cabinet.show(HintQuestion(self.cabinet, self))
        elif button is Button.HINT:
            self.toggle_hints()
        elif button is Button.ENTER and self._view["phase"] == "countdown":
            self._skip_phase()

    def click(self, x: int, y: int) -> None:
        if self._view["phase"] == "countdown" and BANNER.covers(x, y):
            self._skip_phase()
        else:
            self.cabinet.controls.hold_mouse(x)

    def point(self, x: int, y: int) -> None:
        if self.cabinet.controls.aim is not None:
            self.cabinet.controls.aim = x

    def tick(self) -> None:
        seated = zip(self.cabinet.seats, self._view["ships"], strict=True)
        self._play(Action(tuple(controls.keys(ship["x"]) for controls, ship in seated)))
        if self._view["over"]:
            self.cabinet.show_result()

    def toggle_hints(self) -> None:
        self._shows_hints = not self._shows_hints

    def leave(self) -> None:
        """Store the match. One that is already won or lost is finished, to keep its score."""
        if self._view["decided"]:
            self._skip_phase()
        self._live.save()

    def paint(self, painter: Painter) -> None:
        self.paint_field(painter)
        self._effects.paint(painter, self._view["tick"])
        paint_announcement(painter, self.cabinet.arcade.text, self._view, can_skip=True)
        if self._shows_hints and self._view["phase"] == "play":
            advice = self.cabinet.arcade.text(self._live.hint().message)
            painter.text(advice, CENTRE, 84, GREEN, Size.SMALL)

    def paint_field(self, painter: Painter) -> None:
        paint_field(painter, self._view)
        paint_status(painter, self.cabinet.arcade.text, self._view, self._best)

    def _skip_phase(self) -> None:
        self._play(Action((Keys(),), self._view["ticks_left"]))

    def _play(self, action: Action) -> None:
        level = self._view["level"]
        events = self._live.tick(str(action))
        self._view = self._live.view()
        self.cabinet.on_events(events)
        if self.cabinet.shows_effects:
            self._effects.advance(self._view["tick"], events)
        if self._view["level"] != level:
            self._live.save_soon()
            self._log_level()
        elif self._view["tick"] % TICKS_BETWEEN_SAVES == 0 and not self._view["decided"]:
            self._live.save_soon()

    def _log_level(self) -> None:
        log.info("invaders: level %d", self._view["level"])


class PauseScreen(MenuScreen):
    name = "pause"
    menu_top = 264

    def __init__(self, cabinet: Machine, game: GameScreen) -> None:
        super().__init__(cabinet, self._choices())
        self.game = game

    def press(self, button: Button) -> None:
        if button in (Button.PAUSE, Button.BACK):
            self._continue()
        else:
            super().press(button)

    def paint(self, painter: Painter) -> None:
        self.game.paint_field(painter)
        paint_banner(painter, 166, 160)
        self._paint_heading(painter)
        self.paint_menu(painter)

    def _choices(self) -> Mapping[str, Callable[[], None]]:
        return {"pause.continue": self._continue, "pause.leave": self._leave}

    def _paint_heading(self, painter: Painter) -> None:
        painter.text(self.say("pause"), CENTRE, 208, GREEN, Size.LARGE)

    def _continue(self) -> None:
        self.cabinet.show(self.game)

    def _leave(self) -> None:
        self.game.leave()
        kept = where_it_went(self.cabinet.live)
        self.cabinet.next_match()
        self.cabinet.show_title(kept)


class HintQuestion(PauseScreen):
    """The harmless answer comes first, since the player may still be tapping fire."""

    name = "hint question"

    def _choices(self) -> Mapping[str, Callable[[], None]]:
        return {"hint.decline": self._continue, "hint.accept": self._accept}

    def _paint_heading(self, painter: Painter) -> None:
        painter.text(self.say("hint.costs-rank"), CENTRE, 208, GOLD)

    def _accept(self) -> None:
        self.cabinet.live.forfeit_rank()
        self.game.toggle_hints()
        self._continue()
