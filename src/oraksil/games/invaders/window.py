"""The cabinet in a window: keys become buttons, and the field is drawn as large as fits."""

from functools import partial

import pygame
from pygame import FRect, Surface

from oraksil.arcade.live import LiveMatch
from oraksil.games.invaders.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.field import paint_field, paint_status
from oraksil.games.invaders.screens.painter import BLACK, WHITE, Align, Colour, Size
from oraksil.games.invaders.sprites import DOT, Sprite
from oraksil.games.invaders.view import View
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell
from oraksil.window.table import AREA, Table

BUTTONS = {
    "left": Button.LEFT,
    "a": Button.LEFT,
    "right": Button.RIGHT,
    "d": Button.RIGHT,
    "up": Button.UP,
    "w": Button.UP,
    "down": Button.DOWN,
    "s": Button.DOWN,
    "space": Button.FIRE,
    "enter": Button.ENTER,
    "p": Button.PAUSE,
    "escape": Button.BACK,
}

STAGE = FRect(0, 0, theme.WIDTH, theme.HEIGHT)


class CanvasPainter:
    def __init__(self, canvas: Canvas, area: FRect = STAGE) -> None:
        self._canvas = canvas
        self.field = FRect(0, 0, FIELD_WIDTH, FIELD_HEIGHT).fit(area)
        self._zoom = self.field.height / FIELD_HEIGHT

    def _on_stage(self, x: int, y: int, width: int = 0, height: int = 0) -> FRect:
        zoom = self._zoom
        return FRect(x * zoom, y * zoom, width * zoom, height * zoom).move(self.field.topleft)

    def sprite(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        area = self._on_stage(x, y, len(sprite[0]) * DOT, len(sprite) * DOT)
        self._canvas.picture((sprite, colour), area, partial(_render, sprite, colour))

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self._canvas.box(self._on_stage(x, y, width, height), colour)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: Colour = WHITE,
        size: Size = Size.NORMAL,
        align: Align = "centre",
    ) -> None:
        at, bold = self._on_stage(x, y).topleft, size is not Size.SMALL
        room = self.field.width - theme.MARGIN
        self._canvas.text(
            text, at, size.value * self._zoom, colour, align=align, bold=bold, room=room
        )


class InvadersScene(Scene):
    def __init__(self, shell: Shell, live: LiveMatch) -> None:
        super().__init__(shell)
        self.cabinet = Cabinet(shell.arcade, live)
        self._down: dict[str, Button] = {}

    @property
    def is_moving(self) -> bool:
        return True

    def key_down(self, key: Key) -> bool:
        if key.is_repeat:
            return True
        if key.letter and self.cabinet.wants_letters:
            self.cabinet.type_letter(key.letter)
        elif key.name in BUTTONS:
            self._down[key.name] = BUTTONS[key.name]
            self.cabinet.press(BUTTONS[key.name])
        if self.cabinet.finished:
            self.shell.back()
        return True

    def key_up(self, key: Key) -> None:
        button = self._down.pop(key.name, None)
        # Two keys share a button, and it is held while either of them is.
        if button and button not in self._down.values():
            self.cabinet.release(button)

    def lose_focus(self) -> None:
        self._down.clear()
        self.cabinet.release_all()

    def update(self, seconds: float) -> None:
        self.cabinet.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        painter = CanvasPainter(canvas)
        canvas.box(painter.field, BLACK)
        with canvas.clipped(painter.field):
            self.cabinet.paint(painter)

    def close(self) -> None:
        self.cabinet.close()


class GameTable(Table[View]):
    """The field as a replay shows it."""

    def draw(self, canvas: Canvas) -> None:
        painter = CanvasPainter(canvas, AREA)
        canvas.box(painter.field, BLACK)
        with canvas.clipped(painter.field):
            paint_field(painter, self.view)
            paint_status(painter, self.text, self.view, best=0)


def open_scene(shell: Shell, live: LiveMatch) -> Scene:
    return InvadersScene(shell, live)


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
