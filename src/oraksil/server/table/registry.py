"""All of a server's rooms: making one, finding it by its code, and unloading an idle one."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

import msgspec

from oraksil import registry
from oraksil.arcade.arcade import checked
from oraksil.arcade.players import people
from oraksil.arcade.room import Room
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, occupants_of, occupants_to_go_on
from oraksil.server.caller import Caller
from oraksil.server.limits import too_much
from oraksil.server.services import Services
from oraksil.server.table import seating
from oraksil.server.table.party_terms import PartyTerms
from oraksil.server.table.real_time import RealTimeTable
from oraksil.server.table.state import TableState
from oraksil.server.table.table import Table
from oraksil.server.table.turns import TurnTable
from oraksil.storage.slot import Slot
from oraksil.storage.tables import matches, parties, players, rooms

CODE_LETTERS = "ACFHJKLMQRWXY34679"
"""None looks like another, as O does like 0, and the B, D, E, G, P, T and V that rhyme are out."""
CODE_LENGTH = 6

_CLEARED_AT_ONCE = 100
_LONGEST_STRETCH_SECONDS = 0.002
"""How long a stored match is replayed at a time, before other rooms get the event loop."""

log = logging.getLogger(__name__)


def served_game(name: str) -> Game:
    if name not in registry.names():
        raise Refusal("game", "server.refused.game", game=name, games=registry.names())
    game = registry.load(name)
    if game.real_time and not game.rules.keys:
        raise Refusal("game", "server.refused.game-not-served", game=name)
    return game


def _all_held_by(account: int, occupants: dict[Seat, Occupant]) -> dict[Seat, Occupant]:
    return {
        seat: w._replace(account=account) if w.is_person else w for seat, w in occupants.items()
    }


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self.change_listeners: list[Callable[[Table], object]] = []
        """Each is called with any table that has just changed."""
        self._services = services
        self._limits, self._clock, self._batcher, self._workers = services
        self._open: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    @property
    def open_rooms(self) -> list[Table]:
        return [table for table in self._open.values() if not table.is_closed]

    async def make(
        self,
        match: Match,
        callers: Sequence[Caller],
        *,
        is_slow: bool = False,
        is_shared: bool = False,
        names: Sequence[str] | None = None,
    ) -> str:
        """Seats the callers in order, and returns the room's code. The first is its maker.

        With `is_shared`, the maker has every person's seat. The owner may give those `names`.
        """
        if match.computer_seats:
            self._workers.check_room_for_more()
        self.check_room_for(1)
        maker, seats, occupants = callers[0], people.persons_seats(match), occupants_of(match)
        is_hosted = not (is_shared and maker.is_owner)
        if not is_hosted and names is not None:
            named = await self._batcher.write(lambda db: people.seat_by_names(db, names))
            occupants |= people.seated(match, named)
        elif not is_hosted and len(seats) == 1:
            occupants |= people.seated(match, [self._batcher.read(people.current)])
        elif is_hosted and not (is_shared and len(seats) > 1):
            occupants |= zip(seats, (each.as_occupant for each in callers), strict=False)
        if is_shared:
            occupants = _all_held_by(maker.account, occupants)
        room = Room(match, None, Slot(hosted=is_hosted), occupants, now=self._clock.monotonic)
        table = self._table(self.new_code(), room, TableState(maker.account, is_slow))
        await table.begin_play()
        return table.code

    def check_room_for(self, more: int) -> None:
        if self._batcher.read(rooms.count) + more > self._limits.rooms:
            raise too_much("rooms")

    async def make_for_party(
        self, match: Match, occupants: dict[Seat, Occupant], terms: PartyTerms
    ) -> Table:
        room = Room(match, None, Slot(hosted=True), occupants, now=self._clock.monotonic)
        state = TableState(occupants[match.seats[0]].account or 0, party=terms)
        table = self._table(self.new_code(), room, state)
        self._open[table.code] = table
        await table.exclusively(table.begin_play)
        return table

    def exists(self, code: str) -> bool:
        return self._batcher.read(partial(rooms.game_in, code=code)) is not None

    async def room_for_stored_match(self, owner: Caller, match_id: int) -> str:
        """The room in which the owner can go on with a match of the library."""
        loaded = self._batcher.read(lambda db: matches.load(db, match_id))
        served_game(loaded.log.game)
        if loaded.log.over:
            raise Refusal("over", "files.already-over", id=match_id)
        if codes := self._batcher.read(lambda db: rooms.of_match(db, match_id)):
            return codes[0]
        return (await self._restore(self.new_code(), loaded, TableState(owner.account))).code

    async def find(self, code: str) -> Table:
        if (table := self._open.get(code)) and not table.is_closed:
            return table
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def remove(self, code: str) -> None:
        if (table := self._open.pop(code, None)) and not table.is_closed:
            await table.close(Refusal("removed", "server.refused.removed"))
        await self._batcher.write(lambda db: rooms.delete(db, code))

    async def unload_rooms_of(self, account: int) -> None:
        """After its seats have changed in the database. Their clients connect again."""
        for table in self.open_rooms:
            if table.seat_of(account) or table.is_present(account):
                await table.close()

    async def leave_all(self, account: int) -> None:
        """Gives up every seat in an unfinished room with others, before an account is deleted."""

        async def leave(table: Table) -> None:
            has_company = any(each != account for each in table.accounts.values())
            for seat in table.seats_of(account) if has_company and table.is_open else ():
                if seat not in table.state.left:
                    await seating.give_up_seat(table, seat)

        for row in self._batcher.read(lambda db: rooms.unfinished(db, account, -1)):
            with suppress(Refusal):
                table = await self.find(row.code)
                await table.exclusively(leave, table)
        await self.unload_rooms_of(account)

    def check_room_for_real_time(self, table: Table) -> None:
        if isinstance(table, RealTimeTable) and not (table.connections or table.state.party):
            flying = [r for r in self.open_rooms if isinstance(r, RealTimeTable) and r.connections]
            if len(flying) >= self._limits.real_time_rooms:
                raise too_much("rooms")

    async def unload_idle_rooms(self) -> None:
        for code, table in list(self._open.items()):
            is_idle = self._clock.now() - table.idle_since >= self._limits.idle_seconds
            if table.is_closed or (is_idle and not table.connections and not table.is_busy):
                del self._open[code]
                await table.close()

    async def delete_expired(self) -> None:
        """Deletes old rooms and guests that hold nothing. An unfinished match is never deleted."""
        long_ago = self._clock.now() - self._limits.keep_seconds

        def clear_rooms(db: Connection, after: str) -> str | None:
            codes, last = rooms.expired(db, long_ago, after, _CLEARED_AT_ONCE)
            for code in codes:
                if code not in self._open:
                    rooms.delete(db, code)
            return last

        def clear_guests(db: Connection, after: int) -> int | None:
            return players.delete_unused_guests(db, long_ago, after, _CLEARED_AT_ONCE)

        # A few at a time, so that moves are stored in between however many there are.
        code: str | None = ""
        while code is not None:
            code = await self._batcher.write(partial(clear_rooms, after=code))
        await self._batcher.write(partial(parties.delete_unplayed, before=long_ago))
        guest: int | None = 0
        while guest is not None:
            guest = await self._batcher.write(partial(clear_guests, after=guest))

    async def close(self) -> None:
        async def close(table: Table) -> None:
            with suppress(Refusal):
                await table.exclusively(table.on_shutdown)
            await table.close()

        await asyncio.gather(*map(close, self.open_rooms))

    def new_code(self) -> str:
        """For a room or a party."""
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            is_party = self._batcher.read(partial(parties.exists, code=code))
            if not (is_party or code in self._open or self.exists(code)):
                return code

    def _table(self, code: str, room: Room, state: TableState) -> Table:
        kind = RealTimeTable if room.game.real_time else TurnTable
        table: Table = kind(code, room, state, self._services)
        table.change_listeners = self.change_listeners
        return table

    async def _load(self, code: str) -> Table:
        def read(db: Connection) -> tuple[matches.Loaded, TableState, bool]:
            row = rooms.read(db, code)
            assert row
            state = msgspec.json.decode(row.state, type=TableState)
            return matches.load(db, row.match_id, for_room=True), state, bool(row.hosted)

        if len(self._open) >= self._limits.open_rooms:
            raise too_much("rooms")
        try:
            table = self._open[code] = await self._restore(code, *self._batcher.read(read))
        except Exception:
            log.exception("a room cannot be loaded")
            raise Refusal("damaged", "server.refused.damaged") from None
        return table

    async def _restore(
        self, code: str, loaded: matches.Loaded, state: TableState, is_hosted: bool = False
    ) -> Table:
        stored = loaded.stored
        match = await self._replay(checked(loaded), state)
        occupants = {seat: who for seat, who, _ in stored.seating}
        if not is_hosted:
            occupants = _all_held_by(state.maker, occupants_to_go_on(match, stored.seating))
        slot = Slot(stored, hosted=is_hosted)
        room = Room(match, None, slot, occupants, now=self._clock.monotonic)
        slot.stored = stored._replace(seating=room.seating)  # Opening it is no change to be saved.
        table = self._table(code, room, state)
        if state.party:
            table.look_up_names()
        if not is_hosted:  # The console or the window may have played on since.
            await table.begin_play()
        elif match.game.real_time and not match.over:  # Reloading pauses the game.
            await table.save_and_publish()
        return table

    async def _replay(self, loaded: matches.Loaded, state: TableState) -> Match:
        """Plays a stored match through, and notes in `state` the actions that came after it."""
        game, options, seed, actions, assisted, _, _ = loaded.log
        turns = self._batcher.read(
            lambda db: matches.turns_after(db, loaded.stored.id, state.revision)
        )
        match = Match(registry.load(game), options, seed, assisted=assisted)
        rest_at = time.monotonic() + _LONGEST_STRETCH_SECONDS
        for number, action in enumerate(actions):
            is_idle = number in turns and match.is_idle(action)
            match.act_all([action])
            if number in turns:
                seat, state.revision, played_at = turns[number]
                state.note_action(seat, action, match.to_act, played_at, is_idle=is_idle)
            if time.monotonic() > rest_at:
                await asyncio.sleep(0)
                rest_at = time.monotonic() + _LONGEST_STRETCH_SECONDS
        return match
