"""Bots and reviews think in further Web Workers, each with a Python and files of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol, TypeVar, TypeVarTuple

from oraksil.server.limits import Limits
from oraksil.server.workers import jobs, worker
from oraksil.server.workers.job_queue import Ticket
from oraksil.server.workers.pool import Workers
from oraksil.storage.backup import merged_training
from oraksil.storage.database.connection import Database

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_BESIDE_THE_DATABASE: tuple[object, ...] = (jobs.import_file,)
"""Jobs that may change any table."""


class WebWorker(Protocol):
    """What `static/arcade-worker.js` gives for each."""

    def post(self, pickled: bytes) -> None: ...

    def terminate(self) -> None: ...


StartWorker = Callable[["BrowserWorker"], WebWorker]


class BrowserWorker:
    def __init__(self, start: StartWorker) -> None:
        self.replies, self.is_alive = asyncio.StreamReader(), True
        self._worker = start(self)

    def send(self, frame: bytes) -> None:
        self._worker.post(frame[worker.LENGTH.size :])

    def hear(self, frame: bytes) -> None:
        self.replies.feed_data(frame)

    def fail(self) -> None:
        self.is_alive = False
        self._worker.terminate()
        self.replies.feed_eof()

    async def end(self) -> None:
        self.fail()


class BrowserWorkers(Workers):
    """A worker cannot open the database, so the jobs that use it are handled apart."""

    def __init__(self, limits: Limits, database: Path, start: StartWorker) -> None:
        async def start_one() -> BrowserWorker:
            return BrowserWorker(start)

        super().__init__(limits, start_one)
        self._database = database

    async def run(
        self, ticket: Ticket, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        if job in _BESIDE_THE_DATABASE:
            return job(*arguments)
        if self._database.parent not in arguments:
            return await super().run(ticket, job, *arguments)
        before = self._database.read_bytes()
        outcome, after = await super().run(
            ticket, _on_a_copy, self._database, before, job, arguments
        )
        if after != before:
            with closing(sqlite3.connect(":memory:")) as copy:
                copy.deserialize(after)
                with closing(Database(self._database)) as own:
                    own.write(lambda db: merged_training.take_reviews_from_copy(db, copy))
        return outcome


def _on_a_copy(
    path: Path, database: bytes, job: Callable[..., T], arguments: tuple[Any, ...]
) -> tuple[T, bytes]:
    """Runs in the worker. Such a job adds only reviews, with their grades and cards."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(database)
    return job(*arguments), path.read_bytes()
