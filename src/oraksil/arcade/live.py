"""A match that is being played: it is stored as it goes, and has its computer player."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from oraksil import registry
from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rng import Rng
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
        self._open_bot: Bot[Any] | None = None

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
        """Play a person's action. It is stored before the caller can show what came of it."""
        if self.match.computer_to_act:
            raise Refusal("turn", "common.computers-turn")
        return self._play(action)

    def act_for_computer(self, action: str) -> Sequence[Message]:
        return self._play(action)

    @property
    def has_coach(self) -> bool:
        return registry.has_part(self.game.name, "bot")

    def think(self, is_cancelled: IsCancelled = never_cancelled) -> str:
        """The computer's next action. This changes nothing, so it may run in another thread."""
        rng = Rng(self.match.seed, "bot", len(self.match.actions))
        return self._bot().choose(self.view(), rng, is_cancelled)

    def hint(self, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        if self.over:
            raise Refusal("over", "common.over")
        if not self.has_coach:
            raise Refusal("hint", "common.no-hint")
        if not self.match.assisted:
            self.match.assisted = True
            self.save()
        return self._bot().hint(self.view(), is_cancelled)

    def close(self) -> None:
        if self._open_bot:
            self._open_bot.close()
        self._open_bot = None

    def _bot(self) -> Bot[Any]:
        if self._open_bot is None:
            self._open_bot = registry.load_part(self.game.name, "bot").GameBot(self.match.options)
        return self._open_bot

    def _play(self, action: str) -> Sequence[Message]:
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
