"""What a front end must be able to draw. Positions are in field pixels."""

from enum import Enum
from typing import Literal, Protocol

from oraksil.games.invaders.rules.levels import FIELD_WIDTH
from oraksil.games.invaders.screens.sprites import Sprite

Colour = tuple[int, int, int]
Align = Literal["left", "centre", "right"]

BLACK = (0, 0, 0)
WHITE = (240, 240, 240)
GREY = (140, 140, 150)
GREEN = (40, 240, 80)
RED = (255, 70, 70)
GOLD = (255, 208, 80)
OUR_BULLET_COLOUR, THEIR_BULLET_COLOUR = WHITE, (255, 80, 60)
SHIP_COLOURS = (GREEN, (255, 150, 40))
BUNKER_COLOUR = (60, 170, 130)
KIND_COLOURS = {
    "A": (255, 208, 80),
    "B": (90, 200, 255),
    "C": (220, 140, 255),
    "special": RED,
    "boss": (255, 110, 170),
    "rapid": (255, 255, 120),
    "triple": (255, 170, 255),
    "shield": (120, 255, 255),
}

CENTRE = FIELD_WIDTH // 2


class Size(Enum):
    """The height of letters."""

    SMALL = 14
    NORMAL = 18
    LARGE = 40


class Painter(Protocol):
    def pitch(self, wanted: int) -> float:
        """The nearest distance at which lines of text come out evenly spaced."""

    def sprite(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None: ...

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Colour) -> None: ...

    def text(
        self,
        text: str,
        x: int,
        y: float,
        colour: Colour = WHITE,
        size: Size = Size.NORMAL,
        align: Align = "centre",
    ) -> None:
        """One line, with its middle at `y`. Lines are at least 22 apart: a terminal's row."""
