"""One socket in a room."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from oraksil import wire
from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.server.limits import Limits, TokenBucket
from oraksil.storage.tables.players import Player
from oraksil.text.translator import Translator


class Connection:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        text: Translator,
        limits: Limits,
    ) -> None:
        self.socket = socket
        self.text = text
        self.player = Player(0, "")
        """A placeholder until its `hello` has been accepted."""
        self.token = ""
        self.seat: Seat | None = None
        self.is_page = False
        """A page is sent what it needs to draw, and is expected to keep pinging."""
        self.heard_at = 0.0
        self.is_awaiting_hint = False
        self.closing: asyncio.Task[None] | None = None
        self.messages = TokenBucket(limits.messages, seconds=60)
        self.offers = TokenBucket(limits.offers, seconds=60)
        self._transport = transport
        self._most_unread = limits.unread_bytes

    async def send(self, message: wire.Json | bytes) -> None:
        """Never waits. A client that has stopped reading is dropped, and may connect again."""
        if self._transport.get_write_buffer_size() > self._most_unread:
            self.drop()
            return
        encoded = message if isinstance(message, bytes) else wire.encode(message)
        with suppress(ConnectionError):
            await self.socket.send_frame(encoded, WSMsgType.TEXT)

    async def refuse(self, refusal: Refusal) -> None:
        await self.send({"type": "refused", **wire.refusal_json(refusal, self.text)})

    def drop(self) -> None:
        self._transport.abort()

    def hang_up(self) -> None:
        """With a close frame, once all that was sent has gone out. This never waits for it."""

        async def close() -> None:
            try:
                await self.socket.close(code=WSCloseCode.GOING_AWAY, drain=False)
            finally:
                self._transport.close()

        self.closing = self.closing or asyncio.create_task(close())
