"""A group of connections that share some state, which changes one step at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from msgspec import Struct

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.server.channel.connection import Connection
from oraksil.server.services import Services
from oraksil.storage.database.connection import Unavailable

log = logging.getLogger(__name__)


class Channel:
    """Every change goes through `exclusively`, and is stored before anyone is told of it."""

    def __init__(self, code: str, services: Services) -> None:
        self.code = code
        self.limits, self.clock, self.batcher, self.workers = services
        self.connections: list[Connection] = []
        self.connected_accounts: list[int] = []
        """The account of each connection. The list is replaced whenever one comes or goes."""
        self.is_closed = False
        self.opened_at = self.idle_since = self.clock.now()
        self._lock = asyncio.Lock()
        self._alarm: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    def is_present(self, account: int | None) -> bool:
        return account in self.connected_accounts

    async def add(self, connection: Connection) -> None:
        """After a reload the old socket may look alive for a while, so the oldest gives way."""
        own = [
            each for each in self.connections if each.caller.account == connection.caller.account
        ]
        for oldest in own[: max(0, len(own) + 1 - self.limits.sockets_a_player)]:
            await oldest.close(Refusal("replaced", "server.refused.replaced"))
        self.connections.append(connection)
        self.connected_accounts = [each.caller.account for each in self.connections]

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.connected_accounts = [each.caller.account for each in self.connections]
        self.idle_since = self.clock.now()

    async def tell_all(self, message: Struct, but: Connection | None = None) -> None:
        encoded = codec.encode(message)
        for connection in self.connections.copy():
            if connection is not but:
                await connection.socket.send(encoded)

    async def exclusively(self, change: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        """Runs one change under the lock.

        A Refusal has changed nothing. After any other failure, memory and the database may differ.
        So the channel is closed, and is loaded from the database when its clients connect again.
        """
        async with self._lock:
            if self.is_closed:
                raise Refusal("closed", "server.refused.closed")
            try:
                await self.before_change()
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

    async def before_change(self) -> None: ...

    async def after_change(self) -> None: ...

    async def on_shutdown(self) -> None:
        """The server is stopping."""

    def wake_in(self, waits: Iterable[float | None]) -> None:
        """Has `after_change` run again once the shortest of these waits is over."""

        if self._alarm:
            self._alarm.cancel()
        known = [seconds for seconds in waits if seconds is not None]
        self._alarm = self.in_background(self._wake(min(known))) if known else None

    async def _wake(self, seconds: float) -> None:
        await self.clock.sleep(max(seconds, 0) + 0.01)
        # In a task of its own, which the next call of `wake_in` does not cancel.
        self.in_background(self.exclusively(asyncio.sleep, 0))

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """The task is cancelled when the channel is closed."""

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
            await connection.close(cause)
