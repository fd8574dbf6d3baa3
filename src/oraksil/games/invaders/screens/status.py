"""The lives or a heat's seconds, the scores and power-ups at the top of the field."""

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.games.invaders.rules.levels import FIELD_TOP, FIELD_WIDTH
from oraksil.games.invaders.rules.view import PlayerView, View
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.painter import GREEN, GREY, SHIP_COLOURS, Align, Painter, Size
from oraksil.text.translator import Translator

MIDDLE = FIELD_TOP // 2
SIDES: tuple[tuple[int, Align], ...] = ((16, "left"), (FIELD_WIDTH - 16, "right"))


def paint_status(painter: Painter, text: Translator, view: View, best: int) -> None:
    if "time_left" in view:
        seconds = text("invaders.length.seconds", seconds=_seconds(view["time_left"]))
        painter.text(seconds, 16, MIDDLE, align="left")
    else:
        _paint_lives(painter, view)
        record = text("invaders.best", score=max(best, view["score"]))
        painter.text(record, 290, MIDDLE, GREY, Size.SMALL)
    level = text(f"invaders.level.{view['mode']}", level=view["level"])
    painter.text(level, 190, MIDDLE, GREY, Size.SMALL)
    painter.text(f"{view['score']:04}", FIELD_WIDTH - 16, MIDDLE, align="right")
    painter.rectangle(0, FIELD_TOP - 2, FIELD_WIDTH, 2, GREEN)
    for ship, colour, (x, align) in zip(view["ships"], SHIP_COLOURS, SIDES, strict=False):
        notes = [f"{ship['score']:04}"] if len(view["ships"]) > 1 else []
        if notes := notes + _gear(text, ship):
            painter.text(" · ".join(notes), x, FIELD_TOP + 11, colour, Size.SMALL, align)


def _paint_lives(painter: Painter, view: View) -> None:
    for seat, ship in enumerate(view["ships"]):
        left = 16 + seat * 64
        painter.text(str(ship["lives"]), left, MIDDLE, align="left")
        # A team has room for one picture each.
        for life in range(ship["lives"] if len(view["ships"]) == 1 else 1):
            x = left + 20 + life * 34  # A whole number of a terminal's columns, or very nearly.
            painter.sprite(sprites.SHIPS[seat], x, MIDDLE - 8, SHIP_COLOURS[seat])


def _seconds(ticks: int) -> int:
    return -(-ticks // TICKS_PER_SECOND)


def _gear(text: Translator, ship: PlayerView) -> list[str]:
    timed = {"rapid": ship["rapid"], "triple": ship["triple"]}
    notes = [
        f"{text(f'invaders.power.{power}')} {_seconds(ticks)}"
        for power, ticks in timed.items()
        if ticks
    ]
    return [*notes, f"×{ship['streak']}"] if ship["streak"] > 1 else notes
