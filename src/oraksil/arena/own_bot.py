"""An entrant outside a tournament: in a seat against a person, here or on a server."""

import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

from oraksil.arcade.room import Room
from oraksil.arena.child import Cancelled, Fault
from oraksil.arena.contestants import contestant, seats_seed, seats_view
from oraksil.arena.entrants import Entrant, check_entry
from oraksil.arena.fair_play import Steward
from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.text.translator import printable

_PATIENCE_SECONDS = 10


class OwnBot:
    """What it prints is shown, which helps its author. After a failure it is started anew."""

    def __init__(self, entrant: Entrant, game: str, options: Options, seed: int) -> None:
        self._contestant = contestant(entrant, _PATIENCE_SECONDS, _show)
        self._game, self._options, self._seed = game, options, seed
        self._has_begun = False

    def choose(self, view: Mapping[str, Any], is_cancelled: IsCancelled = never_cancelled) -> str:
        try:
            if not self._has_begun:
                self._contestant.begin(self._game, self._options, self._seed, is_cancelled)
                self._has_begun = True
            return self._contestant.choose(view, is_cancelled)
        except Cancelled:
            self.close()  # Or its late answer would be taken for the next.
            return ""
        except Fault as fault:
            self.close()
            raise self.failure(fault.message) from None

    def failure(self, cause: Message) -> Refusal:
        name = self._contestant.entrant.short_name
        return Refusal("engine", "arena.failed", name=name, cause=cause)

    def close(self) -> None:
        self._has_begun = False
        self._contestant.close()


class _Seated(Bot[object]):
    def __init__(self, entrant: Entrant, match: Match, seat: Seat) -> None:
        super().__init__(match.options)
        self._own_bot = OwnBot(
            entrant, match.game.name, match.options, seats_seed(match.seed, seat)
        )
        self._match, self._seat, self._steward = match, seat, Steward()

    def hint(self, view: object, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        raise Refusal("hint", "common.no-hint")

    def choose(self, view: object, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        trial = self._match.branch()
        action = self._own_bot.choose(seats_view(trial, self._seat), is_cancelled)
        try:
            self._steward.play(trial, self._seat, action, partial(trial.act, seat=self._seat))
        except Fault as fault:
            self._own_bot.close()  # So that a mended file is read at the next try.
            raise self._own_bot.failure(fault.message) from None
        return action

    def close(self) -> None:
        self._own_bot.close()


def seat_own_bot(entrant: Entrant, room: Room) -> None:
    """In the computer's seats; or if it has none, in the last."""
    check_entry(entrant, room.match)
    computers = [seat for seat, who in room.occupants.items() if not who.is_person]
    for seat in computers or room.match.seats[-1:]:
        room.seat_bot(seat, _Seated(entrant, room.match, seat), entrant.short_name)


def _show(printed: bytes) -> None:
    lines = printed.decode(errors="replace").split("\n")
    sys.stderr.write("\n".join(map(printable, lines)))
