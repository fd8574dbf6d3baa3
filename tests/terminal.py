"""The real program on a pseudo-terminal, which pexpect runs and whose screen is kept by pyte."""

import os
import re
import signal
import time
from contextlib import closing, suppress

import pexpect
import pyte
import pytest

from tests.support import COMMAND, hear_signals, wait_until

termios = pytest.importorskip("termios")


def untouched_modes():
    """A terminal's modes before any program has changed them."""
    with closing(PseudoTerminal(command=["cat"])) as terminal:
        return terminal.modes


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
        self._answers = {b"\x1b[6n": b"\x1b[1;1R", b"\x1b[c": b"\x1b[?62c"}
        if is_mute:
            self._answers = {}
        self._has_kitty_keys, self._grants = has_kitty_keys, grants
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "LINES", "NO_COLOR")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        program, *words = map(str, (*command, *arguments))
        self.process = pexpect.spawn(
            program,
            words,
            env=environment | {"TERM": "xterm-256color"} | variables,
            dimensions=(24, 80),
            preexec_fn=hear_signals,
        )
        # pexpect would sleep at these points, where the tests wait for what they expect.
        self.process.delaybeforesend, self.process.ptyproc.delayafterclose = None, 0

    @property
    def modes(self):
        return termios.tcgetattr(self.process)

    @property
    def text(self):
        cells = self.screen.buffer
        rows, columns = range(self.screen.lines), range(self.screen.columns)
        return "\n".join("".join(cells[y][x].data for x in columns) for y in rows)

    def resize(self, columns, rows):
        self.process.setwinsize(rows, columns)
        self.screen.resize(rows, columns)

    def type(self, keys):
        self.process.send(keys)

    def read(self, seconds=0.05):
        """What was written in this time. Questions to the terminal are answered."""
        start, until = len(self.output), time.monotonic() + seconds
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                self._take(self.process.read_nonblocking(65536, max(until - time.monotonic(), 0)))
        return self.output[start:]

    def _take(self, chunk):
        self.output += chunk
        self._stream.feed(chunk)
        if self._has_kitty_keys and b"\x1b[?u" in chunk:
            *_, flags = 0, *re.findall(rb"\x1b\[=(\d+);1u", self.output)
            self.process.send(b"\x1b[?%du" % (int(flags) & self._grants))
        for question, answer in self._answers.items():
            if question in chunk:
                self.process.send(answer * chunk.count(question))

    def wait_for(self, condition):
        """A text on the screen, or a function to come true."""
        is_met = condition if callable(condition) else lambda: condition in self.text

        def read_on():
            was_alive = self.process.isalive()
            assert self.read() or was_alive or is_met(), self.text

        wait_until(is_met, lambda: self.text, meanwhile=read_on)

    def exit_status(self):
        """As `subprocess` gives it: negative for a program that a signal ended."""
        if self.process.ptyproc.fileobj.closed:
            wait_until(lambda: not self.process.isalive())
        else:
            self.wait_for(lambda: not self.process.isalive())
            self.read()
        return -self.process.signalstatus if self.process.signalstatus else self.process.exitstatus

    def hang_up(self):
        """As when its window is closed. pexpect's own `close` would go on to end the program."""
        self.process.ptyproc.fileobj.close()

    def close(self):
        self.process.kill(signal.SIGKILL)
        self.process.wait()
        self.process.close()
