"""Small boxes over another scene: a question, and a line to type."""

from collections.abc import Callable

import pygame
from pygame import FRect

from oraksil.core.message import Message
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback, split_row
from oraksil.window.input import Key
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell

_BOX = FRect(200, 240, 560, 220)
_INSIDE = _BOX.inflate(-56, -56)
_BUTTONS = FRect(_INSIDE.left, _INSIDE.bottom - 48, _INSIDE.width, 48)
_LONGEST_TEXT = 40


class _Dialog(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._behind = shell.scenes[-1]
        self.topic = self._behind.topic

    def draw(self, canvas: Canvas) -> None:
        self._behind.controls.all.clear()
        self._behind.controls.pointer = (-1, -1)
        self._behind.draw(canvas)
        canvas.tint(FRect(0, 0, theme.WIDTH, theme.HEIGHT), theme.BACKGROUND, 0.8)
        canvas.box(_BOX, theme.PANEL, radius=theme.RADIUS)
        canvas.box(_BOX, theme.FAINT, radius=theme.RADIUS, outline=1)

    def _draw_buttons(self, canvas: Canvas, label: str, go_on: Callback, *, is_safe: bool) -> None:
        """The filled button is the one that Enter presses: at first, one that loses nothing."""

        def accept() -> None:
            self.shell.back()
            go_on()

        left, right = split_row(_BUTTONS, 2)
        usual = "yes" if is_safe else "no"
        chosen = self.controls.focus or usual
        for name, place, key, action in (
            ("no", left, "window.cancel", self.shell.back),
            ("yes", right, label, accept),
        ):
            self.controls.button(
                canvas,
                place,
                self.text(key),
                action,
                name=name,
                primary=name == chosen,
                default=name == usual,
            )


class Question(_Dialog):
    """Asked before something that cannot be taken back. `label` is the text key of the deed."""

    def __init__(self, shell: Shell, question: Message, label: str, deed: Callback) -> None:
        super().__init__(shell)
        self._question = question
        self._label = label
        self._deed = deed

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self.text(self._question), _INSIDE.move_to(height=104), align="centre")
        self._draw_buttons(canvas, self._label, self._deed, is_safe=False)


def ask_if(is_costly: bool, shell: Shell, question: str, label: str, deed: Callback) -> None:
    """Do the deed at once, or after a Question if it is costly. Both texts are given by key."""
    if is_costly:
        shell.push(Question(shell, Message(question), label, deed))
    else:
        deed()


class Prompt(_Dialog):
    """One line in any script."""

    def __init__(
        self, shell: Shell, title: Message, typed: str, take: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._typed = typed
        self._composing = ""
        self._take = take
        pygame.key.start_text_input()

    def close(self) -> None:
        pygame.key.stop_text_input()

    def type_text(self, text: str, *, is_final: bool) -> None:
        self._composing = "" if is_final else text
        if is_final:
            self._typed = (self._typed + text)[:_LONGEST_TEXT]

    def key_down(self, key: Key) -> bool:
        if key.name == "backspace" and not self._composing:
            self._typed = self._typed[:-1]
        # These arrive again as text, and must not also mute, press a button or open the help.
        return bool(key.letter) or (key.name in ("space", "?") and not key.device)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self.text(self._title), (_INSIDE.left, _INSIDE.top + 12), room=_INSIDE.width)
        field = FRect(_INSIDE.left, _INSIDE.top + 42, _INSIDE.width, 52)
        canvas.box(field, theme.BACKGROUND, radius=theme.RADIUS)
        line, left = self._typed + self._composing, field.left + 14
        width = canvas.text(line, (left, field.centery), room=field.width - 34) if line else 0
        canvas.box(FRect(left + width + 2, field.top + 12, 2, 28), theme.ACCENT)
        self._draw_buttons(canvas, "window.ok", lambda: self._take(line.strip()), is_safe=True)
