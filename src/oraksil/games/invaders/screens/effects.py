"""Sparks and floating points. They follow from events and the tick alone, and change nothing."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.message import Message
from oraksil.games.invaders.rules.levels import FIELD_WIDTH
from oraksil.games.invaders.screens.painter import KIND_COLOURS, SHIP_COLOURS, Colour, Painter, Size

LIFETIME = 36
SPARKS = 18
GOLDEN_ANGLE = 2.39996
"""Turning by this scatters things evenly with no pattern to see, and needs no chance."""


class Burst(NamedTuple):
    born: int
    x: int
    y: int
    colour: Colour
    points: int


class Effects:
    def __init__(self) -> None:
        self._bursts: list[Burst] = []

    def advance(self, tick: int, events: Sequence[Message]) -> None:
        self._bursts = [burst for burst in self._bursts if tick - burst.born < LIFETIME]
        for event in events:
            if "x" in (details := event.details):
                colour = KIND_COLOURS.get(
                    details.get("kind", ""), SHIP_COLOURS[details.get("seat", 0)]
                )
                x, y = details["x"] + 12, details["y"] + 8
                points = details.get("points", 0) - details.get("cost", 0)
                self._bursts.append(Burst(tick, x, y, colour, points))

    def paint(self, painter: Painter, tick: int) -> None:
        for burst in self._bursts:
            age = (tick - burst.born) / LIFETIME
            _paint_sparks(painter, burst, age)
            if burst.points:
                x, y = min(max(burst.x, 20), FIELD_WIDTH - 20), burst.y - 12 - round(10 * age)
                painter.text(f"{burst.points:+}", x, y, size=Size.SMALL)


def _paint_sparks(painter: Painter, burst: Burst, age: float) -> None:
    """`age` runs from 0 to 1. Sparks slow down, sink and fade."""
    red, green, blue = (round(channel * (1 - age * age)) for channel in burst.colour)
    for spark in range(SPARKS):
        angle = burst.born + spark * GOLDEN_ANGLE
        reach = (14 + 2 * spark) * age * (2 - age)
        x = burst.x + round(reach * math.cos(angle))
        y = burst.y + round(reach * math.sin(angle) + 12 * age * age)
        side = 2 if spark % 3 else 4
        painter.rectangle(x, y, side, side, (red, green, blue))
