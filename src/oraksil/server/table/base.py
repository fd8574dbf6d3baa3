"""Who sits at a table, who is there, and who is awaited."""

import math
from collections.abc import Sequence
from sqlite3 import Connection as Db

from oraksil.arcade.room import Room
from oraksil.core.message import Message
from oraksil.core.occasion import Occasion
from oraksil.core.rules import Payoffs, Seat
from oraksil.core.seating import Occupant
from oraksil.protocol.server_messages import (
    Clock,
    Note,
    State,
)
from oraksil.server.caller import Caller
from oraksil.server.channel.channel import Channel
from oraksil.server.channel.connection import Connection
from oraksil.server.services import Services
from oraksil.server.table.sitters import is_empty
from oraksil.server.table.state import TableState
from oraksil.storage.tables import players

_NEARBY_SECONDS = 12
"""Another page asks for news every few seconds. After this long without that, it is closed."""
_MOST_NOTES = 50


class BaseTable(Channel):
    """It only answers questions. `Table` adds the changes, which are saved and published."""

    def __init__(self, code: str, room: Room, state: TableState, services: Services) -> None:
        super().__init__(code, services)
        self.state = state
        self.left_at: dict[int, float] = {}
        """When each seated account last closed a socket."""
        self.seen_at: dict[int, float] = {}
        """When each was last heard from on another page, such as the review or Home."""
        self.reclaimer: tuple[Caller, Seat] | None = None
        """A watcher who says that a seat is theirs."""
        self.set_room(room)
        room.stopwatch.reset()  # The time that it took to load is on no player's clock.

    def set_room(self, room: Room) -> None:
        """Call it again after the seats have changed, or the match has been taken back."""
        self.room, self.match = room, room.match
        self.accounts = {seat: who.account for seat, who in room.occupants.items() if who.account}
        self._seats_by_account: dict[int, list[Seat]] = {}
        for seat, account in self.accounts.items():
            self._seats_by_account.setdefault(account, []).append(seat)
        self.is_full = not any(map(is_empty, room.occupants.values()))
        self.has_computer = not all(who.is_person for who in room.occupants.values())
        self.is_alone = self.is_full and room.is_one_screen
        """Whether there is nobody at another screen to agree to a take-back, or to wait for."""
        self.is_shared = self.is_alone and len(self.accounts) > 1
        is_free_play = room.match.occasion == Occasion() and not self.state.party
        self.is_open = room.slot.hosted and not self.is_shared and is_free_play
        """Whether its seats can change hands. Those of a puzzle, a challenge or a party cannot."""

    # Seats.

    @property
    def to_act(self) -> tuple[Seat, ...]:
        is_stopped = self.state.party and self.state.party.payoffs
        return self.match.to_act if self.is_full and not is_stopped else ()

    @property
    def payoffs(self) -> Payoffs | None:
        """A party may have ended the match, though its rules have not."""
        return self.match.payoffs or (self.state.party.payoffs if self.state.party else None)

    @property
    def is_sealed(self) -> bool:
        return bool(self.state.party and self.state.party.is_sealed)

    @property
    def is_busy(self) -> bool:
        """A party's table stays loaded for its round, since unloading it would stop its clock."""
        return super().is_busy or self.is_sealed

    @property
    def never_acted(self) -> set[Seat]:
        """The seats of the people, at screens of their own, who have not played in this match."""
        is_own_game = self.is_alone and not self.state.party
        return set() if is_own_game else self.accounts.keys() - self.state.acted.keys()

    @property
    def counts(self) -> bool:
        """Whether the result counts for those who played. It never does for those who did not.

        A team can fly without one of its ships. Rivals need at least two people who played.
        """
        if self.state.party and (self.state.party.form != "pairs" or not self.match.over):
            return False  # Everyone had the same secret or dice, and may have heard of them.
        played = len(self.accounts) - len(self.never_acted)
        return self.room.game.real_time or not self.never_acted or played > 1

    @property
    def is_under_way(self) -> bool:
        return bool(self.match.actions) and not self.match.over

    @property
    def is_endless(self) -> bool:
        """Whether a guest's match has reached the limit on actions."""
        return len(self.match.actions) >= self.limits.match_actions and self.room.slot.hosted

    def seats_of(self, account: int) -> list[Seat]:
        return self._seats_by_account.get(account, [])

    def seat_of(self, account: int) -> Seat | None:
        """A shared screen has several seats, and gets that of whoever is to act."""
        if len(seats := self.seats_of(account)) > 1:
            return min(seats, key=lambda seat: seat not in self.match.to_act)
        return seats[0] if seats else None

    def held_to(self, seat: Seat | None) -> Seat | None:
        """A shared screen is held to no seat, and is told only what everyone may know."""
        return None if self.is_shared else seat

    def is_here(self, seat: Seat) -> bool:
        return self.is_present(self.accounts.get(seat)) and seat not in self.state.left

    def is_nearby(self, seat: Seat) -> bool:
        """Here, or on another page, where news of this table reaches them."""
        seen_at = self.seen_at.get(self.accounts[seat], -math.inf)
        return self.is_here(seat) or self.clock.now() < seen_at + _NEARBY_SECONDS

    def seconds_until_someone_is_gone(self) -> float | None:
        waits = (seen_at + _NEARBY_SECONDS - self.clock.now() for seen_at in self.seen_at.values())
        return min((seconds for seconds in waits if seconds > 0), default=None)

    def absent_since(self, account: int) -> float:
        """The time for which the room was unloaded does not count."""
        return self.left_at.get(account, self.opened_at)

    def asked(self) -> list[Seat]:
        """The seats whose answer to the offer is awaited.

        Two or more who want a rematch do not wait for someone who has gone.
        """
        if (offer := self.state.offer) is None or self.is_alone:
            return []
        others = [seat for seat in self.accounts if seat not in (*offer.by, *self.state.left)]
        nearby = list(filter(self.is_nearby, others))
        asks_all = (
            offer.kind == "takeback" or self.state.is_slow or (len(offer.by) < 2 and not nearby)
        )
        return others if asks_all else nearby

    def note_for(self, seat: Seat, note: Note) -> None:
        """Before someone loses their seat. They are told why for as long as they watch."""
        if (account := self.accounts.get(seat)) and seat not in self.state.left:
            self.state.notes = dict([*self.state.notes.items(), (account, note)][-_MOST_NOTES:])

    def caller_now(self, connection: Connection) -> Caller:
        """With the name that they have now, which may have changed since their `hello`."""
        caller = connection.caller
        name = self.batcher.read(lambda db: players.name_of(db, caller.player))
        return caller._replace(name=name or caller.name)

    def event(self, key: str, seat: Seat) -> Message:
        """News of something that a seat's occupant did."""
        return Message(f"server.event.{key}", name=self.room.occupants[seat].name or seat)

    def look_up_names(self) -> None:
        """A player may have been renamed since the room was loaded."""
        room = self.room

        def read(db: Db) -> dict[Seat, Occupant]:
            return {
                seat: who._replace(name=players.name_of(db, who.player) or who.name)
                for seat, who in room.occupants.items()
                if who.player
            }

        room.occupants |= self.batcher.read(read)
        for seat, name in self.state.party.names.items() if self.state.party else ():
            room.occupants[seat] = room.occupants[seat]._replace(name=name)
        # Seats do not store their players' names, so this is no change to be saved.
        room.slot.stored = room.slot.stored and room.slot.stored._replace(seating=room.seating)

    # What each kind of table fills in.

    def news_for(self, seat: Seat | None) -> Sequence[Message]:
        """What someone who enters has missed."""
        return ()

    def add_own_fields(self, message: State) -> None:
        """Those that only this kind of table has."""

    def place_in_queue(self) -> int | None:
        """Where the computer's move, or a hint, stands while it waits for a worker."""
        return None

    def clock_reading(self) -> Clock | None:
        clock = self.room.clock
        return clock and Clock(clock.seconds, clock.running)

    def seconds_to_choose(self) -> float | None:
        return None

    def seconds_for_idlers(self) -> dict[Seat, float]:
        return {}

    def claims(self) -> dict[Seat, int]:
        """For each person who is waited for, the seconds until the others may go on alone."""
        if not self.match.over:
            return {}
        left = math.ceil(self.state.offered_at + self.limits.gone_seconds - self.clock.now())
        return {seat: max(0, left) if self.is_nearby(seat) else 0 for seat in self.asked()}
