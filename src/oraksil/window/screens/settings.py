"""Language, sound and display."""

from functools import partial

from pygame import FRect

from oraksil.text.translator import LANGUAGE_NAMES, LANGUAGES
from oraksil.window import sound, theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.page import Page
from oraksil.window.shell import Shell

_VOLUMES = range(0, 101, 10)
_SWITCHES = ("mute", "fullscreen", "reduced_motion")


class SettingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "window.settings")

    def draw_body(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        names = [LANGUAGE_NAMES[language] for language in LANGUAGES]
        place, chosen = self._row(canvas, 0, "language"), LANGUAGES.index(self.text.language)
        widgets.chooser(canvas, self.controls, place, names, chosen, self._set_language)
        place, volumes = self._row(canvas, 1, "volume"), [f"{volume}%" for volume in _VOLUMES]
        chosen = settings.volume // _VOLUMES.step
        widgets.stepper(canvas, self.controls, place, volumes, chosen, self._set_volume)
        labels = [self.text("window.settings.off"), self.text("window.settings.on")]
        for row, name in enumerate(_SWITCHES, 2):
            place, switch = self._row(canvas, row, name), partial(self._switch, name)
            widgets.chooser(canvas, self.controls, place, labels, getattr(settings, name), switch)

    def _row(self, canvas: Canvas, row: int, name: str) -> FRect:
        inside = widgets.panel(canvas, FRect(130, 130 + row * 84, 700, 72))
        canvas.text(self.text(f"window.settings.{name}"), inside.midleft, theme.BODY, room=300)
        return FRect(inside.right - 340, inside.top, 340, inside.height)

    def _set_language(self, index: int) -> None:
        self.shell.change_setting("language", LANGUAGES[index])

    def _set_volume(self, index: int) -> None:
        # The stepper wraps, but silence must not step straight to the loudest.
        if abs(_VOLUMES[index] - self.shell.settings.volume) == _VOLUMES.step:
            self.shell.change_setting("volume", _VOLUMES[index])
        self.shell.speaker.play(sound.TICK)

    def _switch(self, name: str, index: int) -> None:
        self.shell.change_setting(name, bool(index))
