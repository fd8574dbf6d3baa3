"""What the window shows around the field, and the game's picture in the launcher."""

from pygame import FRect

from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.games.invaders.rules.levels import LEVELS
from oraksil.games.invaders.rules.options import typed
from oraksil.games.invaders.screens import sprites
from oraksil.games.invaders.screens.painter import (
    BLACK,
    KIND_COLOURS,
    OUR_BULLET_COLOUR,
    SHIP_COLOURS,
    THEIR_BULLET_COLOUR,
)
from oraksil.games.invaders.window.canvas_painter import CanvasPainter
from oraksil.text.translator import Translator
from oraksil.window import theme
from oraksil.window.canvas import Canvas

_SKY = 1000
"""Stars are placed in thousandths of the area that they fill."""
_sky_rng = Rng(0, "stars")
_STARS = [(_sky_rng.between(0, _SKY - 5), _sky_rng.between(0, _SKY)) for _ in range(90)]
_SHADES = (theme.RAISED, theme.HOVER, theme.FAINT)

_REMINDERS = {"← →": "move", "Space": "fire", "P": "pause", "H": "hint", "M": "mute"}
_TEAM_REMINDERS = {
    "A D": "move-1",
    "Space": "fire-1",
    "← →": "move-2",
    "Enter": "fire-2",
    "P": "pause",
}
_PICTURE = (300, 124)


def draw_stars(canvas: Canvas, area: FRect, tick: int = 0) -> None:
    """They drift down as the ticks pass, the brighter ones faster."""
    for index, (x, y) in enumerate(_STARS):
        depth = index % len(_SHADES)
        left = area.left + area.width * x / _SKY
        top = area.top + (area.height - 2) * ((y + tick * (depth + 1) / 10) / _SKY % 1)
        canvas.box(FRect(left, top, 2, 2), _SHADES[depth])


def draw_field_frame(canvas: Canvas, field: FRect) -> None:
    canvas.box(field.inflate(6, 6), theme.RAISED, outline=3)
    canvas.box(field, BLACK)


def draw_reminders(canvas: Canvas, text: Translator, column: FRect, players: int) -> None:
    """Key caps, from the foot of a column upwards."""
    reminders = _REMINDERS if players == 1 else _TEAM_REMINDERS
    for row, (key, deed) in enumerate(reversed(reminders.items())):
        cap = FRect(column.centerx - 36, column.bottom - 60 - row * 80, 72, 30)
        canvas.box(cap, theme.HOVER, radius=6, outline=2)
        canvas.text(key, cap.center, theme.SMALL, align="centre", bold=True)
        label, at = text(f"invaders.side.{deed}"), (cap.centerx, cap.bottom + 16)
        canvas.text(label, at, theme.SMALL, theme.MUTED, align="centre", room=column.width)


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    canvas.box(area, BLACK, radius=theme.RADIUS)
    draw_stars(canvas, area.inflate(-theme.GAP, -theme.GAP))
    painter = CanvasPainter(canvas, area, _PICTURE)
    columns = LEVELS[typed(options)["level"]].columns
    left = (_PICTURE[0] - 24) // 2 - (columns - 1) * 18
    for row, kind in enumerate("CBA"):
        for column in range(columns):
            was_hit = (kind, column) == ("A", 1)
            sprite = sprites.EXPLOSION if was_hit else sprites.ENEMIES[kind][column % 2]
            painter.sprite(sprite, left + column * 36, 26 + row * 22, KIND_COLOURS[kind])
    painter.sprite(sprites.SPECIAL, 236, 6, KIND_COLOURS["special"])
    for seat in range(typed(options)["players"]):
        painter.sprite(sprites.SHIPS[seat], 138 + seat * 64, 104, SHIP_COLOURS[seat])
    if typed(options)["mode"] == "plus":
        painter.sprite(sprites.DROPS["triple"], 262, 50, KIND_COLOURS["triple"])
        painter.sprite(sprites.BOSS, 0, 4, KIND_COLOURS["boss"])
    painter.sprite(sprites.OUR_BULLET, 148, 90, OUR_BULLET_COLOUR)
    painter.sprite(sprites.THEIR_BULLET, 184, 96, THEIR_BULLET_COLOUR)
