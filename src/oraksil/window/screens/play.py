"""Playing a turn game in the window."""

import time
from collections.abc import Sequence

from oraksil import registry
from oraksil.arcade.live import LiveMatch
from oraksil.core.message import Message, Refusal
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Action
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.screens.transfer import ask_to_export
from oraksil.window.shell import Shell
from oraksil.window.table import FOOTER, Host


def scene_for(shell: Shell, live: LiveMatch) -> Scene:
    """A real-time game brings its own scene. A turn game needs only a table."""
    if not live.game.real_time:
        return PlayScene(shell, live)
    scene: Scene = registry.load_part(live.game.name, "window").open_scene(shell, live)
    return scene


class PlayScene(Host):
    def __init__(self, shell: Shell, live: LiveMatch) -> None:
        self.live = live
        self._line: Message | None = None
        super().__init__(shell, live.game, live.match.options, live.view())

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def can_act(self) -> bool:
        return not self.live.over

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving

    def act(self, action: str) -> bool:
        if not self.can_act:
            return False
        try:
            events = self.live.act(action)
        except Refusal as refusal:
            self.say(refusal.message)
            self.shell.speaker.play(sound.REFUSED)
            return False
        self.say(None)
        self.table.show(self.live.view(), events)
        return True

    def say(self, message: Message | None) -> None:
        self._line = message

    def rematch(self) -> None:
        live = self.shell.arcade.rematch(self.live)
        self.shell.back()
        self.shell.push(PlayScene(self.shell, live))

    def tools(self) -> Sequence[tuple[str, Action | None]]:
        match = self.live.match
        return [
            ("window.undo", self._undo if match.can_undo else None),
            ("window.new", self.rematch),
            ("window.export", self._export if match.has_begun else None),
            ("window.rules", self.shell.show_help),
        ]

    def update(self, seconds: float) -> None:
        self.table.update(seconds)

    def key_down(self, key: Key) -> bool:
        if self.table.key_down(key):
            return True
        if key.name == "z" and self.live.match.can_undo:
            self._undo()
            return True
        return False

    def pointer_down(self, at: Point) -> None:
        self.table.pointer_down(at)

    def pointer_up(self, at: Point) -> None:
        self.table.pointer_up(at)

    def draw_body(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        room = FOOTER.width
        if self.live.match.assisted:
            mark = self.text("records.assisted")
            room -= canvas.text(mark, FOOTER.midright, theme.SMALL, theme.MUTED, align="right") + 16
        if self._line:
            canvas.text(self.text(self._line), FOOTER.midleft, 17, theme.ACCENT, room=room)

    def _undo(self) -> None:
        self.live.undo()
        self.say(Message("common.undone"))
        self.table.show(self.live.view(), None)

    def _export(self) -> None:
        ask_to_export(self.shell, self.live.match.log(), time.time())
