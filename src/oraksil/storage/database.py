"""The SQLite connection, and what to do when it fails."""

import logging
import os
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from oraksil.core.message import Message, Refusal
from oraksil.storage import schema
from oraksil.storage.rows import Link
from oraksil.storage.schema import MIGRATIONS

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

PATIENCE_MS = 4000
_CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_UNWRITABLE = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
_CAUSES = {"SQLITE_BUSY": "common.store.locked", "SQLITE_FULL": "common.store.full"}

log = logging.getLogger(__name__)


class Unavailable(Refusal):
    """The database cannot be used just now."""


class Database:
    """Runs work in transactions, from any thread. It connects when first needed.

    Its journal is a write-ahead log, so that storing an action need not wait for the disk. A killed
    program loses nothing. A power cut may lose the last few actions, but damages no file.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Message] = deque()
        self.patient = True
        """False after a failure: a lock that stays must not hold up every move."""
        self._connection: Link | None = None
        self._patience: int | None = None
        self._opened: _Stamp | None = None
        self._named_rows: set[tuple[str, object]] = set()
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
            self._connection = self._patience = None

    def _run(self, begin: str, work: Work[T]) -> T:
        with self._lock:
            try:
                try:
                    return self._transact(self._connect(), begin, work)
                except sqlite3.DatabaseError as error:
                    if _error_name(error).startswith(_CORRUPT):
                        self._replace_damaged()
                        return self._transact(self._connect(), begin, work)
                    if begin == "BEGIN" and _error_name(error).startswith(_UNWRITABLE):
                        with closing(self._connect_without_writing()) as frozen:
                            return self._transact(frozen, begin, work)
                    raise
            except (sqlite3.Error, OSError) as error:
                log.error("database: %s", error)
                self.close()
                self.patient = False
                key = _CAUSES.get(_error_name(error), "common.store.failed")
                raise Unavailable("storage", key, path=str(self.path), cause=str(error)) from None

    def _transact(self, connection: Link, begin: str, work: Work[T]) -> T:
        try:
            with connection:
                connection.execute(begin)
                self._version(connection)  # A newer program may have upgraded it meanwhile.
                outcome = work(connection)
        finally:
            self._name_skipped_rows(connection)
        self.patient |= begin != "BEGIN"
        return outcome

    def _connect(self) -> Link:
        # A connection keeps to the file that it opened and to the pages that it has read. It would
        # notice neither that the file was replaced, nor that it was damaged.
        if self._opened != self._stamp():
            self.close()
        is_new = self._connection is None
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection, self._opened = _link(self.path), self._stamp()
        connection, patience = self._connection, PATIENCE_MS if self.patient else 10
        if patience != self._patience:
            self._patience = patience
            connection.execute(f"PRAGMA busy_timeout = {patience}")
        if is_new:
            try:
                self._prepare(connection)
            except BaseException:
                self.close()
                raise
            self._opened = self._stamp()
        return connection

    def _prepare(self, connection: Link) -> None:
        if self._version(connection) < len(MIGRATIONS):
            schema.migrate(connection)
        # This fails while another program is busy there. The old journal serves until next time.
        with suppress(sqlite3.OperationalError):
            if connection.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
                connection.execute("PRAGMA synchronous = NORMAL")

    def _connect_without_writing(self) -> Link:
        """For a read-only folder or a full disk, where there can be no log and no upgrade."""
        self.close()
        uri, log_file = self.path.absolute().as_uri(), Path(f"{self.path}-wal")
        if log_file.exists() and log_file.stat().st_size:
            # A killed program left actions there. With no locks, SQLite indexes them in memory.
            frozen = _link(f"{uri}?mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
            frozen.execute("PRAGMA locking_mode = EXCLUSIVE")
        else:
            frozen = _link(f"{uri}?immutable=1")
        if schema.version_of(frozen) >= len(MIGRATIONS):
            return frozen
        with closing(frozen):
            frozen.backup(in_memory := _link(":memory:"))
        schema.migrate(in_memory)
        return in_memory

    def _version(self, connection: Link) -> int:
        if (version := schema.version_of(connection)) > len(MIGRATIONS):
            raise Unavailable("storage", "common.store.newer", path=str(self.path))
        return version

    def _stamp(self) -> "_Stamp | None":
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)

    def _replace_damaged(self) -> None:
        from oraksil.storage.salvage import replace_damaged

        self.close()
        if self._opened and (notice := replace_damaged(self.path, self._opened.inode)):
            log.error("database: %r", notice)
            self.notices.append(notice)

    def _name_skipped_rows(self, connection: Link) -> None:
        while connection.skipped:
            table, key = row = connection.skipped.pop(0)
            if row not in self._named_rows:
                self._named_rows.add(row)
                self.notices.append(Message(f"common.store.broken.{table}", key=str(key)))


class _Stamp(NamedTuple):
    inode: int
    size: int
    changed: int


def _link(where: Path | str) -> Link:
    is_uri = isinstance(where, str)
    return sqlite3.connect(
        where, isolation_level=None, check_same_thread=False, factory=Link, uri=is_uri
    )


def _error_name(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")
