"""Stored matches: to find, continue, watch, export or delete."""

from functools import partial
from typing import get_args

from pygame import FRect

from oraksil import registry
from oraksil.arcade.library import library
from oraksil.core.message import Message, Refusal
from oraksil.storage.formats import exchange
from oraksil.storage.tables.listings import LIBRARY, Filter, State, Summary
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.page import Page, body_area
from oraksil.window.replay import ReplayScene
from oraksil.window.screens.dialogs import Prompt, Question, ask_if
from oraksil.window.screens.exporting import export_stored
from oraksil.window.screens.play import scene_for
from oraksil.window.screens.review import open_review
from oraksil.window.shell import Shell

_ROWS, _PITCH = 7, 75
_MOST_UNFINISHED = 12 * _ROWS
_STATES: tuple[State, ...] = get_args(State)


def _state_label(state: State) -> str:
    return "files.filter.puzzles" if state == "puzzles" else f"window.library.state.{state}"


class Library(Page):
    def __init__(
        self, shell: Shell, *, unfinished_only: bool = False, only: Filter = LIBRARY
    ) -> None:
        super().__init__(shell, "common.continue" if unfinished_only else "window.replays")
        self._unfinished_only = unfinished_only
        self._only = only
        self._pager = widgets.Pager(_ROWS)
        self._rows: list[library.Entry] = []
        self._found = 0
        self._why_empty = Message("files.nothing-to-resume")
        self._loaded_page: int | None = None

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def lose_focus(self) -> None:
        self._loaded_page = None  # Matches may change while this is out of sight.

    def update(self, seconds: float) -> None:
        may_have_emptied = self._unfinished_only and self._rows and self._loaded_page is None
        if may_have_emptied and not self.shell.arcade.unfinished(1):
            self.shell.back()

    def draw_body(self, canvas: Canvas) -> None:
        if self._loaded_page != self._pager.page:
            self._load()
        area = body_area()
        top = area.top if self._unfinished_only else area.top + 52
        for row, entry in enumerate(self._rows):
            self._draw_row(canvas, FRect(area.left, top + row * _PITCH, area.width, 69), entry)
        if not self._rows:
            canvas.text(self.text(self._why_empty), area.center, colour=theme.MUTED, align="centre")
        footer = FRect(area.left, area.bottom - 38, area.width, 44)
        self._pager.draw(canvas, self.controls, split_row(footer, 3, 40)[1])
        if not self._unfinished_only:
            self._draw_filters(canvas, FRect(area.topleft, (area.width, 42)))
            self._draw_bulk_buttons(canvas, footer)

    def _load(self) -> None:
        arcade = self.shell.arcade
        if self._unfinished_only:
            unfinished = arcade.unfinished(_MOST_UNFINISHED)
            shown = unfinished[self._pager.shown(len(unfinished))]
        else:
            self._found = library.count(arcade, self._only)
            if not self._found:
                self._why_empty = library.why_empty(arcade, self._only)
            skip = self._pager.shown(self._found).start
            try:
                shown = library.find(arcade, self._only, _ROWS, skip)[::-1]
            except Refusal:  # Counting has failed too, and the store has said why.
                shown = []
        self._rows = [library.entry(arcade, match) for match in shown]
        self._loaded_page = self._pager.page

    def _filter(self, only: Filter) -> None:
        self._only, self._pager.page, self._loaded_page = only, 0, None

    def _draw_filters(self, canvas: Canvas, area: FRect) -> None:
        only, games = self._only, [None, *registry.names()]
        by_game, by_state, by_words = split_row(area, 3, 24)
        widgets.stepper(
            canvas,
            self.controls,
            by_game,
            [self.text(f"{game}.title" if game else "window.library.every-game") for game in games],
            games.index(only.game),
            lambda index: self._filter(only._replace(game=games[index])),
        )
        widgets.stepper(
            canvas,
            self.controls,
            by_state,
            [self.text(_state_label(state)) for state in _STATES],
            _STATES.index(only.state),
            lambda index: self._filter(only._replace(state=_STATES[index])),
        )
        key = "files.filter.searched" if only.search else "files.filter.search"
        label = self.text(key, words=only.search)
        self.controls.button(canvas, by_words, label, self._ask_for_words, size=17)

    def _ask_for_words(self) -> None:
        def take(words: str) -> None:
            self._filter(self._only._replace(search=words))

        title = Message("files.filter.search-by")
        self.shell.push(Prompt(self.shell, title, self._only.search, take))

    def _draw_bulk_buttons(self, canvas: Canvas, area: FRect) -> None:
        if self._found < 2:
            return
        left, _, right = split_row(area, 3, 90)
        if self._only != LIBRARY:
            label = self.text("window.library.delete-found", count=self._found)
            self.controls.button(canvas, left, label, self._delete_found, size=theme.SMALL)
        if own_formats := exchange.suffixes(self._only.game)[1:] if self._only.game else None:
            kind = own_formats[0].lstrip(".").upper()
            label = self.text("window.library.export-found", count=self._found, kind=kind)
            self.controls.button(canvas, right, label, self._export_found, size=theme.SMALL)

    def _draw_row(self, canvas: Canvas, area: FRect, entry: library.Entry) -> None:
        inside, match = widgets.panel(canvas, area), entry.match
        canvas.text(entry.title, (inside.left, area.top + 23), 17, bold=True, room=430)
        at = (inside.right, area.top + 55)
        used = canvas.text(f"#{match.id}  {entry.date}", at, 14, theme.MUTED, align="right")
        canvas.text(entry.facts, (inside.left, at[1]), theme.SMALL, room=inside.width - used - 16)
        can_open = entry.is_playable and registry.has_part(match.game, "window")
        buttons = [
            ("common.continue", self._resume, can_open and not match.over, self._unfinished_only),
            ("window.watch", self._watch, can_open, not self._unfinished_only),
            ("common.review", self._review, can_open and entry.can_review, False),
            ("window.export", self._export, True, False),
            ("files.delete", self._delete, True, False),
        ]
        places = split_row(FRect(area.right - 458, area.top + 7, 450, 33), len(buttons), 6)
        for place, (key, action, is_possible, is_main) in zip(places, buttons, strict=True):
            self.controls.button(
                canvas,
                place,
                self.text(key),
                partial(action, match) if is_possible else None,
                primary=is_main,
                default=is_main and entry is self._rows[0],
                size=14,
            )

    def _resume(self, match: Summary) -> None:
        def go_on() -> None:
            self.shell.push(scene_for(self.shell, self.shell.arcade.resume(match.id)))

        costs_rank = self.shell.arcade.resuming_costs_rank(match)
        ask_if(costs_rank, self.shell, "files.no-save-question", "common.continue", go_on)

    def _watch(self, match: Summary) -> None:
        self.shell.push(ReplayScene(self.shell, self.shell.arcade.replay(match.id)))

    def _review(self, match: Summary) -> None:
        log, stored, _ = self.shell.arcade.load_to_show(match.id)
        names = {seat: who.name for seat, who, _ in stored.seating if who.name}
        open_review(self.shell, log, names, was_played_here=match.played_at is not None)

    def _export(self, match: Summary) -> None:
        export_stored(self.shell, [match.id])

    def _export_found(self) -> None:
        export_stored(self.shell, [each.id for each in library.find(self.shell.arcade, self._only)])

    def _delete_found(self) -> None:
        self._ask_to_delete(library.find(self.shell.arcade, self._only))

    def _delete(self, match: Summary) -> None:
        self._ask_to_delete([match])

    def _ask_to_delete(self, doomed: list[Summary]) -> None:
        def delete() -> None:
            self._loaded_page = None
            self.shell.notify(library.delete(self.shell.arcade, [each.id for each in doomed]), 2)

        question = Message("files.delete-question", count=len(doomed))
        if len(doomed) == 1:
            question = library.entry(self.shell.arcade, doomed[0]).delete_question
        self.shell.push(Question(self.shell, question, "files.delete", delete))
