"""Bots, hints and reviews think in other processes, where they hold up no room."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from oraksil.core.message import Refusal
from oraksil.programs import NO_CONSOLE_WINDOW
from oraksil.server.limits import Limits, too_much
from oraksil.server.workers import worker
from oraksil.server.workers.job_queue import JobQueue, Ticket, abandoned

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class Workers:
    """Not a ProcessPoolExecutor: there, one process that dies fails the jobs of all the others."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.queue = JobQueue()
        self._processes: set[Process] = set()
        self._idle: list[Process] = []
        self._jobs = 0

    def check_room_for_more(self) -> None:
        if self._jobs >= self._limits.waiting_jobs:
            raise too_much("jobs")

    async def run(
        self, ticket: Ticket, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Call a function there. If that goes wrong in any way, raise a Refusal."""
        self._jobs += 1
        try:
            async with self.queue.turn(ticket):
                kind, outcome = await self._ask(worker.framed((job, arguments)), ticket)
        finally:
            self._jobs -= 1
        if kind == "refused":
            code, message = outcome
            raise Refusal(code, message.key, **message.details)
        if kind == "failed":
            log.error("worker: %s", outcome)
            raise Refusal("worker", "server.refused.worker")
        done: T = outcome
        return done

    async def close(self) -> None:
        await asyncio.gather(*map(self._end, list(self._processes)))

    async def _ask(self, job: bytes, ticket: Ticket) -> tuple[str, Any]:
        process = None
        try:
            async with asyncio.timeout(self._limits.job_seconds + ticket.extra_seconds) as deadline:
                process = await self._free_process()
                assert process.stdin
                process.stdin.write(job)
                if self.queue.is_crowded and not self._idle:
                    # A quick job must not have to wait for a process to start on busy cores.
                    self._idle.append(await self._new_process())
                while (reply := await _reply_of(process))[0] == "progress":
                    if not ticket.is_wanted():
                        raise abandoned()
                    ticket.share_done = reply[1]
                    deadline.reschedule(
                        asyncio.get_running_loop().time() + self._limits.job_seconds
                    )
        # A timeout is an OSError. uvloop's word for a pipe that has closed is RuntimeError.
        except (OSError, EOFError, RuntimeError) as error:
            return "failed", repr(error)
        else:
            self._idle.append(process)
            return reply
        finally:
            if process and process not in self._idle:
                await self._end(process)

    async def _free_process(self) -> Process:
        while self._idle:
            if (process := self._idle.pop(0)).returncode is None:
                return process
            self._processes.discard(process)
        return await self._new_process()

    async def _new_process(self) -> Process:
        # -P: a file in the current folder must not pass for a module.
        # Not -m: jobs would then report their progress to a second copy of the module.
        code = f"import oraksil.server.workers.jobs; from {worker.__name__} import main; main()"
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", code), stdin=PIPE, stdout=PIPE, **NO_CONSOLE_WINDOW
        )
        self._processes.add(process)
        return process

    async def _end(self, process: Process) -> None:
        self._processes.discard(process)
        with suppress(ProcessLookupError):
            process.kill()
        assert process.stdin
        process.stdin.close()
        await process.wait()


async def _reply_of(process: Process) -> tuple[str, Any]:
    assert process.stdout
    [length] = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
    reply: tuple[str, Any] = pickle.loads(await process.stdout.readexactly(length))
    return reply
