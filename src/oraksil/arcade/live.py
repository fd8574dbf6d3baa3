"""A match that is being played: it is stored as it goes."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message
from oraksil.storage.store import Slot, Store

log = logging.getLogger(__name__)


class LiveMatch:
    def __init__(
        self, match: Match, store: Store | None, slot: Slot, typed: Mapping[str, str]
    ) -> None:
        self.match = match
        self.game = match.game
        self.typed = typed
        """The options as they were typed. A resumed match has none."""
        self._store = store
        self._slot = slot
        self._name: str | None = None

    @property
    def id(self) -> int | None:
        """Its number in the store, once it has one."""
        return self._slot.stored.id if self._slot.stored else None

    @property
    def over(self) -> bool:
        return self.match.over

    def view(self) -> Any:
        return self.match.view()

    def act(self, action: str) -> Sequence[Message]:
        """Play an action. It is stored before the caller can show what came of it."""
        events = self.match.act(action)
        self.save()
        self._log_end()
        return events

    def tick(self, action: str) -> Sequence[Message]:
        """Play a moment of a real-time game. The caller decides when to save."""
        events = self.match.act(action, merge=True)
        self._log_end()
        return events

    def undo(self) -> None:
        self.match.undo()
        self.save()

    def sign(self, name: str) -> None:
        """Put the player's name on the record."""
        self._name = name
        self.save()

    def save(self) -> None:
        if self._store:
            self._store.save(self._slot, self._snapshot())

    def save_soon(self) -> None:
        """Save in the background, so that no frame waits for the disk."""
        if self._store:
            self._store.save_soon(self._slot, self._snapshot())

    def _snapshot(self) -> MatchLog:
        snapshot = self.match.log()
        if snapshot.result and self._name:
            return snapshot._replace(result=snapshot.result._replace(name=self._name))
        return snapshot

    def _log_end(self) -> None:
        if self.over:
            log.info("%s: over, %r", self.game.name, self.match.log().result)
