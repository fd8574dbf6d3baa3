"""All of a server's rooms: making one, finding it by its code, and letting an idle one go."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.players import people
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, occupants_of, occupants_to_go_on
from oraksil.server.limits import too_much
from oraksil.server.table import handlers, home_matches
from oraksil.server.table.real_time import RealTimeTable
from oraksil.server.table.state import Sitter, TableState
from oraksil.server.table.table import Services, Table
from oraksil.server.table.turns import TurnTable
from oraksil.storage.tables import dailies, players, rooms
from oraksil.storage.tables.players import Player
from oraksil.web.setup import may_choose

CODE_LETTERS = "ACFHJKLMQRWXY34679"
"""None looks like another, as O does like 0, and the B, D, E, G, P, T and V that rhyme are out."""
CODE_LENGTH = 6

_CLEARED_AT_ONCE = 100
_LONGEST_STRETCH_SECONDS = 0.002
"""How long a stored match is replayed at a time, before other rooms get the event loop."""

log = logging.getLogger(__name__)


def plain_code(typed: str) -> str:
    """
    >>> plain_code("acf-h3 4")
    'ACFH34'
    """
    return "".join(filter(str.isalnum, typed.upper()))


def _typed_options(game: Game, asked: Mapping[str, object], maker: Player) -> dict[str, str]:
    """`Match.begin` trusts its caller: it would read any file, and start any program."""
    known = {option.name: option for option in game.options}
    for name, value in asked.items():
        is_plain = type(value) in (str, int) and name in known
        if not (is_plain and may_choose(known[name], str(value), is_owner=maker.is_owner)):
            raise Refusal("option", "server.refused.option", name=name)
    return {name: str(value) for name, value in asked.items()}


def asked_for(maker: Player, name: str, options: Mapping[str, object]) -> Match:
    game = _served(name)
    return Match.begin(game, _typed_options(game, options, maker))


def _served(name: str) -> Game:
    if name not in registry.names():
        raise Refusal("game", "server.refused.game", game=name, games=registry.names())
    game = registry.load(name)
    if game.real_time and not game.rules.keys:
        raise Refusal("game", "server.refused.game-not-served", game=name)
    return game


def _new_state(
    maker: Player, match: Match, occupants: Mapping[Seat, Occupant], *, is_shared: bool
) -> TableState:
    makers_seat = match.game.first_persons_seat(match.options, match.seed)
    persons = [seat for seat, who in occupants.items() if who.is_person]
    persons.sort(key=lambda seat: seat != makers_seat)
    is_home = is_shared and maker.is_owner
    sitters: dict[Seat, Sitter | None] = {}
    for seat, (kind, skill, name, profile) in occupants.items():
        if seat in persons and not is_home and (len(persons) == 1 or not is_shared):
            sitters[seat] = handlers.person(maker) if seat == persons[0] else None
        else:
            holder = maker.id if seat in persons else None
            sitters[seat] = Sitter(
                kind=kind, name=name, skill=skill, player=holder, profile=profile
            )
    return TableState(maker.id, sitters, is_shared=is_shared and len(persons) > 1, is_home=is_home)


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._limits, self._batcher, self._workers = services
        self._open: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}

    @property
    def open_rooms(self) -> list[Table]:
        return [table for table in self._open.values() if not table.is_closed]

    async def make(
        self,
        maker: Player,
        match: Match,
        *,
        is_slow: bool = False,
        is_shared: bool = False,
        names: Sequence[str] | None = None,
    ) -> str:
        """What the owner plays at one screen is a home match, whose people may have `names`."""
        if match.computer_seats:
            self._workers.check_room_for_more()
        if self._batcher.read(rooms.count) >= self._limits.rooms:
            raise too_much("rooms")
        occupants = occupants_of(match)
        if maker.is_owner and is_shared and names is not None:
            named = await self._batcher.write(lambda db: people.seat_by_names(db, names))
            occupants |= people.seated(match, named)
        elif maker.is_owner and is_shared and len(people.persons_seats(match)) == 1:
            occupants |= people.seated(match, [self._batcher.read(people.current)])
        arrangement = _new_state(maker, match, occupants, is_shared=is_shared)
        arrangement.is_slow, arrangement.began_ranked = is_slow, not match.assisted
        table = self._host(self._new_code(), match, arrangement)
        await self._open_and_store(table)
        if match.occasion.daily and not arrangement.is_home:
            log, seating = match.log(), table.room.seating
            await self._batcher.write(lambda db: dailies.note(db, log, seating, None, table.code))
        return table.code

    async def room_for_stored_match(self, owner: Player, match_id: int) -> str:
        """The room in which the owner can go on with a match of the library."""
        if code := self._batcher.read(lambda db: rooms.home_of(db, match_id)):
            return code
        loaded = self._batcher.read(lambda db: home_matches.load_match(db, match_id))
        _served(loaded.log.game)
        if loaded.log.over:
            raise Refusal("over", "files.already-over", id=match_id)
        match = await asyncio.to_thread(home_matches.resumed, loaded)
        occupants = occupants_to_go_on(match, loaded.stored.seating)
        table = self._host(
            self._new_code(), match, _new_state(owner, match, occupants, is_shared=True)
        )
        table.stored = loaded.stored._replace(scripted=False)
        return await self._open_and_store(table)

    async def _open_and_store(self, table: Table) -> str:
        """Raises the revision, so that any action that was sent to it earlier is stale."""
        table.arrangement.begin(table.to_act, time.time())
        table.arrangement.revision += 1
        await table.store()
        return table.code

    def game_in(self, code: str) -> str | None:
        """None if there is no such room. This loads nothing."""
        if (table := self._open.get(code)) and not table.has_lost_its_match:
            return table.match.game.name
        return self._batcher.read(lambda db: rooms.game_in(db, code))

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

    def check_room_for_real_time(self, table: Table) -> None:
        if isinstance(table, RealTimeTable) and not table.connections:
            flying = [r for r in self.open_rooms if isinstance(r, RealTimeTable) and r.connections]
            if len(flying) >= self._limits.real_time_rooms:
                raise too_much("rooms")

    async def unload_idle_rooms(self) -> None:
        for code, table in list(self._open.items()):
            is_idle = time.time() - table.idle_since >= self._limits.idle_seconds
            if table.is_closed or (is_idle and not table.connections and not table.is_busy):
                del self._open[code]
                await table.close()

    async def delete_expired(self) -> None:
        """Deletes old rooms and guests that hold nothing. An unfinished match is never deleted."""
        long_ago = time.time() - self._limits.keep_seconds

        def clear_rooms(db: Connection, after: str) -> str | None:
            codes, last = rooms.spent(db, long_ago, after, _CLEARED_AT_ONCE)
            for code in codes:
                if code not in self._open:
                    rooms.delete(db, code)
            return last

        def clear_guests(db: Connection, after: int) -> int | None:
            return players.forget_onlookers(db, long_ago, after, _CLEARED_AT_ONCE)

        # A few at a time, so that moves are stored in between however many there are.
        code: str | None = ""
        while code is not None:
            code = await self._batcher.write(partial(clear_rooms, after=code))
        guest: int | None = 0
        while guest is not None:
            guest = await self._batcher.write(partial(clear_guests, after=guest))

    async def close(self) -> None:
        async def close(table: Table) -> None:
            with suppress(Refusal):
                await table.exclusively(table.on_shutdown)
            await table.close()
            await asyncio.gather(*(each.closing for each in table.connections if each.closing))

        await asyncio.gather(*map(close, self.open_rooms))

    def _new_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if self.game_in(code) is None:
                return code

    def _host(self, code: str, match: Match, arrangement: TableState) -> Table:
        kind = RealTimeTable if match.game.real_time else TurnTable
        return kind(code, match, arrangement, self._services)

    async def _load(self, code: str) -> Table:
        if len(self._open) >= self._limits.open_rooms:
            raise too_much("rooms")
        try:
            row, actions = self._batcher.read(
                lambda db: (rooms.read(db, code), rooms.actions_of(db, code))
            )
            table = row and await self._restored(row, actions)
        except Exception as error:
            if isinstance(error, Refusal) and error.code == "code":  # Its match has been deleted.
                raise
            log.exception("a room cannot be loaded")
            raise Refusal("damaged", "server.refused.damaged") from None
        if table is None:
            raise Refusal("damaged", "server.refused.damaged")
        self._open[code] = table
        return table

    async def _restored(self, row: rooms.RoomRow, actions: list[rooms.ActionRow]) -> Table:
        game = registry.load(row.game)
        # Before database 9 this was not noted, and a match that had had help counted for nothing.
        arrangement = TableState(**{"began_ranked": not row.assisted, **row.arrangement})
        if arrangement.is_home and (match_id := arrangement.match_id):
            loaded = self._batcher.read(lambda db: home_matches.load_match(db, match_id))
            table = self._host(
                row.code, await asyncio.to_thread(home_matches.resumed, loaded), arrangement
            )
            table.stored = loaded.stored._replace(scripted=False)
            await self._open_and_store(table)
            return table
        match = Match(game, game.with_defaults(row.options), row.seed, assisted=row.assisted)
        rest_at = time.monotonic() + _LONGEST_STRETCH_SECONDS
        for action, seat, revision, played_at in actions:
            is_idle = match.is_idle(action)
            match.act_all([action])
            if seat and revision > arrangement.revision:
                arrangement.revision = revision
                arrangement.note_action(seat, action, match.to_act, played_at, is_idle=is_idle)
            if time.monotonic() > rest_at:
                await asyncio.sleep(0)
                rest_at = time.monotonic() + _LONGEST_STRETCH_SECONDS
        table = self._host(row.code, match, arrangement)
        if game.real_time and not match.over:  # Reloading pauses the game, so raise the revision.
            arrangement.revision += 1
            await table.store()
        return table
