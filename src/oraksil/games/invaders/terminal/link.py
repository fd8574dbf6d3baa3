"""Borrowing the terminal: its keys come in, pictures go out, and it is given back as it was."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from blessed import Terminal
from rich.console import Console
from rich.text import Text

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Refusal
from oraksil.games.invaders.screens.painter import CENTRE, RED, Painter
from oraksil.games.invaders.terminal.cell_painter import SMALLEST, CellPainter
from oraksil.games.invaders.terminal.display import Display
from oraksil.games.invaders.terminal.strokes import Stroke, stroke_of
from oraksil.text.translator import Translator

if sys.platform == "win32":
    _ModeError = OSError
else:
    from termios import error as _ModeError  # noqa: N812

FRAME_SECONDS = 1 / TICKS_PER_SECOND
RESTING_FRAME_SECONDS = 0.1
NOTICE_SECONDS = 10
NOTICE_TOP, NOTICE_COLUMNS = 70, 72
ANSWER_SECONDS = 0.5
ESCAPE_SECONDS = 0.05


class Link:
    def __init__(self, terminal: Terminal, display: Display, text: Translator) -> None:
        self._terminal, self._display, self._text = terminal, display, text
        self.reports_releases = False
        self._frame_began = self._notice_ends = time.monotonic()
        self._notice: list[str] = []

    def notify(self, notice: str) -> None:
        """Write something over the picture for a while."""
        self._notice = self.wrap(notice)
        self._notice_ends = time.monotonic() + NOTICE_SECONDS

    def wrap(self, prose: str) -> list[str]:
        """Between words only. blessed would break a Korean word at any syllable."""
        return [line.plain.rstrip() for line in Text(prose).wrap(Console(), NOTICE_COLUMNS)]

    @property
    def is_too_small(self) -> bool:
        return self._terminal.width < SMALLEST[0] or self._terminal.height < SMALLEST[1]

    def wait(self, *, is_moving: bool) -> tuple[list[Stroke], float]:
        """Sleep until the next frame. Returns its keys, and the seconds since the last."""
        due = self._frame_began + (FRAME_SECONDS if is_moving else RESTING_FRAME_SECONDS)
        strokes = []
        while key := self._terminal.inkey(max(due - time.monotonic(), 0), ESCAPE_SECONDS):
            if key.name == "CSI":
                self._skip_sequence()
            else:
                strokes.append(stroke_of(key))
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

    def _skip_sequence(self) -> None:
        """The rest of a code that blessed does not know, such as a late answer, is no typing."""
        while (rest := self._terminal.inkey(0)) and rest < "@":
            pass


@contextmanager
def open_link(text: Translator) -> Iterator[Link]:
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        raise Refusal("terminal", "invaders.terminal.absent")
    with _hang_up_as_end_of_input(), ExitStack() as borrowed:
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
        # A terminal that does not even report its cursor is asked nothing more: each query
        # would only wait for its timeout.
        if terminal.get_location(ANSWER_SECONDS) != (-1, -1):
            borrowed.enter_context(terminal.focus_events(ANSWER_SECONDS))
            link.reports_releases = _ask_for_releases(terminal, borrowed)
        yield link


def _ask_for_releases(terminal: Terminal, borrowed: ExitStack) -> bool:
    if terminal.get_kitty_keyboard_state(ANSWER_SECONDS) is None:
        return False
    borrowed.enter_context(
        terminal.enable_kitty_keyboard(
            report_events=True, report_alternates=True, report_all_keys=True, timeout=ANSWER_SECONDS
        )
    )
    # Zellij knows the protocol, but grants only a part of it.
    granted = terminal.get_kitty_keyboard_state(ANSWER_SECONDS)
    return granted is not None and granted.report_events


@contextmanager
def _hang_up_as_end_of_input() -> Iterator[None]:
    """A terminal that was closed cannot be given its modes back."""
    try:
        yield
    except _ModeError:
        raise EOFError from None


def _drop_keys(terminal: Terminal) -> None:
    """Keys that were meant for the game must not reach the shell."""
    with suppress(OSError, EOFError):
        terminal.flushinp()
