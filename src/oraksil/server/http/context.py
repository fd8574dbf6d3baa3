"""One running server: all that its routes work with."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from oraksil.core.message import Refusal
from oraksil.server.clock import ServerClock
from oraksil.server.http.auth import Auth
from oraksil.server.http.repeats import Repeats
from oraksil.server.limits import Limits
from oraksil.server.party.registry import PartyRegistry
from oraksil.server.services import Services
from oraksil.server.table.registry import TableRegistry
from oraksil.server.workers.job_queue import Ticket
from oraksil.server.workers.pars import Pars
from oraksil.server.workers.pool import Workers
from oraksil.server.workers.reviews import Reviews
from oraksil.server.write_batcher import WriteBatcher
from oraksil.storage.store import Store
from oraksil.web.shown_round import ShownRound

_SECONDS_BETWEEN_CLEARINGS = 60 * 60


class AppContext:
    def __init__(
        self,
        database: Path,
        limits: Limits,
        clock: ServerClock,
        names: Collection[str] = (),
        public_url: str = "",
        workers: Workers | None = None,
    ) -> None:
        self.services = Services(limits, clock, WriteBatcher(database), workers or Workers(limits))
        self.limits, self.clock, self.batcher, self.workers = self.services
        self.home = database.parent
        self.store = Store(self.home)
        """A second connection to the same database, for long work in a thread."""
        self.reviews = Reviews(self.workers, clock, self.home)
        self.pars = Pars(self.workers)
        self.tables = TableRegistry(self.services)
        self.parties = PartyRegistry(self.services, self.tables)
        self.auth = Auth(self.services, names, public_url)
        self.repeats = Repeats[object](clock)
        self.public_url = public_url
        """Empty unless it has an address that lasts, and that works from anywhere."""
        self.guests_link = public_url
        self.open_to_network: Callable[[], Awaitable[None]] | None = None
        """Changes `guests_link`. It is None unless the server was started for this machine only."""
        self.shown_round: ShownRound | None = None
        self.sockets = 0
        self.imports: list[Ticket] = []
        """Those that are running or waiting."""
        self.starting_try = asyncio.Lock()
        """Tries at dailies and dares start one at a time, so that a double tap makes only one."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator["AppContext"]:
        housekeeping = asyncio.create_task(self._run_housekeeping())
        try:
            yield self
        finally:
            housekeeping.cancel()
            await self.parties.close()
            await self.tables.close()
            await self.workers.close()
            self.batcher.close()
            self.store.close()

    async def _run_housekeeping(self) -> None:
        cleared_at = -float("inf")
        while True:
            if self.clock.monotonic() - cleared_at > _SECONDS_BETWEEN_CLEARINGS:
                cleared_at = self.clock.monotonic()
                with suppress(Refusal):  # The store has logged why.
                    await self.tables.delete_expired()
            await self.clock.sleep(min(self.limits.idle_seconds, 10))
            await self.parties.unload_idle_parties()
            await self.tables.unload_idle_rooms()
            self.workers.queue.drop_unwanted()
            self.repeats.forget_old()
            self.auth.forget_full_buckets()
