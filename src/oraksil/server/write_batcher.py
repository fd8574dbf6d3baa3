"""The server's way to the store. Writes that come together share one transaction."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from oraksil.storage.database.connection import PATIENCE_MS, Database, Unavailable, Work

T = TypeVar("T")
_Write = tuple[Work[Any], asyncio.Future[Any]]
_Outcome = tuple[asyncio.Future[Any], object]

_RETRY_SECONDS = 0.005

log = logging.getLogger(__name__)


class WriteBatcher:
    """A commit runs in the event loop, since it takes less time than a hand-over to a thread.

    Only the wait for the disk is in a thread. Writes that come meanwhile make up the next batch.
    """

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self._syncer = ThreadPoolExecutor(1)  # Its own, so that no long request holds a move up.
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._locked_since: float | None = None

    def read(self, work: Work[T]) -> T:
        self._database.patient = False
        return self._database.read(work)

    def write(self, work: Work[T]) -> asyncio.Future[T]:
        """Done once the work is on the disk. It may be tried twice, so it changes nothing else."""
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        stored: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, stored))
        return stored

    def close(self) -> None:
        self._syncer.shutdown()
        self._database.close()

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._store(batch)
        finally:
            self._flushing = None

    async def _store(self, batch: list[_Write]) -> None:
        try:
            outcomes = self._commit(batch)
        except Exception as error:
            if self._will_lift(error):
                self._waiting[:0] = batch
                await asyncio.sleep(_RETRY_SECONDS)
                return
            # One room's fault must not be another's.
            outcomes = [outcome for write in batch for outcome in self._commit_alone(write)]
        self._locked_since = None
        while self._database.notices:
            log.warning("store: %r", self._database.notices.popleft())
        try:
            await asyncio.get_running_loop().run_in_executor(self._syncer, self._database.sync)
        except OSError as error:
            log.error("database: %s", error)
            for stored, _ in outcomes:
                _fail(stored, Unavailable("storage", "server.refused.storage"))
        for stored, outcome in outcomes:
            if not stored.done():
                stored.set_result(outcome)

    def _will_lift(self, error: Exception) -> bool:
        """Another program's lock is waited out here, where it holds up no reader."""
        if not (isinstance(error, Unavailable) and error.message.key == "common.store.locked"):
            return False
        self._locked_since = self._locked_since or time.monotonic()
        return time.monotonic() - self._locked_since < PATIENCE_MS / 1000

    def _commit_alone(self, write: _Write) -> list[_Outcome]:
        try:
            return self._commit([write])
        except Exception as error:
            _fail(write[1], error)
            return []

    def _commit(self, batch: list[_Write]) -> list[_Outcome]:
        def do_all(db: Connection) -> list[_Outcome]:
            return [(stored, work(db)) for work, stored in batch]

        self._database.patient = False
        return self._database.write(do_all, sync=False)


def _fail(stored: asyncio.Future[Any], error: Exception) -> None:
    if not stored.done():
        stored.set_exception(error)
