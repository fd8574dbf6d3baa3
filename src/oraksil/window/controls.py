"""Buttons that work by mouse, keyboard and gamepad alike.

A scene declares its controls afresh each time that it draws, so they cannot go out of step with
what is shown. Only the focus and the pointer last from one frame to the next.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect, Vector2

from oraksil.window import theme
from oraksil.window.canvas import Align, Canvas, Point
from oraksil.window.input import Key

Callback = Callable[[], object]

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CONFIRM_KEYS = ("enter", "space")


class Control(NamedTuple):
    name: Hashable
    area: FRect
    action: Callback | None
    on_key: Callable[[Key], bool] | None
    is_default: bool


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []
        self.focus: Hashable = None
        """The name of the control that the player moved to. If it is gone, the default has it."""
        self.shows_focus = True
        """False while the mouse is in use."""
        self.pointer: Point = (-1, -1)

    def add(
        self,
        name: Hashable,
        area: FRect,
        action: Callback | None = None,
        *,
        on_key: Callable[[Key], bool] | None = None,
        default: bool = False,
    ) -> None:
        """A control that the caller draws. While it has the focus, `on_key` gets keys first."""
        self.all.append(Control(name, area, action, on_key, default))

    def button(
        self,
        canvas: Canvas,
        area: FRect,
        label: str,
        action: Callback | None,
        *,
        name: Hashable = None,
        primary: bool = False,
        default: bool = False,
        size: float = theme.BODY,
        align: Align = "centre",
    ) -> None:
        """With no action it is greyed out. A primary button is filled, and its label is bold."""
        fill, ink = (theme.ACCENT, theme.BLACK) if primary else (theme.RAISED, theme.TEXT)
        if action is None:
            fill, ink = theme.mix(theme.PANEL, theme.RAISED, 0.3), theme.FAINT
        else:
            self.add(area.topleft if name is None else name, area, action, default=default)
            if self.is_pointed_at(area):
                fill = theme.mix(fill, theme.WHITE, 0.18)
        canvas.box(area, fill, radius=theme.RADIUS)
        at = area.center if align == "centre" else (area.left + theme.GAP, area.centery)
        room = area.width - (theme.GAP if align == "centre" else 2 * theme.GAP)
        canvas.text(label, at, size, ink, align=align, bold=primary, room=room)

    def is_pointed_at(self, area: FRect) -> bool:
        return not self.shows_focus and area.collidepoint(self.pointer)

    def focused(self) -> Control | None:
        chosen = [control for control in self.all if control.name == self.focus]
        defaults = [control for control in self.all if control.is_default]
        return next(iter(chosen or defaults[::-1] or self.all), None)

    def draw_focus(self, canvas: Canvas) -> None:
        if self.shows_focus and (control := self.focused()) and control.area:
            canvas.box(control.area.inflate(8, 8), theme.WHITE, radius=theme.RADIUS + 3, outline=2)

    def point(self, at: Point) -> None:
        self.pointer, self.shows_focus = at, False

    def click(self, at: Point) -> bool:
        self.point(at)
        self.focus = None  # After a click, Enter does the usual thing, not that button again.
        for control in reversed(self.all):
            if control.action and control.area.collidepoint(at):
                control.action()
                return True
        return False

    def key_down(self, key: Key) -> bool:
        if (current := self.focused()) is None:
            return False
        if current.on_key and current.on_key(key):
            pass
        elif key.name in CONFIRM_KEYS:
            if current.action and not key.is_repeat:
                current.action()
        elif key.name == "tab":
            index = self.all.index(current) + (-1 if key.shift else 1)
            self.focus = self.all[index % len(self.all)].name
        elif key.name in DIRECTIONS:
            self.focus = self._neighbour(current, Vector2(DIRECTIONS[key.name])).name
        else:
            return False
        self.shows_focus = True
        return True

    def _neighbour(self, current: Control, direction: Vector2) -> Control:
        def gaps(other: Control) -> tuple[float, float]:
            """The space between two controls, along the direction and across it."""
            a, b = current.area, other.area
            x, y = max(a.left - b.right, b.left - a.right), max(a.top - b.bottom, b.top - a.bottom)
            return (x, max(0, y)) if direction.x else (y, max(0, x))

        def offset(other: Control) -> Vector2:
            return Vector2(other.area.center) - current.area.center

        def distance(other: Control) -> float:
            along, across = gaps(other)
            return along + across * (4 if direction.x else 0.15) + offset(other).length() / 100

        ahead = [c for c in self.all if offset(c).dot(direction) > 0 and gaps(c)[0] > -1]
        return min(ahead, key=distance, default=current)


def split_row(area: FRect, count: int, gap: float = theme.GAP) -> list[FRect]:
    """Equal areas, side by side."""
    width = (area.width - gap * (count - 1)) / count
    return [FRect(area.x + i * (width + gap), area.y, width, area.height) for i in range(count)]
