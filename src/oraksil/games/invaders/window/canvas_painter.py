"""The window's painter: field pixels become the screen's own, with every dot the same size."""

from functools import partial

import pygame
from pygame import FRect, Surface

from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.screens.painter import WHITE, Align, Colour, Size
from oraksil.games.invaders.screens.sprites import DOT, Sprite
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point

LEAST_FILL = 0.7
"""In a small window, whole dots are not worth shrinking the field by more than this."""


class CanvasPainter:
    def __init__(
        self, canvas: Canvas, area: FRect, size: tuple[int, int] = (FIELD_WIDTH, FIELD_HEIGHT)
    ) -> None:
        self._canvas = canvas
        width, height = size
        dot = min(area.width / width, area.height / height) * canvas.scale * DOT
        if (whole := int(round(dot, 3))) >= dot * LEAST_FILL:
            dot = whole
        self._zoom = dot / DOT / canvas.scale
        self.field = FRect(0, 0, width * self._zoom, height * self._zoom)
        self.field.center = area.center

    def to_field(self, at: Point) -> tuple[int, int]:
        x, y = (at[0] - self.field.x) / self._zoom, (at[1] - self.field.y) / self._zoom
        return round(x), round(y)

    def pitch(self, wanted: int) -> float:
        return wanted

    def sprite(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        area = self._on_stage(x, y, len(sprite[0]) * DOT, len(sprite) * DOT)
        self._canvas.picture((sprite, colour), area, partial(_render, sprite, colour))

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._canvas.box(self._on_stage(x, y, width, height), colour)

    def text(
        self,
        text: str,
        x: int,
        y: float,
        colour: Colour = WHITE,
        size: Size = Size.NORMAL,
        align: Align = "centre",
    ) -> None:
        at, bold = self._on_stage(x, y).topleft, size is not Size.SMALL
        room = self.field.width - theme.MARGIN
        self._canvas.text(
            text, at, size.value * self._zoom, colour, align=align, bold=bold, room=room
        )

    def _on_stage(self, x: int, y: float, width: int = 0, height: int = 0) -> FRect:
        zoom = self._zoom
        return FRect(x * zoom, y * zoom, width * zoom, height * zoom).move(self.field.topleft)


def _render(sprite: Sprite, colour: Colour, size: tuple[int, int]) -> Surface:
    """Each dot is a block of whole pixels, so that it is crisp and symmetric at any size."""
    picture = Surface(size, pygame.SRCALPHA)
    xs, ys = _edges(len(sprite[0]), picture.width), _edges(len(sprite), picture.height)
    for row, dots in enumerate(sprite):
        for column, dot in enumerate(dots):
            if dot == "#":
                x, y = xs[column], ys[row]
                picture.fill(colour, (x, y, xs[column + 1] - x, ys[row + 1] - y))
    return picture


def _edges(dots: int, pixels: int) -> list[int]:
    return [round(dot * pixels / dots) for dot in range(dots + 1)]
