"""The SQLite connection, and what to do when it fails."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from oraksil.core.message import Message, Refusal
from oraksil.storage.schema import MIGRATIONS

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

PATIENCE_MS = 4000
_CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_CAUSES = {"SQLITE_BUSY": "common.store.locked", "SQLITE_FULL": "common.store.full"}

log = logging.getLogger(__name__)


class Unavailable(Refusal):
    """The database cannot be used just now."""


class Database:
    """Runs work in transactions, from any thread. It connects when first needed.

    The journal is SQLite's default one, since WAL cannot even be read in a read-only folder.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Message] = deque()
        self.patient = True
        """False after a failure: a lock that stays must not hold up every move."""
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def read(self, work: Work[T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Work[T]) -> T:
        # A plain BEGIN fails when two processes both read and then write.
        return self._run("BEGIN IMMEDIATE", work)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _run(self, begin: str, work: Work[T]) -> T:
        with self._lock:
            try:
                try:
                    return self._transact(begin, work)
                except sqlite3.DatabaseError as error:
                    if not _error_name(error).startswith(_CORRUPT):
                        raise
                    self._set_aside()
                    return self._transact(begin, work)
            except (sqlite3.Error, OSError) as error:
                log.error("database: %s", error)
                self.close()
                self.patient = False
                key = _CAUSES.get(_error_name(error), "common.store.failed")
                raise Unavailable("storage", key, path=str(self.path), cause=str(error)) from None

    def _transact(self, begin: str, work: Work[T]) -> T:
        if not self._connection:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
        connection = self._connection
        connection.execute(f"PRAGMA busy_timeout = {PATIENCE_MS if self.patient else 10}")
        self._migrate(connection)
        with connection:
            connection.execute(begin)
            outcome = work(connection)
        self.patient |= begin != "BEGIN"
        return outcome

    def _migrate(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) == len(MIGRATIONS):
            return
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock: another process may have been first.
            for migration in MIGRATIONS[self._version(connection) :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Unavailable("storage", "common.store.newer", path=str(self.path))
        return version

    def _set_aside(self) -> None:
        self.close()
        aside = self.path.with_name(f"{self.path.name}.corrupt-{time.time_ns()}")
        self.path.rename(aside)
        log.error("database: corrupt, moved to %s", aside)
        self.notices.append(Message("common.store.corrupt", path=str(aside)))


def _error_name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
