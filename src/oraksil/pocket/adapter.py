"""Connects the routes to a page, as `server/http/adapter.py` connects them to aiohttp."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from sqlite3 import Connection
from urllib.parse import parse_qsl, unquote

from oraksil.pocket.workers import BrowserWorkers, StartWorker
from oraksil.protocol import codec
from oraksil.server.clock import ServerClock
from oraksil.server.http.context import AppContext
from oraksil.server.http.dispatch import dispatch
from oraksil.server.http.request import Reply, Request
from oraksil.server.limits import Limits
from oraksil.storage.home import data_folder
from oraksil.storage.tables import players

_SECONDS_BEFORE_A_WORKER = 3
"""Starting one keeps a core busy, so the first page and the first move go before it."""


class PageSocket:
    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell, self._heard = tell, asyncio.Queue[str | None]()

    def hear(self, message: str) -> None:
        self._heard.put_nowait(message)

    async def __aiter__(self) -> AsyncIterator[str]:
        while (message := await self._heard.get()) is not None:
            yield message

    async def send(self, message: bytes) -> None:
        self._tell(message.decode())

    def close(self) -> None:
        self._heard.put_nowait(None)

    def abort(self) -> None:
        self.close()


class Pocket:
    """Whoever has the browser is the owner, and there are no guests."""

    def __init__(self, link: str, start_worker: StartWorker) -> None:
        limits, database = Limits(), data_folder() / "oraksil.db"
        workers = BrowserWorkers(limits, database, start_worker)
        self._app = AppContext(database, limits, ServerClock(), public_url=link, workers=workers)
        self._running = AsyncExitStack()

    async def start(self, token: str, owners_name: str) -> None:
        def admit(db: Connection) -> None:
            if not (owner := players.owner(db)):
                players.add(db, owners_name, token, is_owner=True)
            elif not players.holder_of(db, token):
                players.add_token(db, owner, token)

        await self._running.enter_async_context(self._app.running())
        await self._app.batcher.write(admit)
        self._preparing = asyncio.create_task(self._prepare_a_worker())

    async def stop(self) -> None:
        self._preparing.cancel()
        await self._running.aclose()

    async def _prepare_a_worker(self) -> None:
        await asyncio.sleep(_SECONDS_BEFORE_A_WORKER)
        await self._app.workers.keep_one_ready()

    async def answer(
        self, method: str, address: str, headers: str, body: bytes | memoryview
    ) -> Reply:
        """`headers` is JSON."""

        async def pieces() -> AsyncIterator[bytes]:
            yield bytes(body)

        path, _, query = address.partition("?")
        fields = dict(parse_qsl(query, keep_blank_values=True))
        named = {name.lower(): value for name, value in codec.decode(headers).items()}
        try:
            return await dispatch(
                Request(self._app, method, unquote(path), pieces(), fields, named)
            )
        except Exception:
            logging.exception("%s %s", method, path)
            return Reply(status=500)

    async def attend(self, address: str, socket: PageSocket) -> None:
        """Returns once the socket has closed."""
        if attend := (await self.answer("GET", address, "{}", b"")).attend:
            await attend(socket)
