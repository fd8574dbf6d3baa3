"""A room as the player at this computer has it."""

from collections.abc import Mapping

from oraksil.arcade.room import Room
from oraksil.core.match import Match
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
