"""The server's way to the store. Writes that come together share one transaction."""

import asyncio
import logging
import time
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from oraksil.storage.database import PATIENCE_MS, Database, Unavailable, Work

T = TypeVar("T")
_Write = tuple[Work[Any], asyncio.Future[Any]]

_RETRY_SECONDS = 0.05

log = logging.getLogger(__name__)


class Journal:
    """It runs in the event loop: a commit takes less time than a hand-over to a thread would."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self._waiting: list[_Write] = []
        self._locked_since: float | None = None

    def read(self, work: Work[T]) -> T:
        self._database.patient = False
        return self._database.read(work)

    def write(self, work: Work[T]) -> asyncio.Future[T]:
        """Done once the work is stored. It may be tried twice, so it changes only the database."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._flush)
        stored: asyncio.Future[T] = loop.create_future()
        self._waiting.append((work, stored))
        return stored

    def close(self) -> None:
        self._database.close()

    def _flush(self) -> None:
        batch, self._waiting = self._waiting, []
        try:
            self._commit(batch)
        except Exception as error:
            if self._will_lift(error):
                self._waiting = batch
                asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._flush)
                return
            for write in batch:  # One room's fault must not be another's.
                self._commit_alone(write)
        self._locked_since = None
        while self._database.notices:
            log.warning("store: %r", self._database.notices.popleft())

    def _will_lift(self, error: Exception) -> bool:
        """Another program's lock is waited out here, where it holds up no reader."""
        if not (isinstance(error, Unavailable) and error.message.key == "common.store.locked"):
            return False
        self._locked_since = self._locked_since or time.monotonic()
        return time.monotonic() - self._locked_since < PATIENCE_MS / 1000

    def _commit_alone(self, write: _Write) -> None:
        try:
            self._commit([write])
        except Exception as error:
            if not write[1].done():
                write[1].set_exception(error)

    def _commit(self, batch: list[_Write]) -> None:
        def do_all(db: Connection) -> list[object]:
            return [work(db) for work, _ in batch]

        self._database.patient = False
        for (_, stored), outcome in zip(batch, self._database.write(do_all), strict=True):
            if not stored.done():
                stored.set_result(outcome)
