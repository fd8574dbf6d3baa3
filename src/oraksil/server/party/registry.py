"""All of a server's parties: making one, finding it by its code, and unloading an idle one."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from oraksil.arcade.party.playlist import Plan
from oraksil.arcade.party.record import PartyRecord
from oraksil.core.message import Refusal
from oraksil.server.party import rounds, telling, timing
from oraksil.server.party.party import Party
from oraksil.server.services import Services
from oraksil.server.table.registry import TableRegistry
from oraksil.server.table.table import Table
from oraksil.storage.tables import parties
from oraksil.storage.tables.parties import Member, PartyRow

log = logging.getLogger(__name__)


class _RunningParty(Party):
    """Adds what a party does by itself."""

    _was_host_gone = False

    async def after_change(self) -> None:
        if timing.seconds_to_next_round(self) == 0:
            await rounds.start(self)
        if timing.seconds_to_next_round(self) is None:  # Everyone has gone, or it has been ended.
            self.countdown_ends_at = None
        until_gone = timing.seconds_until_host_is_gone(self)
        is_host_gone = until_gone is not None and until_gone <= 0
        if is_host_gone and not self._was_host_gone:
            await telling.publish(self)
        self._was_host_gone = is_host_gone
        self.wake_in([timing.seconds_to_next_round(self), None if is_host_gone else until_gone])

    async def on_shutdown(self) -> None:
        await self.save()


class PartyRegistry:
    def __init__(self, services: Services, tables: TableRegistry) -> None:
        self._services, self._tables = services, tables
        self._open: dict[str, Party] = {}
        self._loading: dict[str, asyncio.Task[Party]] = {}
        tables.change_listeners.append(self._note_change)

    @property
    def open_parties(self) -> list[Party]:
        return [party for party in self._open.values() if not party.is_closed]

    def _note_change(self, table: Table) -> None:
        if table.state.party and (party := self._open.get(table.state.party.code)):
            party.has_news.set()

    async def make(self, host: int, plans: list[Plan], members: Sequence[Member] = ()) -> str:
        """Returns its code. The host is an account."""
        row = PartyRow(self._tables.new_code(), host, "", 0, is_over=False, has_begun=False)
        party = Party(row, PartyRecord(plans), self._tables, self._services)
        party.members = {member.id: member for member in members}
        await party.save()
        return party.code

    async def find(self, code: str) -> Party:
        if code not in self._loading:
            if (party := self._open.get(code)) and not party.is_closed:
                return party
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Party:
        if not (row := self._services.batcher.read(lambda db: parties.read(db, code))):
            raise Refusal("code", "server.refused.code")
        try:
            record = msgspec.json.decode(row.record, type=PartyRecord)
        except (ValueError, TypeError):
            log.exception("a party cannot be loaded")
            raise Refusal("damaged", "server.refused.damaged") from None
        party = _RunningParty(row, record, self._tables, self._services)
        await party.exclusively(rounds.resume, party)
        self._open[code] = party
        party.has_news.set()
        return party

    async def delete(self, party: Party) -> None:
        """Its matches stay in the library."""

        async def delete() -> None:
            if party.record.running:
                await rounds.finish(party)
            await party.batcher.write(lambda db: parties.delete(db, party.code))
            await party.close(Refusal("removed", "server.refused.removed"))

        await party.exclusively(delete)

    def with_member(self, account: int) -> list[Party]:
        return [p for p in self.open_parties if p.member_for(account) or p.host == account]

    async def unload(self, party: Party) -> None:
        """Its screens connect again, and that loads it again."""
        with suppress(Refusal):
            await party.exclusively(party.on_shutdown)
        await party.close()

    async def unload_idle_parties(self) -> None:
        limits, clock = self._services.limits, self._services.clock
        for code, party in list(self._open.items()):
            is_idle = clock.now() - party.idle_since >= limits.idle_seconds
            if party.is_closed or (is_idle and not party.connections and not party.is_busy):
                del self._open[code]
                await party.close()

    async def close(self) -> None:
        await asyncio.gather(*map(self.unload, self.open_parties))
