"""A worker as the pool sees it, and the usual kind: a process of its own."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Protocol

from oraksil.programs import NO_CONSOLE_WINDOW
from oraksil.server.workers import worker


class Worker(Protocol):
    replies: asyncio.StreamReader

    @property
    def is_alive(self) -> bool: ...

    def send(self, frame: bytes) -> None: ...

    async def end(self) -> None:
        """At once, whatever it is doing."""


class WorkerProcess:
    def __init__(self, process: Process) -> None:
        assert process.stdin
        assert process.stdout
        self._process, self._jobs, self.replies = process, process.stdin, process.stdout

    @classmethod
    async def start(cls) -> "WorkerProcess":
        # -P: a file in the current folder must not pass for a module.
        # Not -m: jobs would then report their progress to a second copy of the module.
        code = f"import oraksil.server.workers.jobs; from {worker.__name__} import main; main()"
        command = sys.executable, "-P", "-c", code
        pipes = {"stdin": PIPE, "stdout": PIPE, **NO_CONSOLE_WINDOW}
        return cls(await asyncio.create_subprocess_exec(*command, **pipes))

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    def send(self, frame: bytes) -> None:
        self._jobs.write(frame)

    async def end(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        self._jobs.close()
        await self._process.wait()
