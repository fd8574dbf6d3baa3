"""Paper that falls over a win."""

import math

from pygame import FRect

from oraksil.core.rng import Rng
from oraksil.window import theme
from oraksil.window.canvas import Canvas

_SECONDS = 2.5
_PIECES = 90
_COLOURS = (theme.RED, theme.ACCENT, theme.GREEN, theme.BLUE, theme.PURPLE)


class Confetti:
    def __init__(self) -> None:
        self._age = _SECONDS

    @property
    def is_falling(self) -> bool:
        return self._age < _SECONDS

    def throw(self) -> None:
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        rng = Rng(0)  # The same pieces in every frame, so none need be kept.
        with canvas.clipped(FRect(0, 0, theme.WIDTH, theme.HEIGHT)):
            for piece in range(_PIECES if self.is_falling else 0):
                left, above, speed = rng.below(theme.WIDTH), rng.below(300), 420 + rng.below(200)
                sway = math.sin(self._age * 7 + piece)
                area = FRect(left + 14 * sway, speed * self._age - above, 9, 3 + 9 * abs(sway))
                canvas.box(area, _COLOURS[piece % len(_COLOURS)])
