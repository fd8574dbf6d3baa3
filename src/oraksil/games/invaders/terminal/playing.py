"""The loop that joins a terminal to the cabinet."""

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.ending import where_it_went
from oraksil.arcade.room import Room
from oraksil.arcade.settings import Settings
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.controls import ARROWS, STEERING_PLACES, button_for
from oraksil.games.invaders.terminal.help_page import show_help
from oraksil.games.invaders.terminal.holding import Held, Holds
from oraksil.games.invaders.terminal.link import open_link
from oraksil.games.invaders.terminal.strokes import AWAY, HELP, Stroke


def play(arcade: Arcade, live: Room) -> None:
    with open_link(arcade.text) as link:
        cabinet = Cabinet(
            arcade,
            live,
            shows_effects=not Settings(arcade.store).reduced_motion,
            tip="" if link.reports_releases else "terminal.tip",
            other_keys="terminal.other-keys",
        )
        keyboard = Keyboard(cabinet, link.reports_releases)
        try:
            while not cabinet.finished:
                for notice in arcade.store.notices():
                    link.notify(arcade.text(notice))
                link.draw(cabinet.paint)
                was_moving = cabinet.is_moving
                strokes, seconds = link.wait(is_moving=was_moving)
                if link.is_too_small:
                    strokes = [Stroke(AWAY), *(each for each in strokes if each.letter == "q")]
                keyboard.update(strokes, seconds)
                cabinet.update(seconds if was_moving else 0)  # A pause's last moment is no play.
                if not cabinet.finished and any(s.is_down and s.letter == HELP for s in strokes):
                    cabinet.release_all()
                    show_help(link, arcade.text)
        finally:
            cabinet.close()
    if kept := where_it_went(cabinet.live):
        print(arcade.text(kept))


class Keyboard:
    """Turns strokes into the presses and releases of buttons."""

    def __init__(self, cabinet: Cabinet, reports_releases: bool) -> None:
        self._cabinet = cabinet
        self._holds = None if reports_releases else Holds(cabinet.controls.triggers)
        self._down: set[Held] = set()
        self._seconds = 0.0

    def update(self, strokes: list[Stroke], seconds: float) -> None:
        self._seconds += seconds
        self._guess()
        for stroke in strokes:
            if not self._cabinet.finished:
                self._obey(stroke)

    def _obey(self, stroke: Stroke) -> None:
        cabinet = self._cabinet
        if stroke.name == AWAY:
            cabinet.release_all()
        elif stroke.is_repeat and not cabinet.is_playing:
            pass
        elif stroke.is_down and cabinet.wants_letters and len(stroke.letter) == 1:
            cabinet.type_letter(stroke.letter)
        elif stroke.is_down and stroke.letter == "q" and not self._steers(stroke):
            cabinet.close()
        elif found := button_for(stroke.name, stroke.letter):
            button, side = found
            self._strike((button, side % cabinet.players), stroke.is_down)

    def _steers(self, stroke: Stroke) -> bool:
        """A French keyboard has its Q where A steers."""
        return self._cabinet.is_playing and stroke.name in STEERING_PLACES

    def _strike(self, key: Held, is_down: bool) -> None:
        if self._holds is None:
            (self._cabinet.press if is_down else self._cabinet.release)(*key)
        elif key[0] in ARROWS and not self._cabinet.is_playing:
            self._cabinet.press(*key)
            self._cabinet.release(*key)
        else:
            self._holds.strike(key, self._now())
            if self._cabinet.is_playing:
                # A wrong guess that it has been down since the title must not leave it dead.
                self._cabinet.release(*key)
                self._down.discard(key)
            self._guess()

    def _guess(self) -> None:
        if self._holds is None:
            return
        held = self._holds.held(self._now(), is_playing=self._cabinet.is_playing)
        for key in self._down - held:
            self._cabinet.release(*key)
        for key in held - self._down:
            self._cabinet.press(*key)
        self._down = held

    def _now(self) -> int:
        return round(self._seconds * TICKS_PER_SECOND)
