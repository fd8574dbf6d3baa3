"""A room as the player at this computer has it."""

from collections.abc import Mapping, Sequence

from oraksil.arcade.room import Room
from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.core.match import Match
from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.storage.store import Slot, Store


class LiveMatch(Room):
    def __init__(
        self,
        match: Match,
        store: Store | None,
        slot: Slot,
        typed: Mapping[str, str],
        occupants: Mapping[Seat, Occupant] = {},
    ) -> None:
        super().__init__(match, store, slot, occupants)
        self.typed = typed
        """The options as they were typed. A resumed match has none."""

    def hand_to_program(self) -> None:
        """It is assisted from its next action on. If no person began it, their lists omit it."""
        self.match.assisted, self._slot.began_ranked = True, False
        self._slot.scripted = self._slot.stored is None or self._slot.stored.scripted

    def think(self, is_cancelled: IsCancelled = never_cancelled) -> str:
        """What the computer would play, in whichever seat is to act. This changes nothing.

        Like `act_for_computer`, it is kept for outside programs. Ours use `decide` and `commit`.
        """
        seat = self._computers_seat() or (self.match.to_act or self.match.seats)[0]
        decision = self._think(self._turn_of(seat), is_cancelled)
        if decision.failure:
            raise decision.failure
        return decision.action

    def act_for_computer(self, action: str) -> Sequence[Message]:
        """Unlike `commit`, this cannot tell whether the match has moved on since `think`."""
        with self._writing:
            return self.game.rules.events_for(self.play(action, None), None)
