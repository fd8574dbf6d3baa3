"""The part of a player's page that tells whether they are improving."""

from pygame import FRect

from oraksil.arcade.practice import unreviewed
from oraksil.arcade.practice.improvement import GameProgress, Improvement, Measure, improvement_of
from oraksil.core.player import PlayerId
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.job import Job
from oraksil.window.page import Page
from oraksil.window.shell import Shell

_TABS = FRect(theme.MARGIN, 108, 912, theme.BUTTON_HEIGHT)
_MEASURES = FRect(theme.MARGIN, 164, 912, 300)
_THEMES = FRect(theme.MARGIN, 476, 912, 186)


class ImprovementPage(Page):
    def __init__(self, shell: Shell, player: PlayerId) -> None:
        super().__init__(shell, "practice.page.title")
        store, self._shown = shell.arcade.store, 0

        def look(_job: Job[Improvement]) -> Improvement:
            unreviewed.grade_some(store, player)
            return store.peek(lambda db: improvement_of(db, player), Improvement())

        self._looking = Job(look)
        self._seen: Improvement | None = None

    @property
    def is_moving(self) -> bool:
        return self._seen is None

    def close(self) -> None:
        self._looking.cancel()

    def draw_body(self, canvas: Canvas) -> None:
        if self._looking.outcome.done():
            self._seen = self._looking.outcome.result()
        if not (self._seen and self._seen.games):
            words = self.text("practice.page.empty" if self._seen else "window.thinking")
            canvas.text(words, (480, 360), colour=theme.MUTED, align="centre", room=912)
            return
        days, games = self._seen
        if days:
            canvas.text(self.text(days), (theme.MARGIN, 86), 17, room=912)
        titles = [self.text(f"{each.game}.title") for each in games]
        widgets.chooser(canvas, self.controls, _TABS, titles, self._shown, self._show)
        self._draw_game(canvas, games[self._shown])
        about = self.text("practice.page.about")
        canvas.text(about, (theme.MARGIN, 686), theme.SMALL, theme.MUTED, room=912)

    def _show(self, index: int) -> None:
        self._shown = index

    def _draw_game(self, canvas: Canvas, progress: GameProgress) -> None:
        places = split_row(_MEASURES, len(progress.measures))
        for place, measure in zip(places, progress.measures, strict=True):
            self._draw_measure(canvas, widgets.panel(canvas, place), measure)
        if not progress.themes:
            return
        inside = widgets.panel(canvas, _THEMES, self.text("practice.page.themes"))
        columns = split_row(inside.move_to(height=42), 2, 44)
        for index, (title, solved, tried) in enumerate(progress.themes):
            row = columns[index % 2].move(0, 42 * (index // 2))
            canvas.text(self.text(title), row.midleft, 17, room=row.width - 200)
            widgets.progress_bar(
                canvas, FRect(row.right - 190, row.centery - 6, 120, 12), solved / tried
            )
            canvas.text(f"{solved}/{tried}", row.midright, theme.SMALL, theme.MUTED, align="right")

    def _draw_measure(self, canvas: Canvas, area: FRect, measure: Measure) -> None:
        canvas.text(
            self.text(measure.title), (area.left, area.top + 14), bold=True, room=area.width
        )
        colour = theme.GREEN if measure.is_improving else theme.MUTED
        canvas.text(self.text(measure.verdict), (area.left, area.top + 44), 17, colour, bold=True)
        if len(measure.values) > 1:
            chart = FRect(area.left + 48, area.top + 80, area.width - 56, 124)
            widgets.line_chart(canvas, chart, measure.values)
        below = FRect(area.left, area.bottom - 52, area.width, 52)
        canvas.paragraph(self.text(measure.detail), below, theme.SMALL, theme.MUTED)
