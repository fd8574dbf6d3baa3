"""The socket to a room. It lives in a thread of its own, and comes back by itself."""

import asyncio
import queue
import threading
from contextlib import suppress

import aiohttp

from oraksil import wire
from oraksil.core.message import Refusal
from oraksil.remote.server import Server, refusal_from

_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.1, 3.0
_HEARTBEAT_SECONDS = 10
_FOR_GOOD = ("token", "code", "removed", "replaced", "damaged", "host", "origin")
"""Refusals that trying again would not mend."""


class Socket:
    """Puts the room's messages in `inbox`, and three of its own: `offline`, `online` and `gone`.

    After a cut an action is sent again, unless the room shows that it came. It is played once.
    """

    def __init__(self, server: Server, code: str, *, sit: bool) -> None:
        self.inbox: queue.SimpleQueue[wire.Json] = queue.SimpleQueue()
        self._server = server
        self._code = code
        self._hello = {"type": "hello", "token": server.token, "sit": sit}
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._unanswered: wire.Json | None = None
        self._was_sent_again = False
        self._has_entered = False
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_up())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def send(self, message: wire.Json) -> None:
        asyncio.run_coroutine_threadsafe(self._send(message), self._loop).result()

    def act(self, action: str, revision: int) -> None:
        self.send({"type": "act", "revision": revision, "action": action})

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _send(self, message: wire.Json) -> None:
        if message["type"] == "act":
            self._unanswered, self._was_sent_again = message, False
        if self._socket is None and message["type"] != "act":
            self.inbox.put({"type": "offline"})
        elif self._socket:
            with suppress(ConnectionError):
                await self._socket.send_json(message)

    async def _keep_up(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=15)) as session:
            while True:
                try:
                    await self._converse(session)
                except Refusal as refusal:
                    self.inbox.put({"type": "gone", "refusal": refusal})
                    await asyncio.Future()  # Until it is closed.
                if self._socket is not None:
                    self._socket, pause = None, _FIRST_PAUSE_SECONDS
                    self.inbox.put({"type": "offline"})
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _converse(self, session: aiohttp.ClientSession) -> None:
        url = self._server.room_url(self._code, f"/socket?lang={self._server.language}")
        try:
            async with session.ws_connect(url, heartbeat=_HEARTBEAT_SECONDS) as socket:
                await socket.send_json(self._hello)
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        await self._receive(socket, wire.decode(frame.data))
        except aiohttp.WSServerHandshakeError as error:
            # A proxy says 502 while the server restarts. But 404 is for a room that was removed.
            if error.status in (400, 403, 404) or error.status < 300:
                raise Refusal("code", "remote.no-socket", status=error.status) from None
        except (aiohttp.ClientError, OSError):
            pass

    async def _receive(self, socket: aiohttp.ClientWebSocketResponse, message: wire.Json) -> None:
        kind, unanswered = message.get("type"), self._unanswered
        if kind == "refused":
            error = message.get("error")
            if error in _FOR_GOOD or not self._has_entered:
                raise refusal_from(message)
            if self._socket is None or error in ("storage", "room"):
                return  # The socket ends next, and the action is sent again on a new one.
            if error == "stale" and self._was_sent_again:
                self._was_sent_again = False
                return  # The first copy came through after all.
        if kind in ("refused", "hint"):
            self._unanswered = None
        elif kind == "state":
            if unanswered and (message.get("since") or 0) > unanswered["revision"]:
                self._unanswered = None
            if self._socket is None:
                await self._come_online(socket)
        self.inbox.put(message)

    async def _come_online(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        if self._has_entered:
            self.inbox.put({"type": "online"})
        self._socket, self._has_entered = socket, True
        if self._unanswered:
            self._was_sent_again = True
            await socket.send_json(self._unanswered)
