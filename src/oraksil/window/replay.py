"""Watching a match: pause, speed, single steps and a bar to jump along."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil.core.message import Message
from oraksil.core.playback import Playback
from oraksil.core.replay import Replay
from oraksil.core.rules import Seat
from oraksil.text.translator import printable
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.shell import Shell
from oraksil.window.table import FOOTER, Host

_BUTTONS = FRect(FOOTER.left, FOOTER.top, 500, FOOTER.height)
_BAR = FRect(_BUTTONS.right + 20, FOOTER.top, 270, FOOTER.height)


class ReplayScene(Host):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell, replay.game, replay.options, replay.view(), replay.wording)
        self.replay = replay
        self.playback = Playback(replay, self._show)

    @property
    def is_moving(self) -> bool:
        return self.playback.is_running or self.table.is_moving

    def title(self) -> str:
        if notice := self.replay.forfeit_notice:
            return self.text(notice)
        names = [printable(name) for name in self.replay.names.values()]
        return self.text("window.replay.title", game=" · ".join(names) or super().title())

    def name_in(self, seat: Seat) -> str | None:
        return printable(self.replay.names.get(seat, "")) or None

    def update(self, seconds: float) -> None:
        self.table.update(self.playback.scaled(seconds))
        if self.game.real_time or not self.table.is_moving:
            self.playback.advance(seconds)

    def key_down(self, key: Key) -> bool:
        playback = self.playback
        keys: dict[str, Callback] = {
            "p": playback.toggle,
            "home": partial(playback.go, 0),
            "end": partial(playback.go, self.replay.length),
            "minus": partial(playback.change_speed, -1),
            "equals": partial(playback.change_speed, 1),
        }
        if key.name in keys:
            keys[key.name]()
        return key.name in keys or (key.name == "f" and self.table.key_down(key))

    def pointer_down(self, at: Point) -> None:
        if _BAR.inflate(16, 0).collidepoint(at):
            self.playback.go(round((at[0] - _BAR.left) / _BAR.width * self.replay.length))

    def draw_body(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        playback = self.playback
        toggle = "window.replay.pause" if playback.is_running else "window.replay.play"
        buttons: list[tuple[str, Callback]] = [
            (self.text("window.replay.start"), partial(playback.go, 0)),
            ("◀", partial(playback.skip, -1)),
            (self.text(toggle), playback.toggle),
            ("▶", partial(playback.skip, 1)),
            (self.text("window.replay.end"), partial(playback.go, self.replay.length)),
            (f"×{playback.speed:g}", playback.cycle_speed),
        ]
        for area, (label, action) in zip(split_row(_BUTTONS, 6, 8), buttons, strict=True):
            self.controls.button(canvas, area, label, action, size=theme.SMALL)
        self._draw_bar(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        self.controls.add("bar", _BAR.inflate(16, 0), on_key=self._steer, default=True)
        track = _BAR.inflate(0, -32)
        done = track.width * self.replay.position / max(self.replay.length, 1)
        canvas.box(track, theme.RAISED, radius=4)
        canvas.box(FRect(track.topleft, (done, track.height)), theme.ACCENT, radius=4)
        canvas.circle((track.left + done, track.centery), 8, theme.ACCENT)
        clock = self.playback.clock
        canvas.text(clock, FOOTER.midright, theme.SMALL, theme.MUTED, align="right", room=105)

    def _steer(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self.playback.skip(-1 if key.name == "left" else 1)
        elif key.name in ("up", "down"):
            self.playback.change_speed(1 if key.name == "up" else -1)
        elif key.name in ("enter", "space") and not key.is_repeat:
            self.playback.toggle()
        return key.name in ("left", "right", "up", "down", "enter", "space")

    def _show(self, events: Sequence[Message] | None) -> None:
        self.table.show(self.replay.view(), events)
