"""Picking puzzles by theme."""

from functools import partial

from pygame import FRect

from oraksil.arcade.training import puzzle_themes
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.page import Page, body_area
from oraksil.window.screens.play import scene_for
from oraksil.window.shell import Shell

_COLUMNS, _MOST_HEIGHT = 3, 150


class ThemePicker(Page):
    def __init__(self, shell: Shell, game: str) -> None:
        super().__init__(shell, "puzzles.themes.title")
        self._game = game
        self._results: dict[str, puzzle_themes.ThemeResult] | None = None
        """Read when it is drawn, so that it is up to date after the puzzles."""

    def draw_body(self, canvas: Canvas) -> None:
        if self._results is None:
            self._results = puzzle_themes.results_here(self.shell.arcade.store, self._game)
        area, results = body_area(), list(self._results.items())
        rows = [results[first : first + _COLUMNS] for first in range(0, len(results), _COLUMNS)]
        for number, row in enumerate(rows):
            height = min(_MOST_HEIGHT, area.height / len(rows))
            strip = FRect(area.left, area.top + number * height, area.width, height - theme.GAP)
            for card, (name, result) in zip(split_row(strip, _COLUMNS), row, strict=False):
                self._draw_card(canvas, card, name, result)

    def _draw_card(
        self, canvas: Canvas, card: FRect, name: str, result: puzzle_themes.ThemeResult
    ) -> None:
        title, about = puzzle_themes.words_for(self._game, name, self.text)
        canvas.box(card, theme.PANEL, radius=theme.RADIUS)
        inside = card.inflate(-20, -20)
        top = FRect(inside.topleft, (inside.width, 42))
        self.controls.button(canvas, top, title, partial(self._solve, name))
        below = FRect(inside.left, top.bottom + 6, inside.width, inside.height - 70)
        canvas.paragraph(about or "", below, 15, theme.MUTED, align="centre")
        colour, at = theme.ACCENT if result.tried else theme.MUTED, (card.centerx, card.bottom - 18)
        canvas.text(self.text(result.summary), at, 15, colour, align="centre", room=inside.width)

    def _solve(self, name: str) -> None:
        self._results = None
        self.shell.push(scene_for(self.shell, self.shell.arcade.next_puzzle(self._game, name)))
