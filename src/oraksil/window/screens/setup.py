"""A game's set-up, laid out from its declared options."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from pygame import FRect

from oraksil.arcade.draft import Draft
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback
from oraksil.window.page import Page, body_area
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import Shell
from oraksil.window.table import window_part

_ROW, _ABOUT = 52, 22
_LABEL_WIDTH = 230


class _Fault(NamedTuple):
    """An offer that cannot be played, such as a broken map. It can still be stepped past."""

    option: Option
    value: str
    cause: Message


class Setup(Page):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.topic = game.name
        self._game = game
        self._draft = Draft(game, shell.arcade.last_set_up(game))
        self._fault: _Fault | None = None

    def title(self) -> str:
        return self.text(f"{self._game.name}.title")

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        return [("window.rules", self.shell.show_help)]

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        top = area.top + 4
        for option in filter(self._draft.asks, self._draft.questions):
            self._draw_option(canvas, FRect(area.left, top, area.width, 42), option)
            top += _ROW
            if about := self._about(option):
                at, room = (area.left + _LABEL_WIDTH + 4, top + 4), area.width - _LABEL_WIDTH
                canvas.text(about, at, 14, theme.MUTED, room=room)
                top += _ABOUT
        start = FRect(area.centerx - 150, area.bottom - 56, 300, 56)
        preview = widgets.panel(canvas, FRect(area.left, top, area.width, start.top - top - 16))
        if self._fault:
            canvas.paragraph(self.text(self._fault.cause), preview, colour=theme.RED)
        else:
            options = self._draft.match.options
            window_part(self._game.name).draw_picture(canvas, preview, options)
        label, action = self.text("common.start"), None if self._fault else self._start
        self.controls.button(
            canvas, start, label, action, primary=True, default=True, size=theme.HEADING
        )

    def _about(self, option: Option) -> str:
        about_value = self._draft.about(option, self.text, self._draft.current(option))
        return about_value or self._draft.about(option, self.text)

    def _draw_option(self, canvas: Canvas, area: FRect, option: Option) -> None:
        question = Message(f"{self._game.name}.option.{option.name}")
        canvas.text(self.text(question), area.midleft, room=_LABEL_WIDTH - 12)
        place = FRect(area.left + _LABEL_WIDTH, area.top, area.width - _LABEL_WIDTH, area.height)
        if option.takes_file:
            place.width -= 108
            area = FRect(place.right + 8, place.top, 100, place.height)
            browse = partial(self._browse, option, question)
            label = self.text("window.files.browse")
            self.controls.button(canvas, area, label, browse, size=theme.SMALL)
        offers, current = self._draft.offers(option, self.text), self._draft.current(option)
        if self._fault and self._fault.option is option:
            current = self._fault.value
            offers.setdefault(current, PurePath(current).name)
        values = list(offers)

        def choose(index: int) -> None:
            self._choose(option, values[index])

        labels = list(offers.values())
        widgets.chooser(canvas, self.controls, place, labels, values.index(current), choose)

    def _browse(self, option: Option, title: Message) -> None:
        self.shell.push(Browser(self.shell, title, lambda path: self._choose(option, str(path))))

    def _choose(self, option: Option, value: str) -> None:
        try:
            self._draft.answer(option, value)
        except Refusal as refusal:
            self._fault = _Fault(option, value, refusal.message)
        else:
            self._fault = None

    def _start(self) -> None:
        arcade = self.shell.arcade
        arcade.remember_set_up(self._game, self._draft.typed)
        self.shell.replace(scene_for(self.shell, arcade.host(self._draft.match)))
