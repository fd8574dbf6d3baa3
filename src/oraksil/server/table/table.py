"""A room on the server: its sockets, and the rule that a change is stored before it is told."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import asdict
from sqlite3 import Connection as Db
from typing import Any, NamedTuple

from oraksil import wire
from oraksil.arcade.library import captions
from oraksil.arcade.outcome import mood
from oraksil.arcade.room import Room
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.replay import Replay
from oraksil.core.rules import Rules, Seat
from oraksil.core.seating import Occupant
from oraksil.server.limits import Limits
from oraksil.server.table import archive, home_matches
from oraksil.server.table.connection import Connection
from oraksil.server.table.state import TableState
from oraksil.server.workers.pool import Workers
from oraksil.server.write_batcher import WriteBatcher
from oraksil.storage.database.connection import Unavailable, Work
from oraksil.storage.tables import matches, players, puzzles, rooms
from oraksil.web.stage import Stage

log = logging.getLogger(__name__)


class Services(NamedTuple):
    limits: Limits
    batcher: WriteBatcher
    workers: Workers


class Table:
    """Its subclasses play the match. Every change goes through `exclusively`, one at a time."""

    def __init__(
        self, code: str, match: Match, arrangement: TableState, services: Services
    ) -> None:
        self.code = code
        self.arrangement = arrangement
        self.limits, self.batcher, self.workers = services
        self.connections: list[Connection] = []
        self.is_closed = False
        self.opened_at = self.idle_since = time.time()
        self.left_at: dict[Seat, float] = {}
        self.stored: matches.Stored | None = None
        """What the library has of a home match."""
        self._lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self.seat_at(match)

    @property
    def match(self) -> Match:
        return self.room.match

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.match.to_act if self.arrangement.is_full else ()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    @property
    def has_lost_its_match(self) -> bool:
        """Whether its finished match has been deleted, perhaps by another program."""
        match_id = self.arrangement.match_id
        return bool(match_id) and not self.batcher.read(
            lambda db: matches.exists(db, match_id or 0)
        )

    def seat_at(self, match: Match) -> None:
        """Builds the `Room` again. Call it after the match or the people in it have changed."""
        occupants = {
            seat: Occupant(who["kind"], who["skill"], who["name"], who.get("profile"))
            for seat, who in self.arrangement.sitters.items()
            if who
        }
        was_assisted = match.assisted
        self.room = Room(match, occupants=occupants)
        if not self.arrangement.is_home:  # Seating the computer in an empty seat is not help.
            match.assisted = was_assisted
        self._stage: Stage | None = None
        self.hand_out_seats()

    def hand_out_seats(self) -> None:
        """Tells each connection its seat. A shared screen has that of whoever is to act."""
        for connection in self.connections:
            connection.seat = self.arrangement.seat_of(connection.player.id, self.match.to_act)

    def held_to(self, seat: Seat) -> Seat | None:
        """A shared screen is held to no seat, and is told only what everyone may know."""
        return None if self.arrangement.is_shared else seat

    def is_present(self, seat: Seat) -> bool:
        player = self.arrangement.players.get(seat)
        return any(connection.player.id == player for connection in self.connections)

    # What each kind of room fills in.

    async def handle_message(self, connection: Connection, seat: Seat, message: wire.Json) -> None:
        """A seated player's message about the match itself."""
        raise Refusal("message", "server.refused.type", type=str(message.get("type")))

    async def after_change(self) -> None:
        """After every change, and whenever someone comes or goes."""

    async def on_shutdown(self) -> None:
        """The server is stopping."""

    def news_for(self, seat: Seat | None) -> Sequence[Message]:
        """What someone who enters has missed."""
        return ()

    def more_state(self) -> wire.Json:
        return {}

    # One change at a time.

    async def exclusively(self, change: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        """Runs one change under the table's lock.

        A Refusal has changed nothing. After any other failure, memory and the database may differ,
        so the table is closed, and is loaded from the database when its players connect again.
        """
        async with self._lock:
            if self.is_closed:
                raise Refusal("closed", "server.refused.closed")
            try:
                if self.stored:
                    await self._close_if_changed_elsewhere(self.stored)
                elif self.has_lost_its_match:
                    await self.close(gone := Refusal("code", "server.refused.match"))
                    raise gone
                await change(*arguments)
                if not self.is_closed:
                    await self.after_change()
            except Exception as error:
                if isinstance(error, Refusal) and not isinstance(error, Unavailable):
                    raise
                log.exception("a room failed, and will be loaded again")
                # The cause may name the owner's files, so a guest is not told it.
                code = "storage" if isinstance(error, Unavailable) else "room"
                await self.close(Refusal(code, f"server.refused.{code}"))
                raise Refusal("closed", "server.refused.closed") from None

    async def _close_if_changed_elsewhere(self, stored: matches.Stored) -> None:
        """If the console or the window has played on, the pages come back to where it got."""
        if self.batcher.read(lambda db: home_matches.was_changed_elsewhere(db, stored)):
            await self.close()
            raise Refusal("closed", "server.refused.closed")

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def forget(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, Refusal):
                log.error("a room's task failed", exc_info=error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(forget)
        return task

    async def close(self, cause: Refusal | None = None) -> None:
        """Ends its tasks and sockets. Clients connect again by themselves, which loads it anew."""
        self.is_closed = True
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()
        for connection in self.connections.copy():
            if cause:
                await connection.refuse(cause)
            connection.hang_up()

    # Storing.

    async def save_and_broadcast(
        self, events: Sequence[Message] = (), actions: Work[None] | None = None
    ) -> None:
        """For a change to the seats or the offers. `actions` stores any change of actions too."""
        self.arrangement.revision += 1
        await self.store(actions)
        await self.publish(events)

    async def store_actions(self, work: Work[None]) -> None:
        # A puzzle's first miss counts at once, and `store` sees to that.
        is_enough = not (self.match.over or self.arrangement.is_home or self.match.occasion.puzzle)
        await (self.batcher.write(work) if is_enough else self.store(work))

    async def store(self, actions: Work[None] | None = None) -> None:
        match, arrangement = self.match, self.arrangement

        def write(db: Db) -> tuple[int | None, matches.Stored | None]:
            match_id, stored = arrangement.match_id, self.stored
            if arrangement.is_home:
                stored = home_matches.save_match(
                    db, self.room, stored, began_ranked=arrangement.began_ranked
                )
                match_id = stored.id if stored else None
                # The library does not keep a match that has only had its secrets set.
                early = () if stored else match.actions
                rows = [rooms.ActionRow(each, None, arrangement.revision, 0) for each in early]
                rooms.replace_actions(db, self.code, 0, rows)
            elif actions:
                actions(db)
            if match_id is None and not (arrangement.is_home or match.over):
                ranked = {"began_ranked": arrangement.began_ranked}
                puzzles.note_try(db, puzzles.NO_MATCH, match.log(), self.room.seating, **ranked)
            if match.over and match_id is None and match.has_begun:
                match_id = archive.add(db, self.room, arrangement, self.code)
            for who in self.room.occupants.values() if match.over else ():
                players.show_on_ladders(db, who.player or 0)
            fields = asdict(arrangement) | {"match_id": match_id}
            setting = match.game.name, match.options, match.seed, match.assisted, match.over
            rooms.write(
                db, rooms.RoomRow(self.code, *setting, fields), arrangement.players.values()
            )
            return match_id, stored

        arrangement.match_id, self.stored = await self.batcher.write(write)
        match.assisted |= bool(self.stored and self.stored.assisted)  # It may have been exported.

    # Broadcasting.

    async def publish(
        self,
        events: Sequence[Message] = (),
        to: Sequence[Connection] | None = None,
        played: Seat | None = None,
    ) -> None:
        """Tell each connection all that it may know. A view is built once, however many see it."""
        match, rules, to_act = self.match, self.match.game.rules, self.to_act
        common = {
            "type": "state",
            "revision": self.arrangement.revision,
            "game": match.game.name,
            "to_act": to_act,
            "payoffs": match.payoffs,
            "played": played,
            "assisted": match.assisted,
            "slow": self.arrangement.is_slow,
            "offer": self.arrangement.offer,
            **self.presence(),
            **self.more_state(),
        }
        has_private_views = type(rules).view_for is not Rules.view_for
        views: dict[Seat | None, object] = {}
        if self._stage and played:
            self._stage.note(rules.events_for(events, None), match.view())
        for connection in self.connections.copy() if to is None else to:
            seat = connection.seat
            held = seat and self.held_to(seat)
            if (viewer := held if has_private_views else None) not in views:
                views[viewer] = match.view_for(viewer)
            legal: list[str] | None = [] if rules.lists_actions else None
            own = {
                "seat": seat,
                "is_maker": connection.player.id == self.arrangement.maker,
                "since": seat and self.arrangement.answerable_from(seat),
                "acted": seat and self.arrangement.acted.get(seat),
                "legal": match.legal_actions(seat) if seat in to_act else legal,
                "mood": mood(self.room, held) if seat and match.over else None,
                "view": views[viewer],
                "events": [wire.told(e, connection.text) for e in rules.events_for(events, held)],
            }
            if connection.is_page:
                own |= self._for_page(views[viewer])
            await connection.send(common | own)

    def _for_page(self, view: object) -> wire.Json:
        if self._stage is None:
            self._stage, replay = Stage(self.match.game), Replay(self.match.game, self.match.log())
            self._stage.recall(replay, replay.length)
        arrangement, caption = (
            self.arrangement,
            captions.detail_of(self.match.game, self.match.options),
        )
        company = {"shared": arrangement.is_shared, "alone": arrangement.is_alone}
        is_puzzle = bool(self.match.occasion.puzzle)
        puzzle = {
            "is_puzzle": is_puzzle,
            "then": is_puzzle and (self.match.occasion.sequel or "next"),
        }
        about = {
            "caption": caption,
            "can_undo": self.match.can_undo,
            "is_practice": self.room.is_practice,
        }
        return self._stage.beside(view) | company | puzzle | about

    def presence(self) -> wire.Json:
        here = [connection.seat for connection in self.connections]
        holders = [connection.player.id for connection in self.connections]
        seats = {
            seat: who
            and {
                "kind": who["kind"],
                "name": who["name"],
                "skill": who["skill"],
                "present": who["player"] in holders or who["kind"] == "computer",
            }
            for seat, who in self.arrangement.sitters.items()
        }
        clock = self.room.clock
        timing = {"clock": clock and {"left": clock.seconds, "running": clock.running}}
        return {
            "seats": seats,
            "watchers": here.count(None),
            "claims": (claims := self.claims()),
            "never_acted": [seat for seat in claims if seat not in self.arrangement.acted],
            "queue": self.place_in_queue(),
            **timing,
        }

    def place_in_queue(self) -> int | None:
        """Where the computer's move, or a hint, stands while it waits for a worker."""
        return None

    def claims(self) -> dict[Seat, int]:
        """For each person who is waited for, the seconds until the others may go on alone."""
        return {}

    async def tell_all(self, message: wire.Json, but: Connection | None = None) -> None:
        encoded = wire.encode(message)
        for connection in self.connections.copy():
            if connection is not but:
                await connection.send(encoded)
