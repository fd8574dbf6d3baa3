"""A review in the window. Each remark opens the replay at its move."""

from functools import partial
from typing import cast

from pygame import FRect

from oraksil import registry
from oraksil.arcade.training import reviews
from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.page import Page, body_area
from oraksil.window.replay import ReplayScene
from oraksil.window.screens.waiting import Waiting
from oraksil.window.shell import Shell
from oraksil.window.table import CoachedWindowPart, window_part

_TITLE = Message("common.review")
_ROW = 58


def open_review(shell: Shell, log: MatchLog, *, was_played_here: bool = True) -> None:
    if reviews.has_study(log.game):
        open_study = cast(CoachedWindowPart, window_part(log.game)).open_study
        store = shell.arcade.store_if_saving
        study = partial(reviews.study, log, store=store, was_played_here=was_played_here)
        shell.push(Waiting(shell, _TITLE, study, partial(open_study, shell)))
        return
    work = partial(reviews.review, log, was_played_here=was_played_here)
    shell.push(Waiting(shell, _TITLE, work, partial(ReviewPage, shell, log)))


class ReviewPage(Page):
    def __init__(self, shell: Shell, log: MatchLog, review: Review) -> None:
        super().__init__(shell, _TITLE)
        self.topic = log.game
        self._log = log
        self._review = review
        self._pager = widgets.Pager(rows=5 if review.curve else 9)

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def draw_body(self, canvas: Canvas) -> None:
        area, review = body_area(), self._review
        canvas.paragraph(self.text(review.summary), FRect(area.topleft, (area.width, 52)), 18)
        top = area.top + 56
        if review.curve:
            self._draw_curve(canvas, widgets.panel(canvas, FRect(area.left, top, area.width, 220)))
            top += 232
        for row, remark in enumerate(review.remarks[self._pager.shown(len(review.remarks))]):
            place = FRect(area.left, top + row * _ROW, area.width, _ROW - 6)
            self.controls.button(canvas, place, "", partial(self._watch, remark.step))
            words = self.text(remark.message)
            inside = place.inflate(-28, -2)
            if len(canvas.wrap(words, 17, inside.width)) == 1:
                canvas.text(words, inside.midleft, 17, room=inside.width)
            else:
                canvas.paragraph(words, inside, 17)
        self._pager.draw(canvas, self.controls, FRect(360, area.bottom - 36, 240, 40))

    def _draw_curve(self, canvas: Canvas, area: FRect) -> None:
        """The first player's share of the picture is the light part, below the line."""
        curve = [0, *self._review.curve]
        points = [
            (area.left + area.width * i / (len(curve) - 1), area.centery - value * area.height / 2)
            for i, value in enumerate(curve)
        ]
        canvas.box(area, theme.BACKGROUND)
        canvas.polygon([area.bottomleft, *points, area.bottomright], theme.TEXT)
        canvas.box(FRect(area.left, area.centery, area.width, 1), theme.FAINT)
        for remark in self._review.remarks:
            canvas.circle(points[min(remark.step, len(points) - 1)], 6, theme.RED)

    def _watch(self, step: int) -> None:
        replay = Replay(registry.load(self._log.game), self._log)
        replay.seek(step)
        scene = ReplayScene(self.shell, replay)
        scene.playback.is_running = False
        self.shell.push(scene)
