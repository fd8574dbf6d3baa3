"""What is written across the field: the countdown, and the news of a landing or of time up."""

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.games.invaders.rules.levels import FIELD_WIDTH
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.painter import (
    BLACK,
    CENTRE,
    GREEN,
    GREY,
    RED,
    WHITE,
    Painter,
    Size,
)
from oraksil.games.invaders.screens.screen import Spot
from oraksil.text.translator import Translator

COUNT_FROM = 3
BANNER = Spot(CENTRE, 266, FIELD_WIDTH, 120)


def paint_banner(painter: Painter, top: int, height: int) -> None:
    """A clear strip across the field, to write on."""
    painter.rectangle(0, top, FIELD_WIDTH, height, BLACK)
    for y in (top, top + height - 2):
        painter.rectangle(0, y, FIELD_WIDTH, 2, GREEN)


def paint_announcement(painter: Painter, text: Translator, view: View, *, can_skip: bool) -> None:
    if view["landed"] or view.get("time_left") == 0:
        news = "landed" if view["landed"] else "time-up"
        paint_banner(painter, BANNER.y - 30, 60)
        painter.text(text(f"invaders.event.{news}"), CENTRE, BANNER.y, RED)
    elif view["phase"] == "countdown":
        _paint_countdown(painter, text, view, can_skip)


def _paint_countdown(painter: Painter, text: Translator, view: View, can_skip: bool) -> None:
    count = (view["ticks_left"] - 1) // TICKS_PER_SECOND
    announcing = count > COUNT_FROM
    if announcing:
        headline = text(f"invaders.level.{view['mode']}", level=view["level"])
    else:
        headline = str(count) if count else text("invaders.countdown.go")
    paint_banner(painter, BANNER.y - BANNER.height // 2, BANNER.height)
    painter.text(headline, CENTRE, 250, GREEN, Size.LARGE)
    if announcing and view["bonus_life"]:
        painter.text(text("invaders.countdown.bonus-life"), CENTRE, 298, WHITE)
    elif announcing and view["boss"]:
        painter.text(text("invaders.countdown.boss"), CENTRE, 298, RED)
    elif can_skip:
        painter.text(text("invaders.countdown.skip"), CENTRE, 298, GREY, Size.SMALL)
