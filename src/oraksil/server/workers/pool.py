"""Bots, hints and reviews think in other processes, where they hold up no room."""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, TypeVarTuple

from oraksil.core.message import Refusal
from oraksil.server.limits import Limits, too_much
from oraksil.server.workers import worker
from oraksil.server.workers.job_queue import JobQueue, Ticket, abandoned
from oraksil.server.workers.process import Worker, WorkerProcess

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class Workers:
    """Not a ProcessPoolExecutor: there, one process that dies fails the jobs of all the others."""

    def __init__(
        self, limits: Limits, start: Callable[[], Awaitable[Worker]] = WorkerProcess.start
    ) -> None:
        self._limits, self._start = limits, start
        self.queue = JobQueue()
        self._processes: set[Worker] = set()
        self._idle: list[Worker] = []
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

    async def keep_one_ready(self) -> None:
        """So that a quick job does not have to wait for a process to start."""
        if not self._idle:
            self._idle.append(await self._new_process())

    async def close(self) -> None:
        await asyncio.gather(*map(self._end, list(self._processes)))

    async def _ask(self, job: bytes, ticket: Ticket) -> tuple[str, Any]:
        process = None
        try:
            async with asyncio.timeout(self._limits.job_seconds + ticket.extra_seconds) as deadline:
                process = await self._free_process()
                process.send(job)
                if self.queue.is_crowded:
                    await self.keep_one_ready()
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

    async def _free_process(self) -> Worker:
        while self._idle:
            if (process := self._idle.pop(0)).is_alive:
                return process
            self._processes.discard(process)
        return await self._new_process()

    async def _new_process(self) -> Worker:
        self._processes.add(process := await self._start())
        return process

    async def _end(self, process: Worker) -> None:
        self._processes.discard(process)
        await process.end()


async def _reply_of(process: Worker) -> tuple[str, Any]:
    [length] = worker.LENGTH.unpack(await process.replies.readexactly(worker.LENGTH.size))
    reply: tuple[str, Any] = pickle.loads(await process.replies.readexactly(length))
    return reply
