"""A server without a network: its handlers are called directly, and the test moves its clock."""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from types import SimpleNamespace
from urllib.parse import parse_qsl

from oraksil.server.clock import ServerClock
from oraksil.server.http.context import AppContext
from oraksil.server.http.dispatch import dispatch
from oraksil.server.http.request import Request
from oraksil.server.limits import Limits
from tests.server.clients import ProtocolClient, Socket


class FakeClock(ServerClock):
    """It stands still until it is told to `advance`."""

    def __init__(self):
        self.passed, self._began, self._sleepers = 0.0, time.time(), {}

    def now(self):
        return self._began + self.passed

    def monotonic(self):
        return 1000 + self.passed

    async def sleep(self, seconds):
        if seconds > 0:
            alarm = asyncio.get_running_loop().create_future()
            self._sleepers[alarm] = self.passed + seconds
            try:
                await alarm
            finally:
                del self._sleepers[alarm]

    async def advance(self, seconds):
        await _let_tasks_run()  # One that has just been made may be about to sleep.
        self.passed += seconds
        for alarm, due in self._sleepers.items():
            if due <= self.passed and not alarm.done():
                alarm.set_result(None)
        await _let_tasks_run()


async def _let_tasks_run():
    for _ in range(10):
        await asyncio.sleep(0)


class _Pipe:
    """The client's end of a socket."""

    def __init__(self, attend):
        self._up, self._down = asyncio.Queue(), asyncio.Queue()
        self.task = asyncio.create_task(attend(_ServersEnd(self._up, self._down)))
        self.task.add_done_callback(lambda _: self._down.put_nowait(None))

    async def send_json(self, message):
        self._up.put_nowait(json.dumps(message))

    async def receive(self, seconds):
        async with asyncio.timeout(seconds):
            return SimpleNamespace(data=await self._down.get())

    async def close(self):
        """Returns once the server has noticed."""
        self._up.put_nowait(None)
        await self.task


class _ServersEnd:
    def __init__(self, up, down):
        self._up, self._down = up, down

    def __aiter__(self):
        return self

    async def __anext__(self):
        if (message := await self._up.get()) is None:
            raise StopAsyncIteration
        return message

    async def send(self, message):
        self._down.put_nowait(message.decode())

    def close(self):
        self._up.put_nowait(None)

    abort = close


class InMemory(ProtocolClient):
    """A server and its client in one."""

    def __init__(self, home, **limits):
        self.home, self.clock, self._limits = home, FakeClock(), Limits(**limits)
        self._running, self._pipes = AsyncExitStack(), []

    async def __aenter__(self):
        app = AppContext(self.home / "oraksil.db", self._limits, self.clock)
        self.app = await self._running.enter_async_context(app.running())
        return self

    async def __aexit__(self, *_):
        await self._running.aclose()
        await asyncio.gather(*(pipe.task for pipe in self._pipes if not pipe.task.done()))

    async def restart(self, *, crash=False):
        """In a crash, the parties and tables get no chance to save anything."""
        for channel in (
            (*self.app.parties.open_parties, *self.app.tables.open_rooms) if crash else ()
        ):
            await channel.close()
        await self.__aexit__()
        await self.__aenter__()

    async def _dispatch(self, method, address, body=None, token=None):
        async def pieces():
            yield json.dumps(body).encode()

        path, _, query = address.partition("?")
        query = dict(parse_qsl(query, keep_blank_values=True))
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return await dispatch(Request(self.app, method, path, pieces(), query, headers))

    async def ask(self, method, path, body=None, token=None):
        reply = await self._dispatch(method, path, body, token)
        return reply.status, json.loads(reply.body or "null")

    async def open(self, code, of="rooms"):
        reply = await self._dispatch("GET", f"/api/{of}/{code}/socket")
        assert reply.attend, reply
        self._pipes.append(_Pipe(reply.attend))
        return Socket(self._pipes[-1], code)

    async def owner(self):
        _, owner = await self.ask("POST", "/api/owner", {"key": self.app.auth.owners_key})
        return owner["token"]

    def query(self, statement, *values):
        return self.app.batcher.read(lambda db: db.execute(statement, values).fetchall())
