"""A program that is asked in lines. It is trusted neither to answer, to read nor to end."""

import asyncio
import os
import time
from collections.abc import Callable, Mapping, Sequence

from oraksil.core.bot import IsCancelled
from oraksil.core.message import Message, Refusal
from oraksil.programs import NO_CONSOLE_WINDOW, kill_process_tree

CRASHED = "arena.cause.crashed"
_ANSWERS, _PRINTS = 1, 2
"""Standard output, and standard error."""
_MOST_UNASKED, _MOST_PRINTED = 64 * 1024, 16 * 1024 * 1024
"""Bytes: of answers that wait their turn, and of what it prints during one decision."""
_KEPT_BYTES, _KEPT_LINES = 4096, 8
_POLL_SECONDS, _LAST_WORDS_SECONDS = 0.05, 0.3


class Fault(Refusal):
    """What an entrant did to forfeit its game."""

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__("engine", key, **details)

    @property
    def kind(self) -> str:
        """
        >>> Fault("arena.cause.load", cause=Message(CRASHED)).kind
        'load-crashed'
        """
        kind, cause = self.message.key.rpartition(".")[2], self.message.details.get("cause")
        is_told = kind == "load" and isinstance(cause, Message)
        return f"load-{cause.key.rpartition('.')[2]}" if is_told and cause else kind


class Cancelled(Exception):
    """Nobody is waiting for the answer any more."""


class Child(asyncio.SubprocessProtocol):
    def __init__(
        self,
        command: Sequence[str],
        variables: Mapping[str, str],
        echo: Callable[[bytes], None] | None = None,
    ) -> None:
        self._answers, self._printed = bytearray(), b""
        self._printed_lately = 0
        self._open_pipes = {_ANSWERS, _PRINTS}
        self._echo, self._is_listening = echo, False
        self._loop = asyncio.new_event_loop()
        # In a session of its own, so that whatever it starts can be ended with it.
        starting = self._loop.subprocess_exec(
            lambda: self,
            *command,
            env={**os.environ, **variables},
            start_new_session=True,
            **NO_CONSOLE_WINDOW,
        )
        try:
            self._transport, _ = self._loop.run_until_complete(starting)
        except BaseException:
            self._loop.close()
            raise

    @property
    def last_lines(self) -> list[str]:
        lines = self._printed.decode(errors="replace").splitlines()
        return [line for line in lines if line.strip()][-_KEPT_LINES:]

    def ask(self, line: bytes, seconds: float, is_cancelled: IsCancelled) -> str:
        """Its next line that is not blank."""
        deadline, self._printed_lately = time.monotonic() + seconds, 0
        question = self._transport.get_pipe_transport(0)
        if isinstance(question, asyncio.WriteTransport) and not question.is_closing():
            question.write(line + b"\n")
        while True:
            if is_cancelled():
                raise Cancelled
            if len(self._answers) > _MOST_UNASKED or self._printed_lately > _MOST_PRINTED:
                raise Fault("arena.cause.flood")
            if answer := self._take_line():
                return answer
            if _ANSWERS not in self._open_pipes or self._transport.get_returncode() is not None:
                return self._last_answer()
            if (left := deadline - time.monotonic()) <= 0:
                raise Fault("arena.cause.slow", seconds=seconds)
            self._listen(min(left, _POLL_SECONDS))

    def close(self) -> None:
        kill_process_tree(self._transport.get_pid())
        self._listen_until(lambda: self._transport.get_returncode() is not None, seconds=2)
        self._transport.close()
        self._loop.run_until_complete(asyncio.sleep(0))  # The pipes close in the loop's next pass.
        self._loop.close()

    def _take_line(self) -> str:
        while b"\n" in self._answers:
            line, _, self._answers = self._answers.partition(b"\n")
            if answer := line.decode("utf-8-sig", "replace").strip():
                return answer
        return ""

    def _last_answer(self) -> str:
        """Of a program that has ended. What it said last may still be on its way."""
        self._listen_until(lambda: not self._open_pipes, _LAST_WORDS_SECONDS)
        self._answers += b"\n"
        if answer := self._take_line():
            return answer
        raise Fault(CRASHED)

    def _listen_until(self, is_done: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not is_done() and time.monotonic() < deadline:
            self._listen(_POLL_SECONDS)

    def _listen(self, seconds: float) -> None:
        """Until something happens, or for that long."""
        alarm, self._is_listening = self._loop.call_later(seconds, self._loop.stop), True
        try:
            self._loop.run_forever()
        finally:
            alarm.cancel()
            self._is_listening = False

    # What the event loop calls.

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _PRINTS:
            self._printed = (self._printed + data)[-_KEPT_BYTES:]
            self._printed_lately += len(data)
            if self._echo:
                self._echo(data)
        elif len(self._answers) <= _MOST_UNASKED:
            self._answers += data
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self._open_pipes.discard(fd)
        self._wake()

    def process_exited(self) -> None:
        self._wake()

    def _wake(self) -> None:
        if self._is_listening:
            self._loop.stop()
