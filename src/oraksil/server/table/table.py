"""A table is a channel with a match. It saves each change, and then tells each their view."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from sqlite3 import Connection as Db

from oraksil.arcade.room import Room
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.protocol import codec
from oraksil.server.channel.connection import Connection
from oraksil.server.table.base import BaseTable
from oraksil.server.table.publisher import Publisher
from oraksil.storage.tables import matches, rooms, saving


class Table(BaseTable):
    """Its subclasses play the match, turn by turn or in real time.

    Guests play a *hosted* match. What the owner plays at one screen is not hosted: it is in the
    library like any other match of this computer, and the console or the window may play on.
    """

    change_listeners: Sequence[Callable[["Table"], object]] = ()
    """Each is called after every change, once that is stored."""

    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self.publisher = Publisher(self)

    # What each kind of table fills in.

    async def resign_for(self, seat: Seat, why: Message) -> bool:
        """Returns False, and changes nothing, if the rules take no resignation from that seat."""
        return False

    async def played(
        self, seat: Seat, events: Sequence[Message], *, is_idle: bool, is_plain: bool = True
    ) -> None:
        """Saves and publishes the action that the room has just played.

        `is_plain` says that nothing but the action has changed.
        """
        raise NotImplementedError

    async def play_unasked(self, action: str, seat: Seat | None) -> None:
        """For a seat that has not chosen, or for none. It does not count as that seat's acting."""
        raise NotImplementedError

    def charge_time(self, seats: Collection[Seat]) -> None:
        """Takes the time that these seats have been thinking off a party's clock."""

    # Saving.

    @property
    def is_withheld(self) -> bool:
        """Whether the match is kept out of the library, where it would give its secrets away."""
        is_going = self.is_sealed if self.state.party else not self.match.over
        return (self.room.slot.hosted and is_going) or not self.match.has_begun

    async def before_change(self) -> None:
        """Another program may have deleted a match of the library, or played on in it."""
        if (stored := self.room.slot.stored) and not self.is_withheld:
            revision = self.batcher.read(lambda db: matches.revision_of(db, stored.id))
            if revision != stored.revision:
                gone = None if revision else Refusal("code", "server.refused.match")
                await self.close(gone)
                raise gone or Refusal("closed", "server.refused.closed")

    async def save(self, *, even_if_same: bool = False) -> None:
        room, state = self.room, codec.encode(self.state).decode()
        log, seating = self.match.log()._replace(actions=tuple(self.match.actions)), room.seating
        old, latest = room.slot.stored, (log.actions, log.assisted, seating)
        is_same = old and not even_if_same and (old.actions, old.assisted, old.seating) == latest
        save = partial(
            saving.save, withheld=self.is_withheld, counts=self.counts, absent=self.never_acted
        )

        def write(db: Db) -> matches.Stored:
            stored = old if is_same else save(db, room.slot, log, seating)
            assert stored
            rooms.write(db, self.code, stored.id, state)
            return stored

        room.slot.stored = await self.batcher.write(write)
        room.note_saved()

    async def release_unfinished(self) -> None:
        """Puts a match that cannot go on into the library, unranked."""
        played = self.room.slot, self.match.log()._replace(assisted=True), self.room.seating
        await self.batcher.write(lambda db: saving.save(db, *played, counts=False))

    async def save_action(self, turn: matches.Turn) -> None:
        """Most of a hosted match's actions change nothing else, and so cost only one row."""
        slot, match = self.room.slot, self.match
        is_plain = not (match.over or match.occasion.has_one_try or self.state.party)
        if slot.stored and slot.hosted and is_plain:
            append = partial(saving.append, stored=slot.stored, action=match.actions[-1], turn=turn)
            slot.stored = await self.batcher.write(append)
        else:
            await self.save()

    async def save_and_publish(self, *events: Message) -> None:
        self.state.revision += 1
        await self.save()
        await self.publish(events)

    async def start_match(self, room: Room, *events: Message) -> None:
        self.state.acted, self.state.left, self.state.forfeited = {}, [], {}
        self.state.missed, self.state.next_party = {}, None
        self.set_room(room)
        await self.begin_play(*events)

    async def begin_play(self, *events: Message) -> None:
        """After a new match or a take-back. Every action that was sent before this is stale."""
        self.state.begin(self.to_act, self.clock.now())
        await self.save_and_publish(*events)

    # Telling.

    async def publish(
        self,
        events: Sequence[Message] = (),
        to: Sequence[Connection] | None = None,
        played: Seat | None = None,
    ) -> None:
        """Tells each connection, or those in `to`, all that it may know."""
        connections = self.connections.copy() if to is None else to
        messages = self.publisher.states(connections, events, played)
        for connection, message in zip(connections, messages, strict=True):
            await connection.socket.send(message)

    async def publish_presence(self, but: Connection | None = None) -> None:
        await self.tell_all(self.publisher.presence(), but)

    def tell_listeners(self) -> None:
        for listener in self.change_listeners:
            listener(self)
