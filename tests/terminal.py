"""The real program on a pseudo-terminal, whose screen is kept by pyte."""

import os
import re
import select
import signal
import subprocess
import time

import pyte
import pytest

from tests.support import COMMAND

termios = pytest.importorskip("termios")

PATIENCE_SECONDS = 90


class PseudoTerminal:
    def __init__(
        self,
        *arguments,
        command=COMMAND,
        has_kitty_keys=False,
        grants=0b11111,
        is_mute=False,
        **variables,
    ):
        """`grants` holds the kitty flags that it lets a program set. A mute one answers nothing."""
        self._ours, self._theirs = os.openpty()
        self._answers = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62c"}
        if is_mute:
            self._answers = {}
        self._has_kitty_keys, self._grants = has_kitty_keys, grants
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(80, 24)
        self.first_modes = self.modes
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "LINES", "NO_COLOR")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env=environment | {"TERM": "xterm-256color"} | variables,
            start_new_session=True,  # A hidden prompt must not find the test run's own terminal.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    @property
    def modes(self):
        return termios.tcgetattr(self._theirs)

    @property
    def text(self):
        cells = self.screen.buffer
        rows, columns = range(self.screen.lines), range(self.screen.columns)
        return "\n".join("".join(cells[y][x].data for x in columns) for y in rows)

    def resize(self, columns, rows):
        termios.tcsetwinsize(self._theirs, (rows, columns))
        self.screen.resize(rows, columns)

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def read(self, seconds=0.05):
        """What was written in this time. Questions to the terminal are answered."""
        start, until = len(self.output), time.monotonic() + seconds
        while select.select([self._ours], [], [], max(until - time.monotonic(), 0))[0]:
            chunk = os.read(self._ours, 65536)
            self.output += chunk
            self._stream.feed(chunk)
            if self._has_kitty_keys and b"\x1b[?u" in chunk:
                *_, flags = 0, *re.findall(rb"\x1b\[=(\d+);1u", self.output)
                os.write(self._ours, b"\x1b[?%du" % (int(flags) & self._grants))
            for question, answer in self._answers.items():
                os.write(self._ours, answer * chunk.count(question))
        return self.output[start:]

    def wait_for(self, condition):
        """A text on the screen, or a function to come true."""
        is_met = condition if callable(condition) else lambda: condition in self.text
        until = time.monotonic() + PATIENCE_SECONDS
        while not is_met():
            assert time.monotonic() < until, self.text
            assert self.process.poll() is None or is_met(), self.text
            self.read()

    def exit_status(self):
        self.wait_for(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode

    def hang_up(self):
        """As when its window is closed."""
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self._ours)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)
