"""The moves in two columns, scrolled to keep the one on the board in sight."""

from collections.abc import Iterator, Mapping

from pygame import FRect

from oraksil.games.chess.coach.chances import SIGNS
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Controls

FAULT_COLOURS = {"blunder": theme.RED, "mistake": (255, 160, 70), "inaccuracy": theme.BLUE}
_ROW_HEIGHT = 28
_NUMBER_WIDTH = 56


class MoveList:
    def __init__(self, sheet: Scoresheet, area: FRect, kinds: Mapping[int, str] = {}) -> None:
        """`kinds` are the coach's verdicts, by ply."""
        self._kinds = kinds
        self._sheet = sheet
        self._area = area
        self._rows = int(area.height // _ROW_HEIGHT)
        self._top_row = 0
        start = sheet.plies[0].board
        self._first_number = start.move_number
        self._blank_cells = int(start.turn is Side.BLACK)

    def reveal(self, ply: int) -> None:
        row = self._row_of(ply)
        top = min(max(self._top_row, row + 2 - self._rows), row - 1)
        self._top_row = max(0, min(top, self._row_count() - self._rows))

    def ply_at(self, point: Point) -> int | None:
        return next((ply for ply, cell in self._cells() if cell.collidepoint(point)), None)

    def draw(self, canvas: Canvas, controls: Controls | None, shown: int) -> None:
        for ply, cell in self._cells():
            if self._column_of(ply) == 0 or ply == 1:
                number = str(self._first_number + self._row_of(ply))
                at = (self._area.left + _NUMBER_WIDTH - 14, cell.centery)
                canvas.text(number, at, theme.SMALL, theme.MUTED, align="right", room=44)
            if ply == shown:
                canvas.box(cell, theme.ACCENT, radius=6)
            elif controls and controls.is_pointed_at(cell):
                canvas.box(cell, theme.RAISED, radius=6)
            kind = self._kinds.get(ply, "")
            ink = theme.BLACK if ply == shown else FAULT_COLOURS.get(kind, theme.TEXT)
            san = self._sheet.san(ply) + SIGNS.get(kind, "")
            at = (cell.left + 10, cell.centery)
            canvas.text(san, at, 17, ink, bold=ply == shown, room=cell.width - 14)
        self._draw_scroll_bar(canvas)

    def _draw_scroll_bar(self, canvas: Canvas) -> None:
        area, hidden = self._area, self._row_count() - self._rows
        if hidden > 0:
            height = max(20, area.height * self._rows / self._row_count())
            top = area.top + (area.height - height) * self._top_row / hidden
            canvas.box(FRect(area.right - 4, top, 4, height), theme.FAINT, radius=2)

    def _cells(self) -> Iterator[tuple[int, FRect]]:
        first = 2 * self._top_row + 1 - self._blank_cells
        width = (self._area.width - _NUMBER_WIDTH - 10) / 2
        for ply in range(max(1, first), min(first + 2 * self._rows, self._sheet.latest + 1)):
            left = self._area.left + _NUMBER_WIDTH + self._column_of(ply) * width
            top = self._area.top + (self._row_of(ply) - self._top_row) * _ROW_HEIGHT
            yield ply, FRect(left, top, width, _ROW_HEIGHT)

    def _row_count(self) -> int:
        return self._row_of(self._sheet.latest) + 1

    def _row_of(self, ply: int) -> int:
        return (ply - 1 + self._blank_cells) // 2

    def _column_of(self, ply: int) -> int:
        return (ply - 1 + self._blank_cells) % 2
