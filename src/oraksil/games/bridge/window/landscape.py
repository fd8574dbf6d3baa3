"""The board in the window: where each cell is, and the ground, rivers and track."""

import math
from collections import defaultdict
from collections.abc import Container

from pygame import FRect, Vector2

from oraksil.games.bridge.rules.track import Track
from oraksil.games.bridge.window import art
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point

LARGEST_CELL = 76
SMALLEST_CELL = 34
"""A board that would need smaller cells scrolls instead."""


class Landscape:
    def __init__(self, track: Track, area: FRect, smallest: float = SMALLEST_CELL) -> None:
        self.track = track
        self.area = area
        self._index = {(cell.x, cell.y): index for index, cell in enumerate(track.cells)}
        xs, ys = [cell.x for cell in track.cells], [cell.y for cell in track.cells]
        self._bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(
            1.5, 1.5
        )
        fitting = min(area.width / self._bounds.width, area.height / self._bounds.height)
        self.size = max(smallest, min(fitting, LARGEST_CELL))
        self._middle = Vector2(self._bounds.center)
        self._gaps: dict[int, list[range]] = defaultdict(list)
        for entrance, exit_ in track.bridges.items():
            start, end = track.cells[entrance], track.cells[exit_]
            self._gaps[start.y].append(range(start.x + 1, end.x))

    def place(self, index: int) -> Vector2:
        """A cell's place on the map's grid."""
        return Vector2(self.track.cells[index].x, self.track.cells[index].y)

    def follow(self, place: Vector2) -> None:
        """Bring a place as near the middle as the board's edges allow."""
        seen = FRect(0, 0, self.area.width / self.size, self.area.height / self.size)
        self._middle = Vector2(seen.move_to(center=place).clamp(self._bounds).center)

    def on_stage(self, place: Vector2 | Point) -> Point:
        x, y = (Vector2(place) - self._middle) * self.size + self.area.center
        return x, y

    def centre_of(self, index: int) -> Point:
        return self.on_stage(self.place(index))

    def cell_at(self, point: Point) -> int | None:
        x, y = (Vector2(point) - self.area.center) / self.size + self._middle
        return self._index.get((round(x), round(y))) if self.area.collidepoint(point) else None

    def draw(self, canvas: Canvas, spent: Container[int] = ()) -> None:
        """Only what is in sight is drawn, so the length of the track costs nothing."""
        canvas.box(self.area, art.GRASS, radius=theme.RADIUS)
        columns, rows = (
            range(
                math.floor(middle - span / self.size / 2),
                math.ceil(middle + span / self.size / 2) + 1,
            )
            for middle, span in zip(self._middle, self.area.size, strict=True)
        )
        gaps = [
            (range(max(gap.start, columns.start - 1), min(gap.stop, columns.stop + 1)), y)
            for y in rows
            for gap in self._gaps.get(y, ())
        ]
        with canvas.clipped(self.area):
            for gap, y in gaps:
                self._draw_river(canvas, gap, y)
            for gap, y in gaps:
                for x in gap:
                    canvas.svg(art.PLANKS, self._square(x, y))
            for x, y in ((x, y) for y in rows for x in columns if (x, y) in self._index):
                index = self._index[x, y]
                kind, _, _, back, ahead = self.track.cells[index]
                canvas.svg(art.cell(kind, back, ahead, is_spent=index in spent), self._square(x, y))

    def _square(self, x: int, y: int) -> FRect:
        # A hair too large, so that rounding leaves no seam between neighbours.
        return art.square(self.on_stage((x, y)), self.size + 1)

    def _draw_river(self, canvas: Canvas, gap: range, y: int) -> None:
        """It runs on from under its bridge, for as far as the ground is free."""
        if not gap:
            return
        top = bottom = y
        while top > y - 3 and not any((x, top - 1) in self._index for x in gap):
            top -= 1
        while bottom < y + 3 and not any((x, bottom + 1) in self._index for x in gap):
            bottom += 1
        river = self._square(gap[0], top).union(self._square(gap[-1], bottom))
        canvas.box(river.inflate(-self.size / 8, 0), art.WATER, radius=self.size / 3)
