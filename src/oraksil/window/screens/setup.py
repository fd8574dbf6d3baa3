"""A game's set-up, laid out from its declared options."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from pygame import FRect

from oraksil import registry
from oraksil.arcade.draft import Draft
from oraksil.arcade.players import people
from oraksil.arcade.training.puzzle_themes import has_themes
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.opponents import OPPONENT
from oraksil.core.options import Option
from oraksil.core.rules import Seat
from oraksil.storage.database.connection import Unavailable
from oraksil.text.own_words import own_key
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.faces import draw_face
from oraksil.window.page import Page, body_area
from oraksil.window.screens.browser import Browser
from oraksil.window.screens.lessons import Lessons
from oraksil.window.screens.play import scene_for
from oraksil.window.screens.players import NamePicker
from oraksil.window.screens.puzzle_themes import ThemePicker
from oraksil.window.shell import Shell
from oraksil.window.table import window_part

_ROW, _ABOUT = 52, 22
_LABEL_WIDTH = 230
_MOST_ROOMY, _LEAST_PREVIEW = 5, 70


class _Fault(NamedTuple):
    """An offer that cannot be played, such as a broken map. It can still be stepped past."""

    option: Option
    value: str
    cause: Message


class Setup(Page):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell, f"{game.name}.title")
        self.topic = game.name
        self._game = game
        self._draft = Draft(game, shell.arcade.last_set_up(game), shell.arcade.rating_at(game))
        self._fault: _Fault | None = None
        usual = shell.arcade.store.peek(people.usual_company, ())
        self._names = {place: player.name for place, player in enumerate(usual) if player}

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        has_puzzles = registry.has_part(self._game.name, "puzzles")
        return [
            *[(f"{self._game.name}.lessons.short", self._learn)]
            * registry.has_part(self._game.name, "lessons"),
            *[(own_key(self._game.name, "puzzles.title"), self._solve)] * has_puzzles,
            *[("puzzles.themes.short", self._pick_theme)] * has_themes(self._game.name),
            ("window.rules", self.shell.show_help),
        ]

    def _pick_theme(self) -> None:
        self.shell.push(ThemePicker(self.shell, self._game.name))

    def _solve(self) -> None:
        self.shell.push(scene_for(self.shell, self.shell.arcade.next_puzzle(self._game.name)))

    def _learn(self) -> None:
        self.shell.push(Lessons(self.shell, self._game.name))

    def draw_body(self, canvas: Canvas) -> None:
        area = body_area()
        top, questions = area.top + 4, list(filter(self._draft.asks, self._draft.game.options))
        is_crowded = len(questions) > _MOST_ROOMY
        for option in questions:
            self._draw_option(canvas, FRect(area.left, top, area.width, 42), option)
            top += _ROW
            if about := self._about(option):
                at, room = (area.left + _LABEL_WIDTH + 4, top + 4), area.width - _LABEL_WIDTH
                canvas.text(about, at, 14, theme.MUTED, room=room)
                top += _ABOUT - 4 * is_crowded
        if self._seats:
            self._draw_names(canvas, FRect(area.left, top, area.width, 42))
            top += _ROW
        start = FRect(area.centerx - 150, area.bottom - 56, 300, 56)
        left_over = FRect(area.left, top, area.width, start.top - top - 16)
        if self._fault:
            canvas.paragraph(
                self.text(self._fault.cause), widgets.panel(canvas, left_over), colour=theme.RED
            )
        elif left_over.height >= _LEAST_PREVIEW:
            preview, options = widgets.panel(canvas, left_over), self._draft.match.options
            window_part(self._game.name).draw_picture(canvas, preview, options)
        label, action = self.text("common.start"), None if self._fault else self._start
        self.controls.button(
            canvas, start, label, action, primary=True, default=True, size=theme.HEADING
        )

    @property
    def _seats(self) -> list[Seat]:
        return people.persons_seats(self._draft.match) if self.shell.arcade.saving else []

    def _draw_names(self, canvas: Canvas, area: FRect) -> None:
        canvas.text(self.text("players.who"), area.midleft, room=_LABEL_WIDTH - 12)
        row = FRect(area.left + _LABEL_WIDTH, area.top, area.width - _LABEL_WIDTH, area.height)
        for index, (seat, place) in enumerate(
            zip(self._seats, split_row(row, len(self._seats), 8), strict=True)
        ):
            name = self._names.get(index) or self.text("players.nobody")
            label = self.text(
                "players.seated", seat=people.seat_label(self._game, self.text, seat), name=name
            )
            self.controls.button(
                canvas, place, label, partial(self._pick_name, index), size=theme.SMALL
            )

    def _pick_name(self, index: int) -> None:
        def take(name: str) -> None:
            self._names = {n: each for n, each in self._names.items() if each != name} | {
                index: name
            }

        self.shell.push(NamePicker(self.shell, take))

    def _about(self, option: Option) -> str:
        about_value = self._draft.about(option, self.text, self._draft.current(option))
        about = about_value or self._draft.about(option, self.text)
        if option.name == OPPONENT:  # Its style fills the line, and its label has the advice.
            return about
        return f"{about} {self._draft.advice(option, self.text)}".strip()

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

        if option.name == OPPONENT and (opponent := self._draft.opponent):
            draw_face(
                canvas,
                opponent,
                FRect(0, 0, 52, 52).move_to(midright=(place.x - 10, place.centery)),
            )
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
        names = [self._names.get(index, "") for index in range(len(self._seats))]
        arcade.company = []
        if any(names) or (names and arcade.store.peek(people.current, None)):
            with suppress(Unavailable):  # The match itself will tell that nothing can be stored.
                arcade.name_company(names)
        arcade.remember_set_up(self._game, self._draft.typed)
        self.shell.replace(scene_for(self.shell, arcade.host(self._draft.match)))
