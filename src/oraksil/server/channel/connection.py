"""One client's connection to a channel."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Protocol

from msgspec import Struct

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.client_messages import Hello
from oraksil.protocol.server_messages import Refused
from oraksil.server.caller import Caller
from oraksil.server.limits import TokenBucket, too_much
from oraksil.server.services import Services
from oraksil.text.translator import Translator


class Socket(Protocol):
    """What carries the messages: a WebSocket, or anything else that keeps them in order."""

    def __aiter__(self) -> AsyncIterator[str | bytes]:
        """The client's messages, until either side closes it."""

    async def send(self, message: bytes) -> None:
        """It must not wait for the client to read, or one slow phone would hold up a room."""

    def close(self) -> None:
        """In good order, once all that was sent has gone out. This does not wait for that."""

    def abort(self) -> None: ...


class Connection:
    caller: Caller
    hello: Hello
    """Both are set once its `hello` has been accepted, before it joins a channel."""

    def __init__(self, socket: Socket, text: Translator, services: Services) -> None:
        self.socket = socket
        self.text = text
        self.heard_at = 0.0
        self.is_awaiting_hint = False
        self._limits, self._clock = limits, clock = services.limits, services.clock
        self._frames = aiter(socket)
        self._messages = TokenBucket(limits.messages, 60, clock)
        self._offers = TokenBucket(limits.offers, 60, clock)
        self._is_closing = False

    async def send(self, message: Struct | codec.Json) -> None:
        await self.socket.send(codec.encode(message))

    async def refuse(self, refusal: Refusal) -> None:
        await self.send(Refused(refusal.code, self.text(refusal.message)))

    async def close(self, cause: Refusal | None = None) -> None:
        if cause:
            await self.refuse(cause)
        self._is_closing = True
        self.socket.close()

    def check_rate_limit(self) -> None:
        """Raises if the client has sent too many offers, requests or reactions in a minute."""
        if not self._offers.take():
            raise too_much("offers")

    async def read_hello(self) -> Hello | None:
        """None if it does not come in time. Any other message is refused."""

        async def give_up() -> None:
            await self._clock.sleep(self._limits.hello_seconds)
            await self.close()

        timer = asyncio.create_task(give_up())
        try:
            async for frame in self._frames:
                if self._is_closing or not self._messages.take():
                    break
                try:
                    if (fields := _fields_of(frame)).get("type") != "hello":
                        raise Refusal("message", "server.refused.hello-first")
                    return codec.convert(fields, Hello)
                except Refusal as refusal:
                    await self.refuse(refusal)
            return None
        finally:
            timer.cancel()

    async def listen(self, handle: Callable[[codec.Json], Awaitable[None]]) -> None:
        """Passes each message on, until the socket closes or the client has sent too many."""
        async for frame in self._frames:
            if self._is_closing:
                return
            try:
                fields, self.heard_at = _fields_of(frame), self._clock.monotonic()
                await handle(fields)
                if fields["type"] == "act":  # An accepted play counts against no rate limit.
                    continue
            except Refusal as refusal:
                if self._is_closing:
                    return
                await self.refuse(refusal)
            await asyncio.sleep(0)  # Messages that have arrived together would hold up other rooms.
            if not self._messages.take():
                await self.refuse(too_much("messages"))
                return


def _fields_of(frame: str | bytes) -> codec.Json:
    if not isinstance(frame, str):
        raise Refusal("message", "server.refused.not-json")
    return codec.decode(frame)
