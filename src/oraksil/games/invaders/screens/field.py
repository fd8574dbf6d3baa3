"""The picture of a game in progress."""

from collections.abc import Callable

from oraksil.games.invaders import sprites
from oraksil.games.invaders.levels import FIELD_TOP, FIELD_WIDTH
from oraksil.games.invaders.screens.painter import (
    BLACK,
    GREEN,
    GREY,
    RED,
    TARGET_COLOURS,
    WHITE,
    Colour,
    Painter,
    Size,
)
from oraksil.games.invaders.view import View
from oraksil.text.translator import Translator


def paint_field(
    painter: Painter, view: View, shade: Callable[[Colour], Colour] = lambda colour: colour
) -> None:
    for enemy in view["enemies"]:
        frames = sprites.ENEMIES[enemy["kind"]]
        sprite = frames[view["frame"]] if enemy["alive"] else sprites.EXPLOSION
        painter.sprite(sprite, enemy["x"], enemy["y"], shade(TARGET_COLOURS[enemy["kind"]]))
    if special := view["special"]:
        sprite = sprites.SPECIAL if special["alive"] else sprites.SPECIAL_EXPLOSION
        painter.sprite(sprite, special["x"], special["y"], shade(RED))
    ship = view["ship"]
    painter.sprite(
        sprites.WRECK if ship["hit"] else sprites.SHIP, ship["x"], ship["y"], shade(GREEN)
    )
    for bullet in view["bullets"]:
        sprite = sprites.OUR_BULLET if bullet["speed"] < 0 else sprites.THEIR_BULLET
        painter.sprite(sprite, bullet["x"], bullet["y"], shade(WHITE))


def paint_status(painter: Painter, text: Translator, view: View, best: int) -> None:
    middle = FIELD_TOP // 2
    painter.text(str(view["lives"]), 16, middle, align="left")
    for life in range(view["lives"]):
        painter.sprite(sprites.SHIP, 36 + life * 32, middle - 8, GREEN)
    painter.text(text("invaders.level", level=view["level"]), 190, middle, GREY, Size.SMALL)
    painter.text(
        text("invaders.best", score=max(best, view["score"])), 290, middle, GREY, Size.SMALL
    )
    painter.text(f"{view['score']:04}", FIELD_WIDTH - 16, middle, align="right")
    painter.rectangle(0, FIELD_TOP - 2, FIELD_WIDTH, 2, GREEN)


def paint_banner(painter: Painter, top: int, height: int) -> None:
    """A clear strip across the field, to write on."""
    painter.rectangle(0, top, FIELD_WIDTH, height, GREEN)
    painter.rectangle(0, top + 2, FIELD_WIDTH, height - 4, BLACK)
