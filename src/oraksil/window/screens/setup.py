"""A game's set-up, laid out from its declared options."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil import registry
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option
from oraksil.core.rng import fresh_seed
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Action
from oraksil.window.page import Page, body_area
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import Shell

_ROW = 56
_LABEL_WIDTH = 230


class Setup(Page):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.topic = game.name
        self._game = game
        self._typed: dict[str, str] = {}
        self._options = game.configure({})

    def title(self) -> str:
        return self.text(f"{self._game.name}.title")

    def tools(self) -> Sequence[tuple[str, Action | None]]:
        return [("window.rules", self.shell.show_help)]

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        asked = [o for o in self._game.options if o.is_flag and o.asked(self._options)]
        for row, option in enumerate(asked):
            place = FRect(area.left, area.top + 8 + row * _ROW, area.width, theme.BUTTON_HEIGHT)
            self._draw_option(canvas, place, option)
        top = area.top + 16 + len(asked) * _ROW
        start = FRect(area.centerx - 150, area.bottom - 56, 300, 56)
        preview = widgets.panel(canvas, FRect(area.left, top, area.width, start.top - top - 16))
        registry.load_part(self._game.name, "window").draw_picture(canvas, preview, self._options)
        label, size = self.text("common.start"), theme.HEADING
        self.controls.button(
            canvas, start, label, self._start, primary=True, default=True, size=size
        )

    def _draw_option(self, canvas: Canvas, area: FRect, option: Option) -> None:
        question = Message(f"{self._game.name}.option.{option.name}")
        canvas.text(self.text(question), area.midleft, colour=theme.MUTED, room=_LABEL_WIDTH - 12)
        place = FRect(area.left + _LABEL_WIDTH, area.top, area.width - _LABEL_WIDTH, area.height)
        if option.takes_file:
            place.width -= 108
            browse = FRect(place.right + 8, place.top, 100, place.height)
            label, action = (
                self.text("window.files.browse"),
                partial(self._browse, option, question),
            )
            self.controls.button(canvas, browse, label, action, size=theme.SMALL)
        values = [str(value) for value in option.offers(self._options)]
        labels = [self.text.choice(self._game.name, option.name, value) for value in values]
        current = self._typed.get(option.name, str(option.default))
        if current not in values:
            values.append(current)
            labels.append(str(self._options[option.name]))

        def choose(index: int) -> None:
            self._choose(option, values[index])

        widgets.chooser(canvas, self.controls, place, labels, values.index(current), choose)

    def _browse(self, option: Option, title: Message) -> None:
        self.shell.push(Browser(self.shell, title, lambda path: self._choose(option, str(path))))

    def _choose(self, option: Option, value: str) -> None:
        typed = self._typed | {option.name: value}
        try:
            match = Match.begin(self._game, typed)
        except Refusal:
            # Later answers may no longer fit, such as three bots among two players.
            names = [other.name for other in self._game.options]
            typed = {k: v for k, v in typed.items() if names.index(k) <= names.index(option.name)}
            match = Match.begin(self._game, typed)
        self._options, self._typed = dict(match.options), typed

    def _start(self) -> None:
        # The very options that were previewed: a file is not read a second time.
        live = self.shell.arcade.host(Match(self._game, self._options, fresh_seed()))
        self.shell.back()
        self.shell.push(scene_for(self.shell, live))
