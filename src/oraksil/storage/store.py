"""Storage as a game in progress sees it: it may fail, but it never stops play."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.seating import Seating
from oraksil.storage import matches
from oraksil.storage.database import Database, Unavailable, Work

T = TypeVar("T")
Fallback = TypeVar("Fallback")


class Slot:
    """Where one match is kept."""

    def __init__(self, stored: matches.Stored | None = None) -> None:
        self.stored = stored


class Store:
    """A failure becomes one notice for the player. What was not saved is tried again later."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder / "oraksil.db")
        self._unsaved: dict[Slot, tuple[MatchLog, Seating]] = {}
        self._saving = threading.Lock()
        self._has_warned = False

    def save(self, slot: Slot, log: MatchLog, seating: Seating = ()) -> None:
        self._unsaved[slot] = log, seating
        self._flush()

    def save_soon(self, slot: Slot, log: MatchLog, seating: Seating = ()) -> None:
        """Save without waiting for the disk."""
        self._unsaved[slot] = log, seating
        threading.Thread(target=self._flush).start()

    def read(self, query: Work[T], otherwise: Fallback) -> T | Fallback:
        try:
            return self.database.read(query)
        except Unavailable as failure:
            self._warn(failure)
            return otherwise

    def settings(self) -> dict[str, Any]:
        query = "SELECT name, value FROM settings"
        # A failure goes untold here. It comes up again as soon as anything is at stake.
        with suppress(Unavailable, OSError):
            if self.database.path.is_file():
                rows = self.database.read(lambda db: db.execute(query).fetchall())
                return {name: json.loads(value) for name, value in rows}
        return {}

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        try:
            self.database.write(lambda db: db.execute(statement, (name, json.dumps(value))))
        except Unavailable as failure:
            self._warn(failure)

    def notices(self) -> Iterator[Message]:
        """What the player has not been told yet."""
        while self.database.notices:
            yield self.database.notices.popleft()

    def close(self) -> None:
        self.database.patient = True  # This is the last chance for anything unsaved.
        self._flush()
        self.database.close()

    def _flush(self) -> None:
        with self._saving:
            for slot in list(self._unsaved):
                unsaved = self._unsaved.pop(slot)
                try:
                    self._write(slot, *unsaved)
                except Unavailable as failure:
                    self._unsaved.setdefault(slot, unsaved)
                    self._warn(failure)
                    return

    def _write(self, slot: Slot, log: MatchLog, seating: Seating) -> None:
        before = slot.stored
        if not (before or log.actions):
            return
        slot.stored = after = self.database.write(lambda db: matches.save(db, log, before, seating))
        if before and after and after.forked and after.id != before.id:
            self.database.notices.append(Message("common.store.forked", id=after.id))

    def _warn(self, failure: Unavailable) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.database.notices.append(Message("common.store.play-on", cause=failure.message))
