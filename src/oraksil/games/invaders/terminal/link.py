"""Borrowing the terminal: its keys come in, pictures go out, and it is given back as it was."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from blessed import Terminal
from blessed.keyboard import Keystroke

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Refusal
from oraksil.games.invaders.screens.painter import CENTRE, RED, Painter
from oraksil.games.invaders.terminal.cell_painter import SMALLEST, CellPainter
from oraksil.games.invaders.terminal.display import Display
from oraksil.text.korean import as_keys
from oraksil.text.translator import Translator

FRAME_SECONDS = 1 / TICKS_PER_SECOND
RESTING_FRAME_SECONDS = 0.1
NOTICE_SECONDS = 10
NOTICE_TOP, NOTICE_COLUMNS = 70, 72
ANSWER_SECONDS = 0.5
ESCAPE_SECONDS = 0.05
AWAY = "away"
"""Stands for a key when the player's attention has gone elsewhere."""


class Stroke(NamedTuple):
    name: str
    is_down: bool = True


class Link:
    def __init__(self, terminal: Terminal, display: Display, text: Translator) -> None:
        self._terminal, self._display, self._text = terminal, display, text
        self.reports_releases = terminal.get_kitty_keyboard_state(ANSWER_SECONDS) is not None
        self._frame_began = self._notice_ends = time.monotonic()
        self._notice: list[str] = []

    def notify(self, notice: str) -> None:
        """Write something over the picture for a while."""
        self._notice = self._terminal.wrap(notice, NOTICE_COLUMNS)
        self._notice_ends = time.monotonic() + NOTICE_SECONDS

    @property
    def is_too_small(self) -> bool:
        return self._terminal.width < SMALLEST[0] or self._terminal.height < SMALLEST[1]

    def wait(self, *, is_moving: bool) -> tuple[list[Stroke], float]:
        """Sleep until the next frame. Returns its keys, and the seconds since the last."""
        due = self._frame_began + (FRAME_SECONDS if is_moving else RESTING_FRAME_SECONDS)
        strokes = []
        while key := self._terminal.inkey(max(due - time.monotonic(), 0), ESCAPE_SECONDS):
            strokes.append(_stroke(key))
            due = min(due, self._frame_began + FRAME_SECONDS)
        earlier, self._frame_began = self._frame_began, time.monotonic()
        return strokes, self._frame_began - earlier

    def draw(self, paint: Callable[[Painter], None]) -> None:
        columns, rows = self._terminal.width, self._terminal.height
        if self.is_too_small:
            message = self._text("invaders.terminal.small", columns=columns, rows=rows)
            self._display.show_message(message)
        else:
            painter = CellPainter(columns, rows)
            paint(painter)
            for row, line in enumerate(
                self._notice if time.monotonic() < self._notice_ends else ()
            ):
                painter.text(line, CENTRE, NOTICE_TOP + row * painter.pitch(1), RED)
            self._display.show(painter.cells(), (columns, rows))


@contextmanager
def open_link(text: Translator) -> Iterator[Link]:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise Refusal("terminal", "invaders.terminal.absent")
    with ExitStack() as borrowed:
        # Under NO_COLOR, blessed would not move the cursor either.
        if no_colour := os.environ.pop("NO_COLOR", ""):
            borrowed.callback(os.environ.update, NO_COLOR=no_colour)
        terminal = Terminal()
        for mode in (terminal.raw(), terminal.fullscreen(), terminal.hidden_cursor()):
            borrowed.enter_context(mode)
        display = Display(terminal, has_colour=not no_colour)
        borrowed.callback(display.close)
        borrowed.callback(_drop_keys, terminal)
        link = Link(terminal, display, text)
        borrowed.enter_context(terminal.focus_events(ANSWER_SECONDS))
        if link.reports_releases:
            releases = terminal.enable_kitty_keyboard(
                report_events=True, report_alternates=True, report_all_keys=True
            )
            borrowed.enter_context(releases)
        yield link


def _drop_keys(terminal: Terminal) -> None:
    """Keys that were meant for the game must not reach the shell."""
    with suppress(OSError, EOFError):
        terminal.flushinp()


def _stroke(key: Keystroke) -> Stroke:
    name = (key.key_name or as_keys(key)[:1]).removeprefix("KEY_").removeprefix("SHIFT_").lower()
    if name == "ctrl_c":
        raise KeyboardInterrupt
    names = {" ": "space", "kp_enter": "enter", "focus_out": AWAY, "ctrl_z": AWAY}
    return Stroke(names.get(name, name), not key.released)
