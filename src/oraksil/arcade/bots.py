"""The bots of one room. Each is started when it is first needed, and they think one at a time."""

import threading
from typing import Any, NamedTuple

from oraksil import registry
from oraksil.core.bot import Bot, Hint, IsCancelled
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat


class Turn(NamedTuple):
    """All that a bot gets to think about."""

    seat: Seat
    revision: int
    view: Any
    rng: Rng


class Decision(NamedTuple):
    """What the computer made of its turn. It is played only if the match has not moved on."""

    seat: Seat
    revision: int
    action: str = ""
    failure: Refusal | None = None


class Bots:
    def __init__(self, game: str) -> None:
        self.outsiders: dict[Seat | None, Bot[Any]] = {}
        """Someone's own bots, by seat. They play in place of the game's."""
        self._game = game
        self._started: dict[Seat | None, Bot[Any]] = {}
        self._thinking = threading.Lock()

    def decide(self, turn: Turn, options: Options, is_cancelled: IsCancelled) -> Decision:
        try:
            with self._thinking:
                action = self._bot(turn.seat, options).choose(turn.view, turn.rng, is_cancelled)
        except Refusal as failure:
            return Decision(turn.seat, turn.revision, failure=failure)
        return Decision(turn.seat, turn.revision, action)

    def hint(self, view: Any, options: Options, is_cancelled: IsCancelled) -> Hint:
        with self._thinking:
            return self._bot(None, options).hint(view, is_cancelled)

    def close(self) -> None:
        while self._started:
            self._started.popitem()[1].close()

    def _bot(self, seat: Seat | None, options: Options) -> Bot[Any]:
        """The one in a seat; or with None, the one that gives hints."""
        if seat not in self._started:
            outsider = self.outsiders.get(seat)
            self._started[seat] = outsider or registry.bot_part(self._game).GameBot(options)
        return self._started[seat]
