"""The SQLite connection, and what to do when it fails."""

import logging
import os
import sqlite3
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress
from oraksil.storage.database import schema
from oraksil.storage.database.rows import Link
from oraksil.storage.database.schema import MIGRATIONS
from oraksil.storage.home import make_private, make_private_folder

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

PATIENCE_MS = 4000
_TURN_SECONDS, _PAUSE_SECONDS = 0.06, 0.02
_CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_UNWRITABLE = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")
_CAUSES = {"SQLITE_BUSY": "common.store.locked", "SQLITE_FULL": "common.store.full"}

log = logging.getLogger(__name__)


class Unavailable(Refusal):
    """The database cannot be used just now."""


class Database:
    """Runs work in transactions, from any thread. It connects when first needed.

    Its journal is a write-ahead log, so that readers never wait for a writer. A write returns once
    it is on the disk, unless it is told not to `sync`. Then a killed program still loses nothing,
    and a power cut may lose the latest such writes, but damages no file.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: deque[Message] = deque()
        self.patient = True
        """False after a failure: a lock that stays must not hold up every move."""
        self._connection: Link | None = None
        self._patience: int | None = None
        self._is_syncing, self._has_log = True, False
        self._opened: _Stamp | None = None
        self._named_rows: set[tuple[str, object]] = set()
        self._lock = threading.RLock()

    def read(self, work: Work[T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Work[T], *, sync: bool = True) -> T:
        # A plain BEGIN fails when two processes both read and then write.
        return self._run("BEGIN IMMEDIATE", work, sync=sync)

    def write_in_turns(
        self,
        items: Sequence[T],
        work: Callable[[sqlite3.Connection, T], object],
        progress: Progress = no_progress,
    ) -> None:
        """Long work, in short transactions with pauses in which other programs can store a move."""

        def take_turn(db: sqlite3.Connection, place: int) -> int:
            deadline = time.monotonic() + _TURN_SECONDS
            work(db, items[place])
            while (place := place + 1) < len(items) and time.monotonic() < deadline:
                work(db, items[place])
            return place

        done = 0
        while done < len(items):
            done = self.write(partial(take_turn, place=done))
            progress(done / len(items))
            if done < len(items):
                time.sleep(_PAUSE_SECONDS)

    def sync(self) -> None:
        """Wait until all earlier writes are on the disk. It takes no lock, so others can go on."""
        # Without a log, there is nothing that SQLite has not synced itself.
        with suppress(FileNotFoundError), Path(f"{self.path}-wal").open("r+b") as log_file:
            os.fsync(log_file.fileno())

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = self._patience = None

    def _run(self, begin: str, work: Work[T], *, sync: bool | None = None) -> T:
        with self._lock:
            try:
                try:
                    return self._transact(self._connect(sync), begin, work)
                except sqlite3.DatabaseError as error:
                    if _error_name(error).startswith(_CORRUPT):
                        self._replace_damaged()
                        return self._transact(self._connect(sync), begin, work)
                    if begin == "BEGIN" and _error_name(error).startswith(_UNWRITABLE):
                        with closing(self._connect_without_writing()) as frozen:
                            return self._transact(frozen, begin, work)
                    raise
            except (sqlite3.Error, OSError) as error:
                # A server tries again many times a second while an import has the lock.
                if self.patient or _error_name(error) != "SQLITE_BUSY":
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
        if begin != "BEGIN":
            self.patient = True
            self._note_own_change()
        return outcome

    def _note_own_change(self) -> None:
        """A commit may move the log into the file, which is no reason to connect again."""
        if (stamp := self._stamp()) and self._opened and stamp.inode == self._opened.inode:
            self._opened = stamp

    def _connect(self, sync: bool | None) -> Link:
        # A connection keeps to the file that it opened and to the pages that it has read. It would
        # notice neither that the file was replaced, nor that it was damaged.
        if self._opened != self._stamp():
            self.close()
        is_new = self._connection is None
        if self._connection is None:
            make_private_folder(self.path.parent)
            self._connection, self._opened = _link(self.path), self._stamp()
            make_private(self.path)  # SQLite gives the log the same mode.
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
        if sync is not None and sync != self._is_syncing and self._has_log:
            self._is_syncing = sync
            connection.execute(f"PRAGMA synchronous = {'FULL' if sync else 'NORMAL'}")
        return connection

    def _prepare(self, connection: Link) -> None:
        if self._version(connection) < len(MIGRATIONS):
            schema.migrate(connection, self._keep_copy)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")  # Or a deleted match stays in the file.
        self._is_syncing, self._has_log = True, False
        if sys.platform == "emscripten":  # A browser keeps the one file, and has no other programs.
            return
        # This fails while another program is busy there. The old journal serves until next time.
        with suppress(sqlite3.OperationalError):
            self._has_log = connection.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",)

    def _keep_copy(self, version: int) -> None:
        """Before an upgrade. If no copy can be made, the database stays as it is."""
        with closing(_link(self.path)) as reader:
            try:
                copy_database(reader, Path(f"{self.path}.version-{version}"))
            except Refusal as failure:
                raise _CannotCopy(failure.message.details.get("cause")) from None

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
        from oraksil.storage.database.salvage import replace_damaged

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


def copy_database(source: sqlite3.Connection, path: Path) -> None:
    """As it stands at one moment, in one file that only its owner can read."""
    from oraksil.storage.formats.files import replacing

    with replacing(path) as draft:
        if draft != path:
            make_private(draft)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from None


class _CannotCopy(sqlite3.OperationalError):
    """It is treated as a folder that cannot be written, so the old database can still be read."""

    sqlite_errorname = "SQLITE_CANTOPEN"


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
