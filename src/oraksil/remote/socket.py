"""The socket to a room. It lives in a thread of its own, and comes back by itself."""

import asyncio
import queue
import threading
from collections import deque
from contextlib import suppress
from typing import NamedTuple, get_args

import aiohttp

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.client_messages import Act, ClientMessage, Hello
from oraksil.protocol.server_messages import Cheer, Hint, Presence, Reaction, Refused, State
from oraksil.remote.server import Server, refusal_from

_Known = State | Presence | Reaction | Cheer | Hint | Refused
_KNOWN: dict[str, type[_Known]] = {kind.__name__.lower(): kind for kind in get_args(_Known)}
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.1, 3.0
_NOT_FACTS = "type", *Hint.__struct_fields__
_HEARTBEAT_SECONDS = 10
_FOR_GOOD = ("token", "code", "removed", "replaced", "damaged", "host", "origin")
"""Refusals that trying again would not mend."""


class Connected(NamedTuple):
    """The connection has been lost, or has come back."""

    is_online: bool

    @property
    def words(self) -> str:
        return "remote.online" if self.is_online else "remote.offline"


class Typed(NamedTuple):
    line: str | None
    """None at the end of the input."""


News = _Known | Connected | Typed


def _word_of(act: Act) -> str:
    return next(iter(act.action.lower().split()), "")


def _last_played(act: Act, state: State | None) -> int:
    """The revision in a state that rises when this action is played.

    Someone else's move does not show that ours came. An undo is no action, but begins a turn.
    """
    return ((state.since if _word_of(act) == "undo" else state.acted) or 0) if state else 0


class Socket:
    """Puts the room's messages in `inbox`, where whoever reads them may add their own.

    After a cut an action is sent again, unless the room shows that it came. It is played once.
    Actions go out one at a time, or the answer to one would pass for the answer to the next.
    """

    def __init__(self, server: Server, code: str, *, sit: bool) -> None:
        self.inbox: queue.SimpleQueue[News | Refusal] = queue.SimpleQueue()
        self._server = server
        self._code = code
        self._hello = Hello(server.token, sit)
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._waiting: deque[Act] = deque()
        self._unanswered: Act | None = None
        self._latest: State | None = None
        self._played_before = 0
        """The unanswered action has been played once `_last_played` is above this."""
        self._was_sent_again = False
        self._has_entered = False
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._keep_up())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def next(self) -> News:
        """Waits for it. Raises a Refusal once the room cannot be reached any more."""
        if isinstance(news := self.inbox.get(), Refusal):
            raise news
        return news

    def send(self, message: ClientMessage) -> None:
        asyncio.run_coroutine_threadsafe(self._send(message), self._loop).result()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.close()

    async def _send(self, message: ClientMessage) -> None:
        if isinstance(message, Act):
            self._waiting.append(message)
            await self._send_next_action()
        elif self._socket is None:
            self.inbox.put(Connected(False))
        else:
            await self._write(message)

    @property
    def _awaits_hint(self) -> bool:
        """A hint may take long and has an answer of its own kind, so nothing waits for it."""
        return self._unanswered is not None and _word_of(self._unanswered) == "hint"

    async def _send_next_action(self) -> None:
        if self._waiting and (self._awaits_hint or not self._unanswered):
            self._unanswered = act = self._waiting.popleft()
            self._played_before = max(act.revision, _last_played(act, self._latest))
            self._was_sent_again = False
            await self._write(act)

    async def _write(self, message: ClientMessage) -> None:
        if self._socket:
            with suppress(ConnectionError):
                await self._socket.send_str(codec.encode(message).decode())

    async def _keep_up(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=15)) as session:
            while True:
                try:
                    await self._converse(session)
                except Refusal as refusal:
                    self.inbox.put(refusal)
                    await asyncio.Future()  # Until it is closed.
                if self._socket is not None:
                    self._socket, pause = None, _FIRST_PAUSE_SECONDS
                    self.inbox.put(Connected(False))
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _converse(self, session: aiohttp.ClientSession) -> None:
        url = self._server.room_url(self._code, f"/socket?lang={self._server.language}")
        try:
            async with session.ws_connect(url, heartbeat=_HEARTBEAT_SECONDS) as socket:
                await socket.send_str(codec.encode(self._hello).decode())
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        await self._receive(socket, codec.decode(frame.data))
        except aiohttp.WSServerHandshakeError as error:
            # A proxy says 502 while the server restarts. But 404 is for a room that was removed.
            if error.status in (400, 403, 404) or error.status < 300:
                raise Refusal("code", "remote.no-socket", status=error.status) from None
        except (aiohttp.ClientError, OSError):
            pass

    async def _receive(self, socket: aiohttp.ClientWebSocketResponse, fields: codec.Json) -> None:
        if not (kind := _KNOWN.get(str(fields.get("type")))):
            return  # A later version may send more.
        if kind is Hint:
            fields["facts"] = {k: v for k, v in fields.items() if k not in _NOT_FACTS}
        try:
            message = codec.convert(fields, kind)
        except Refusal:
            raise Refusal("network", "remote.other-version") from None
        if isinstance(message, Refused):
            if message.error in _FOR_GOOD or not self._has_entered:
                raise refusal_from(message)
            if self._socket is None or message.error in ("storage", "room"):
                return  # The socket ends next, and the action is sent again on a new one.
            was_sent_again, self._was_sent_again = self._was_sent_again, False
            if was_sent_again and not self._unanswered:
                return  # The first copy came through after all.
        if isinstance(message, Refused) or (isinstance(message, Hint) and self._awaits_hint):
            self._unanswered = None
        elif isinstance(message, State):
            self._latest = message
            if self._unanswered and _last_played(self._unanswered, message) > self._played_before:
                self._unanswered = None
            if self._socket is None:
                await self._come_online(socket)
        self.inbox.put(message)
        await self._send_next_action()

    async def _come_online(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        if self._has_entered:
            self.inbox.put(Connected(True))
        self._socket, self._has_entered = socket, True
        self._hello.sit = False  # A seat that was given up or taken away is not taken again.
        if self._unanswered:
            self._was_sent_again = True
            await socket.send_str(codec.encode(self._unanswered).decode())
