"""The field as an array of colours, with one pixel for each dot of the art."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.field import paint_field
from oraksil.games.invaders.screens.painter import WHITE, Align, Colour, Size
from oraksil.games.invaders.screens.sprites import DOT, Sprite


def picture_of(view: View) -> NDArray[np.uint8]:
    painter = _ArrayPainter()
    paint_field(painter, view)
    return painter.pixels


@cache
def _dots(sprite: Sprite) -> NDArray[np.bool_]:
    return np.array([[mark == "#" for mark in row] for row in sprite])


class _ArrayPainter:
    def __init__(self) -> None:
        self.pixels = np.zeros((FIELD_HEIGHT // DOT, FIELD_WIDTH // DOT, 3), np.uint8)

    def sprite(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        left, top = x // DOT, y // DOT
        # A sprite may hang over any edge of the field.
        dots = _dots(sprite)[max(-top, 0) :, max(-left, 0) :]
        area = self.pixels[max(top, 0) :, max(left, 0) :][: dots.shape[0], : dots.shape[1]]
        area[dots[: area.shape[0], : area.shape[1]]] = colour

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.pixels[y // DOT : (y + height) // DOT, x // DOT : (x + width) // DOT] = colour

    def pitch(self, wanted: int) -> float:
        return wanted

    def text(
        self,
        text: str,
        x: int,
        y: float,
        colour: Colour = WHITE,
        size: Size = Size.NORMAL,
        align: Align = "centre",
    ) -> None:
        """The field has none."""
