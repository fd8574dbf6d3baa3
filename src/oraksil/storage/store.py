"""Storage as a game in progress sees it: it may fail, but it never stops play."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.seating import Seating
from oraksil.storage.database.connection import Database, Unavailable, Work
from oraksil.storage.slot import Slot
from oraksil.storage.tables import settings

T = TypeVar("T")
Fallback = TypeVar("Fallback")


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
        return self.peek(settings.read_all, {})

    def peek(self, query: Work[T], otherwise: Fallback) -> T | Fallback:
        """It makes no database, and tells no failure: that comes up once anything is at stake."""
        with suppress(Unavailable, OSError):
            if self.database.path.is_file():
                return self.database.read(query)
        return otherwise

    def remember(self, name: str, value: object) -> None:
        self.write(lambda db: settings.write(db, name, value))

    def write(self, work: Work[object], *, sync: bool = True) -> None:
        try:
            self.database.write(work, sync=sync)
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
        while self._unsaved:
            log, seating = self._unsaved.pop(next(iter(self._unsaved)))
            if log.actions:
                self.database.notices.append(self._rescue(log, seating))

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
        from oraksil.storage.tables import matches, saving

        before = slot.stored
        # Help before the first action already uses up a first try.
        if not (before or log.actions or log.occasion.has_one_try):
            return
        # Waiting for the disk is too slow for a program that plays thousands of matches.
        slot.stored = after = self.database.write(
            lambda db: saving.save(db, slot, log, seating), sync=not slot.scripted
        )
        self._has_warned = False  # The next failure is news again.
        if before and after and after.id != before.id:
            if after.forked:
                self.database.notices.append(Message("common.store.forked", id=after.id))
            elif self.peek(lambda db: matches.exists(db, before.id), False):
                self.database.notices.append(Message("common.store.copied", id=after.id))

    def _rescue(self, log: MatchLog, seating: Seating) -> Message:
        """Leave a match that could not be stored as a file, wherever one can be written."""
        from tempfile import gettempdir

        from oraksil.storage.formats import matchfile
        from oraksil.storage.formats.files import write_text

        name = f"oraksil-unsaved-{log.game}-{os.urandom(3).hex()}{matchfile.SUFFIX}"
        text = matchfile.write(log, time.time(), {seat: who for seat, who, _ in seating})
        for folder in (lambda: self.database.path.parent, Path.home, gettempdir):
            with suppress(Refusal, OSError, RuntimeError):
                write_text(path := Path(folder(), name), text)
                return Message("common.store.rescued", path=str(path))
        return Message("common.store.lost", game=Message(f"{log.game}.title"))

    def _warn(self, failure: Unavailable) -> None:
        if not self._has_warned:
            self._has_warned = True
            self.database.notices.append(Message("common.store.play-on", cause=failure.message))
