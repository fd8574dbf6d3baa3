"""A review in the window. Each remark opens the replay at its move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, cast

from pygame import FRect

from oraksil import registry
from oraksil.arcade.training import reviews
from oraksil.arcade.training.review_sections import sections_of
from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.core.rules import Seat
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.page import Page, body_area
from oraksil.window.replay import ReplayScene
from oraksil.window.screens.waiting import Waiting
from oraksil.window.shell import Shell
from oraksil.window.table import CoachedWindowPart, window_part

_TITLE = Message("common.review")
_SIZE, _LEADING, _PADDING, _GAP = 17, 25, 8, 6
_CHART_HEIGHT, _PAGER_HEIGHT, _BAR_WIDTH = 130, 48, 200


def open_review(
    shell: Shell, log: MatchLog, names: Mapping[Seat, str] = {}, *, was_played_here: bool = True
) -> None:
    store = shell.arcade.store_if_saving
    if reviews.has_study(log.game):
        open_study = cast(CoachedWindowPart, window_part(log.game)).open_study
        study = partial(reviews.study, log, store=store, was_played_here=was_played_here)
        shell.push(Waiting(shell, _TITLE, study, partial(open_study, shell)))
        return
    work = partial(reviews.review, log, store=store, was_played_here=was_played_here)
    shell.push(Waiting(shell, _TITLE, work, partial(ReviewPage, shell, log, names)))


class _Block(NamedTuple):
    """Lines that stay together on a page: the summary, a seat's heading, or a remark."""

    lines: Sequence[str]
    step: int | None = None
    """Where a remark leads."""
    is_heading: bool = False
    grade: float | None = None

    @property
    def height(self) -> float:
        return len(self.lines) * _LEADING + 2 * _PADDING + _GAP


def _paginate(blocks: Sequence[_Block], height: float, used: float) -> list[list[_Block]]:
    """`used` is how much of the first page is taken. A heading stays with its first remark."""
    pages: list[list[_Block]] = [[]]
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        needed = block.height
        if block.is_heading and following and not following.is_heading:
            needed += following.height
        if used + needed > height:
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height
    return pages


class ReviewPage(Page):
    def __init__(
        self, shell: Shell, log: MatchLog, names: Mapping[Seat, str], review: Review
    ) -> None:
        super().__init__(shell, _TITLE)
        self.topic = log.game
        self._log, self._names, self._review = log, names, review
        self._pager = widgets.Pager(rows=1)
        self._pages: list[list[_Block]] = []
        self._laid_out_for: object = None

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def draw_body(self, canvas: Canvas) -> None:
        area, chart = body_area(), _CHART_HEIGHT + _GAP if self._review.curve else 0
        if self._laid_out_for != (look := (self.text.language, canvas.size)):
            blocks = list(self._blocks(canvas, area.width - 2 * theme.GAP))
            self._pages = _paginate(blocks, area.height - _PAGER_HEIGHT, chart)
            self._laid_out_for = look
        [page], top = self._pages[self._pager.shown(len(self._pages))], area.top
        if chart and self._pager.page == 0:
            self._draw_curve(canvas, area.move_to(height=_CHART_HEIGHT))
            top += chart
        for block in page:
            self._draw_block(canvas, block, FRect(area.left, top, area.width, block.height - _GAP))
            top += block.height
        self._pager.draw(canvas, self.controls, FRect(360, area.bottom - 36, 240, 40))

    def _blocks(self, canvas: Canvas, width: float) -> Iterator[_Block]:
        def parts(message: Message, step: int | None = None) -> Iterator[_Block]:
            """Words that would fill more than half of a page go on in another block."""
            lines = canvas.wrap(self.text(message), _SIZE, width)
            most = int(body_area().height / 2 / _LEADING)
            return (_Block(lines[at : at + most], step) for at in range(0, len(lines), most))

        yield from parts(self._review.summary)
        for heading, grade, remarks in sections_of(self._review, self._log, self.text, self._names):
            if heading:
                yield _Block([heading], is_heading=True, grade=grade)
            for remark in remarks:
                yield from parts(remark.message, remark.step)

    def _draw_block(self, canvas: Canvas, block: _Block, area: FRect) -> None:
        inside = area.inflate(-2 * theme.GAP, -2 * _PADDING)
        if block.step is not None:
            self.controls.button(canvas, area, "", partial(self._watch, block.step))
        if block.grade is not None:
            bar = FRect(inside.right - _BAR_WIDTH, inside.centery - 6, _BAR_WIDTH, 12)
            canvas.box(bar, theme.RAISED, radius=6)
            canvas.box(bar.move_to(width=bar.width * block.grade / 100), theme.ACCENT, radius=6)
            inside.width -= _BAR_WIDTH + theme.GAP
        colour = theme.ACCENT if block.is_heading else theme.TEXT
        for row, line in enumerate(block.lines):
            at = inside.left, inside.top + (row + 0.5) * _LEADING
            canvas.text(line, at, _SIZE, colour, bold=block.is_heading, room=inside.width)

    def _draw_curve(self, canvas: Canvas, area: FRect) -> None:
        """A game may name the two sides of the axis, as `review.above` and `review.below`."""
        inside, curve = widgets.panel(canvas, area), [0, *self._review.curve]
        points = [
            (
                inside.left + inside.width * i / (len(curve) - 1),
                inside.centery - value * inside.height / 2,
            )
            for i, value in enumerate(curve)
        ]
        canvas.box(FRect(inside.left, inside.centery, inside.width, 1), theme.FAINT)
        canvas.lines(points, theme.BLUE, 3)
        for remark in self._review.remarks:
            canvas.circle(points[min(remark.step, len(points) - 1)], 5, theme.RED)
        for side, y in (("above", inside.top + 4), ("below", inside.bottom - 4)):
            if self.text.knows(key := f"{self._log.game}.review.{side}"):
                canvas.text(self.text(key), (inside.left, y), theme.SMALL, theme.MUTED)

    def _watch(self, step: int) -> None:
        replay = Replay(registry.load(self._log.game), self._log)
        replay.names = dict(self._names)
        replay.seek(step)
        scene = ReplayScene(self.shell, replay)
        scene.playback.is_running = False
        self.shell.push(scene)
