"""Watching a match: pause, speed, single steps and a bar to jump along."""

from functools import partial

from pygame import FRect

from oraksil.core.replay import Replay
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Action, split_row
from oraksil.window.input import Key
from oraksil.window.shell import Shell
from oraksil.window.table import FOOTER, Host

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_TICKS_A_SECOND = 60
_TURNS_A_SECOND = 1.4
_LONGEST_FRAME = 0.1
_BUTTONS = FRect(FOOTER.left, FOOTER.top, 500, FOOTER.height)
_BAR = FRect(_BUTTONS.right + 20, FOOTER.top, 270, FOOTER.height)


class ReplayScene(Host):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell, replay.game, replay.options, replay.view())
        self.replay = replay
        self.is_running = True
        self.speed: float = 1
        self._steps_owed = 0.0

    @property
    def is_moving(self) -> bool:
        return self.is_running or self.table.is_moving

    def title(self) -> str:
        return self.text("window.replay.title", game=super().title())

    def update(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_FRAME) * self.speed
        self.table.update(seconds)
        real_time = self.game.real_time
        if self.is_running and (real_time or not self.table.is_moving):
            self._steps_owed += seconds * (_TICKS_A_SECOND if real_time else _TURNS_A_SECOND)
            steps, self._steps_owed = divmod(self._steps_owed, 1)
            for _ in range(int(steps)):
                self._go(self.replay.position + 1)
            self.is_running = self.replay.position < self.replay.length

    def key_down(self, key: Key) -> bool:
        keys: dict[str, Action] = {
            "p": self._toggle,
            "home": partial(self._go, 0),
            "end": partial(self._go, self.replay.length),
            "minus": partial(self._change_speed, -1),
            "equals": partial(self._change_speed, 1),
        }
        if key.name in keys:
            keys[key.name]()
        return key.name in keys or (key.name == "f" and self.table.key_down(key))

    def pointer_down(self, at: Point) -> None:
        if _BAR.inflate(16, 0).collidepoint(at):
            self._go(round((at[0] - _BAR.left) / _BAR.width * self.replay.length))

    def draw_body(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        toggle = "window.replay.pause" if self.is_running else "window.replay.play"
        buttons: list[tuple[str, Action]] = [
            (self.text("window.replay.start"), partial(self._go, 0)),
            ("◀", partial(self._skip, -1)),
            (self.text(toggle), self._toggle),
            ("▶", partial(self._skip, 1)),
            (self.text("window.replay.end"), partial(self._go, self.replay.length)),
            (f"×{self.speed:g}", self._cycle_speed),
        ]
        for area, (label, action) in zip(split_row(_BUTTONS, 6, 8), buttons, strict=True):
            self.controls.button(canvas, area, label, action, size=theme.SMALL)
        self._draw_bar(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        position, length = self.replay.position, self.replay.length
        self.controls.add("bar", _BAR.inflate(16, 0), on_key=self._steer, default=True)
        track = _BAR.inflate(0, -32)
        done = track.width * position / length
        canvas.box(track, theme.RAISED, radius=4)
        canvas.box(FRect(track.topleft, (done, track.height)), theme.ACCENT, radius=4)
        canvas.circle((track.left + done, track.centery), 8, theme.ACCENT)
        label = f"{self._clock(position)} / {self._clock(length)}"
        canvas.text(label, FOOTER.midright, theme.SMALL, theme.MUTED, align="right", room=105)

    def _clock(self, steps: int) -> str:
        minutes, seconds = divmod(steps // _TICKS_A_SECOND, 60)
        return f"{minutes}:{seconds:02}" if self.game.real_time else str(steps)

    def _steer(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self._skip(-1 if key.name == "left" else 1)
        elif key.name in ("up", "down"):
            self._change_speed(1 if key.name == "up" else -1)
        elif key.name in ("enter", "space") and not key.is_repeat:
            self._toggle()
        return key.name in ("left", "right", "up", "down", "enter", "space")

    def _skip(self, direction: int) -> None:
        """One step; but five seconds of a real-time game that is running."""
        self.is_running &= self.game.real_time
        stride = 5 * _TICKS_A_SECOND if self.is_running else 1
        self._go(self.replay.position + direction * stride)

    def _go(self, position: int) -> None:
        before = self.replay.position
        events = self.replay.seek(position)
        if self.replay.position != before:
            is_next = self.replay.position == before + 1
            self.table.show(self.replay.view(), events if is_next else None)

    def _toggle(self) -> None:
        if self.replay.position == self.replay.length:
            self._go(0)
        self.is_running = not self.is_running

    def _change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def _cycle_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
