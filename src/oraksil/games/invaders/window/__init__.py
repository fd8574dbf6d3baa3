"""The cabinet in a window: keys become buttons, and the field is drawn as large as fits."""

from collections.abc import Sequence

from pygame import FRect

from oraksil.arcade.room import Room
from oraksil.core.message import Message
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.banners import paint_announcement
from oraksil.games.invaders.screens.cabinet import Cabinet
from oraksil.games.invaders.screens.controls import KEYS, Button, button_for
from oraksil.games.invaders.screens.effects import Effects
from oraksil.games.invaders.screens.field import paint_field
from oraksil.games.invaders.screens.status import paint_status
from oraksil.games.invaders.window.canvas_painter import CanvasPainter
from oraksil.games.invaders.window.scenery import (
    draw_field_frame,
    draw_picture,
    draw_reminders,
    draw_stars,
)
from oraksil.games.invaders.window.sounds import Soundtrack
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Callback, Controls
from oraksil.window.input import KEYBOARD, Key
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell
from oraksil.window.table import AREA, Host, Table

__all__ = ["GameTable", "draw_picture", "open_scene"]

# A gamepad has no Enter, and its X, which is Backspace elsewhere, is free here.
PAD_KEYS = KEYS | {"backspace": KEYS["enter"]}

STAGE = FRect(0, 0, theme.WIDTH, theme.HEIGHT)
_COLUMN_WIDTH = 122
_NOTICE_TOP = 220


class InvadersScene(Scene):
    def __init__(self, shell: Shell, live: Room) -> None:
        super().__init__(shell)
        self.topic = "invaders"
        self.cabinet = Cabinet(
            shell.arcade,
            live,
            on_events=Soundtrack(shell.speaker).play,
            shows_effects=not shell.settings.reduced_motion,
        )
        self._down: dict[tuple[int, str], tuple[Button, int]] = {}
        self._pointer = self.controls.pointer
        # Apart from the scene's own controls, so that they never take the game's keys.
        self._side_buttons = Controls()

    @property
    def is_moving(self) -> bool:
        return self.cabinet.is_moving

    def key_down(self, key: Key) -> bool:
        is_pad = key.device != KEYBOARD
        found = PAD_KEYS.get(key.name) if is_pad else button_for(key.name, key.letter)
        if key.is_repeat:
            pass
        elif key.letter and not is_pad and self.cabinet.wants_letters:
            self.cabinet.type_letter(key.letter)
        elif found:
            button, side = found
            seat = (key.device - 1 if is_pad else side) % self.cabinet.players
            self._down[key.device, key.name] = button, seat
            self.cabinet.press(button, seat)
            self._leave_if_finished()
        else:
            return False
        return True

    def key_up(self, key: Key) -> None:
        held = self._down.pop((key.device, key.name), None)
        # Keys and gamepads share a button, and it is held while any of them holds it.
        if held and held not in self._down.values():
            self.cabinet.release(*held)

    def pointer_down(self, at: Point) -> None:
        self._follow_pointer()
        painter = CanvasPainter(self.shell.canvas, STAGE)
        if painter.field.collidepoint(at):
            self.cabinet.click(*painter.to_field(at))
            self._leave_if_finished()
        else:
            self._side_buttons.click(at)

    def pointer_up(self, at: Point) -> None:
        self.cabinet.controls.aim = None

    def lose_focus(self) -> None:
        self._down.clear()
        self.cabinet.release_all()

    def update(self, seconds: float) -> None:
        self._follow_pointer()
        self.cabinet.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        painter = CanvasPainter(canvas, STAGE)
        corner = canvas.to_stage((0, 0))
        drift = self.cabinet.view["tick"] if self.cabinet.shows_effects else 0
        draw_stars(canvas, STAGE.inflate(-2 * corner[0], -2 * corner[1]), drift)
        draw_field_frame(canvas, painter.field)
        with canvas.clipped(painter.field):
            self.cabinet.paint(painter)
        column = FRect(0, 0, _COLUMN_WIDTH, painter.field.height - 2 * theme.GAP)
        column.centery = STAGE.centery
        left_column = column.move_to(right=painter.field.left - theme.MARGIN)
        draw_reminders(canvas, self.text, left_column, self.cabinet.players)
        self._draw_side_buttons(canvas, column.move_to(left=painter.field.right + theme.MARGIN))
        # Under those buttons, a notice hides nothing of the game.
        left = painter.field.right + theme.GAP
        beside = FRect(left, _NOTICE_TOP, STAGE.right - theme.GAP - left, STAGE.height)
        self.notice_area = beside.clip(STAGE)

    def close(self) -> None:
        self.cabinet.close()

    def _draw_side_buttons(self, canvas: Canvas, column: FRect) -> None:
        actions: dict[str, Callback | None] = {
            "invaders.side.pause": self.cabinet.pause if self.cabinet.is_playing else None,
            "invaders.side.help": self.shell.show_help,
        }
        self._side_buttons.all.clear()
        for row, (key, action) in enumerate(actions.items()):
            area = column.move_to(height=theme.BUTTON_HEIGHT)
            area.y += row * (theme.BUTTON_HEIGHT + theme.GAP)
            self._side_buttons.button(canvas, area, self.text(key), action, size=theme.SMALL)

    def _follow_pointer(self) -> None:
        """Only a mouse that moves selects, or one left on a menu would overrule the keys."""
        if self._pointer != self.controls.pointer:
            self._pointer = self.controls.pointer
            self._side_buttons.point(self._pointer)
            self.cabinet.point(*CanvasPainter(self.shell.canvas, STAGE).to_field(self._pointer))

    def _leave_if_finished(self) -> None:
        if self.cabinet.finished:
            self.shell.back()


class GameTable(Table[View]):
    """The field as a replay shows it."""

    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self._soundtrack = Soundtrack(host.shell.speaker)
        self._effects = Effects()

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        super().show(view, events)
        self._soundtrack.play(events or ())
        if events is None or self.host.shell.settings.reduced_motion:
            self._effects = Effects()
        else:
            self._effects.advance(view["tick"], events)

    def draw(self, canvas: Canvas) -> None:
        painter = CanvasPainter(canvas, AREA)
        draw_stars(canvas, AREA)
        draw_field_frame(canvas, painter.field)
        with canvas.clipped(painter.field):
            paint_field(painter, self.view)
            self._effects.paint(painter, self.view["tick"])
            paint_status(painter, self.text, self.view, best=0)
            paint_announcement(painter, self.text, self.view, can_skip=False)


def open_scene(shell: Shell, live: Room) -> Scene:
    return InvadersScene(shell, live)
