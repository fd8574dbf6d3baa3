"""A party is a channel with members and a playlist. It saves itself, and tells everyone."""

import asyncio
from collections.abc import Sequence

from oraksil.arcade.party.playlist import Plan
from oraksil.arcade.party.record import PartyRecord, standings_after
from oraksil.protocol import codec
from oraksil.server.channel.channel import Channel
from oraksil.server.channel.connection import Connection
from oraksil.server.services import Services
from oraksil.server.table.registry import TableRegistry
from oraksil.server.table.table import Table
from oraksil.storage.tables import parties
from oraksil.storage.tables.parties import Member, PartyRow


class Party(Channel):
    """It may take a table's lock while it holds its own. A table never takes the party's."""

    def __init__(
        self, row: PartyRow, record: PartyRecord, tables: TableRegistry, services: Services
    ) -> None:
        super().__init__(row.code, services)
        self.host, self.record, self.registry = row.host, record, tables
        self.members: dict[int, Member] = {}
        """By their ids, in the order in which they joined."""
        self.started_at = self.clock.now() - row.elapsed
        """Of the latest round, less any time for which the party was not loaded."""
        self.ended_at = self.host_seen_at = self.clock.now()
        self.countdown_ends_at: float | None = None
        """Set from the host's asking for a countdown until the round starts."""
        self.playing: set[Connection] = set()
        """The connections of members. The others only look, as the stage does."""
        self.tables: dict[str, Table] = {}
        """Those of the round that is running, by their codes."""
        self.has_news = asyncio.Event()
        """Set when one of those tables has changed."""
        self._updated_at, self._was_over = row.updated_at, row.is_over
        self.look_up_members()

    def look_up_members(self) -> None:
        found = self.batcher.read(lambda db: parties.members_of(db, self.code))
        self.members = {member.id: member for member in found}

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.record.running is not None

    @property
    def plan(self) -> Plan:
        """Of the latest round."""
        return self.record.plans[len(self.record.rounds) - 1]

    @property
    def elapsed(self) -> float:
        return self.clock.now() - self.started_at

    @property
    def listed(self) -> Sequence[int]:
        """The members who are in the standings. Someone who left the lobby has no points."""
        have_played = {r.id for each in self.record.rounds for r in each.results or () if r.played}
        have_played.update(self.record.running.members if self.record.running else ())
        return [
            member.id
            for member in self.members.values()
            if member.status == "playing" or (member.status == "left" and member.id in have_played)
        ]

    @property
    def present(self) -> list[Member]:
        """Those who would play if a round started now."""
        return [m for m in self.members.values() if m.status == "playing" and self.is_here(m)]

    def member_for(self, account: int) -> Member | None:
        return next((each for each in self.members.values() if each.account == account), None)

    def is_here(self, member: Member) -> bool:
        is_connected = any(each.caller.account == member.account for each in self.playing)
        return is_connected and self.member_for(member.account) is member

    async def save(self) -> None:
        record = self.record
        record.revision += 1
        standings = standings_after(record.rounds, self.listed)
        members = [
            member._replace(place=place, points=points)
            for member in self.members.values()
            for place, points in [standings.get(member.id, (0, 0))]
        ]
        is_over, has_begun = record.phase == "podium", bool(record.rounds)
        stored = codec.encode(record).decode()
        # A finished party keeps its date and its place in the lists, whoever looks at it later.
        if not (is_over and self._was_over):
            self._updated_at = self.clock.now()
        self._was_over = is_over
        row = PartyRow(
            self.code, self.host, stored, self.elapsed, is_over, has_begun, self._updated_at
        )
        await self.batcher.write(lambda db: parties.write(db, row, members))
