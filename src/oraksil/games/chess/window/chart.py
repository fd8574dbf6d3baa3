"""Who stood better, move by move. White's share of the picture is the light part."""

from typing import NamedTuple

from pygame import FRect

from oraksil.games.chess.coach.analysis import Analysis
from oraksil.games.chess.window.move_list import FAULT_COLOURS
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point


class Chart(NamedTuple):
    area: FRect
    analysis: Analysis

    def ply_at(self, point: Point) -> int:
        return round((point[0] - self.area.left) / self.area.width * self.analysis.sheet.latest)

    def draw(self, canvas: Canvas, shown: int) -> None:
        area, last = self.area, max(1, self.analysis.sheet.latest)
        points = [
            (area.left + area.width * ply / last, area.centery - each.standing * area.height * 0.46)
            for ply, each in enumerate(self.analysis.comments)
        ]
        canvas.box(area, theme.RAISED)
        canvas.polygon([area.bottomleft, *points, area.bottomright], (226, 222, 212))
        canvas.box(FRect(area.left, area.centery, area.width, 1), theme.FAINT)
        canvas.box(FRect(points[shown][0] - 1.5, area.top, 3, area.height), theme.ACCENT)
        for ply, fault in self.analysis.faults.items():
            canvas.circle(points[ply], 6, theme.BACKGROUND)
            canvas.circle(points[ply], 4.5, FAULT_COLOURS[fault.kind])
