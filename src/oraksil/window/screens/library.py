"""Stored matches: to continue, to watch or to export."""

from functools import partial

from pygame import FRect

from oraksil import registry
from oraksil.arcade import captions
from oraksil.core.replay import Replay
from oraksil.storage import matches
from oraksil.text.dates import when
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.page import Page, body_area
from oraksil.window.replay import ReplayScene
from oraksil.window.screens.play import scene_for
from oraksil.window.screens.review import open_review
from oraksil.window.screens.transfer import ask_to_export
from oraksil.window.shell import Shell

_ROWS = 8
_MOST_UNFINISHED = 10 * _ROWS


class Library(Page):
    def __init__(self, shell: Shell, *, unfinished_only: bool) -> None:
        super().__init__(shell)
        self._unfinished_only = unfinished_only
        self._pager = widgets.Pager(_ROWS)
        self._rows: list[matches.Summary] = []
        self._loaded_page: int | None = None

    def title(self) -> str:
        return self.text("common.continue" if self._unfinished_only else "window.replays")

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def lose_focus(self) -> None:
        self._loaded_page = None  # Matches may change while this is out of sight.

    def draw_body(self, canvas: Canvas) -> None:
        if self._loaded_page != self._pager.page:
            self._load()
        area = body_area()
        for row, match in enumerate(self._rows):
            self._draw_row(canvas, FRect(area.left, area.top + row * 72, area.width, 64), match)
        if not self._rows:
            key = "files.nothing-to-resume" if self._unfinished_only else "files.no-saves"
            canvas.text(self.text(key), area.center, colour=theme.MUTED, align="centre")
        self._pager.draw(canvas, self.controls, FRect(340, area.bottom - 40, 280, 44))

    def _load(self) -> None:
        arcade = self.shell.arcade
        if self._unfinished_only:
            unfinished = arcade.unfinished(_MOST_UNFINISHED)
            self._rows = unfinished[self._pager.shown(len(unfinished))]
        else:
            skip = self._pager.shown(arcade.store.read(matches.count, 0)).start
            self._rows = list(arcade.store.read(lambda db: matches.listing(db, _ROWS, skip), ()))
            self._rows.reverse()
        self._loaded_page = self._pager.page

    def _draw_row(self, canvas: Canvas, area: FRect, match: matches.Summary) -> None:
        inside = widgets.panel(canvas, area)
        canvas.text(captions.caption(self.text, match), (inside.left, area.top + 21), room=470)
        details = f"#{match.id}   {when(match.played_at)}   {captions.status(self.text, match)}"
        canvas.text(details, (inside.left, area.top + 46), theme.SMALL, theme.MUTED, room=470)
        has_window = registry.has_part(match.game, "window")
        buttons = [
            ("common.continue", self._resume, has_window and not match.over, self._unfinished_only),
            ("window.watch", self._watch, has_window, not self._unfinished_only),
            ("window.export", self._export, True, False),
        ]
        has_ended = match.over or match.played_at is None
        can_review = has_window and has_ended and registry.has_part(match.game, "review")
        buttons.insert(2, ("common.review", self._review, can_review, False))
        places = split_row(FRect(inside.right - 400, inside.top, 400, inside.height), 4, 8)
        for place, (key, action, is_possible, is_main) in zip(places, buttons, strict=True):
            self.controls.button(
                canvas,
                place,
                self.text(key),
                partial(action, match.id) if is_possible else None,
                primary=is_main,
                default=is_main and match is self._rows[0],
                size=theme.SMALL,
            )

    def _resume(self, match_id: int) -> None:
        self.shell.push(scene_for(self.shell, self.shell.arcade.resume(match_id)))

    def _watch(self, match_id: int) -> None:
        log = self.shell.arcade.load(match_id).log
        self.shell.push(ReplayScene(self.shell, Replay(registry.load(log.game), log)))

    def _review(self, match_id: int) -> None:
        loaded = self.shell.arcade.load(match_id)
        open_review(self.shell, loaded.log, was_played_here=loaded.played_at is not None)

    def _export(self, match_id: int) -> None:
        loaded = self.shell.arcade.load(match_id)
        ask_to_export(self.shell, loaded.log, loaded.played_at)
