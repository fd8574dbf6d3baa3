"""Connects the routes to aiohttp, which speaks HTTP and WebSocket for them."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol.server_messages import Refused
from oraksil.server.channel.connection import Socket
from oraksil.server.http.context import AppContext
from oraksil.server.http.dispatch import dispatch
from oraksil.server.http.request import Request
from oraksil.server.limits import too_much

_HEARTBEAT_SECONDS = 25
"""Less than the minute after which a proxy gives up on a silent socket."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class _Response(web.WebSocketResponse):
    """aiohttp closes the socket when a message is too long. This first tells the sender why."""

    request: Request

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        if code == WSCloseCode.MESSAGE_TOO_BIG and not self.closed:
            refused = Refused("limit", self.request.text(too_much("message-bytes").message))
            with suppress(ConnectionError):
                await self.send_frame(codec.encode(refused), WSMsgType.TEXT)
        return await super().close(code=code, message=message, drain=drain)


class _WebSocket:
    def __init__(self, response: _Response, transport: asyncio.Transport) -> None:
        self.closing: asyncio.Task[None] | None = None
        self._response, self._transport = response, transport
        self._most_unread = response.request.app.limits.unread_bytes

    def __aiter__(self) -> "_WebSocket":
        return self

    async def __anext__(self) -> str | bytes:
        frame = await self._response.receive()
        if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise StopAsyncIteration
        data: str | bytes = frame.data
        return data

    async def send(self, message: bytes) -> None:
        if self._transport.get_write_buffer_size() > self._most_unread:
            self.abort()  # The client has stopped reading. It may connect again.
            return
        try:  # noqa: SIM105 (`suppress` would cost three calls a message)
            await self._response.send_frame(message, WSMsgType.TEXT)
        except ConnectionError:
            pass

    def close(self) -> None:
        async def close() -> None:
            try:
                await self._response.close(code=WSCloseCode.GOING_AWAY, drain=False)
            finally:
                self._transport.close()

        self.closing = self.closing or asyncio.create_task(close())

    def abort(self) -> None:
        self._transport.abort()


def make_app(context: AppContext) -> web.Application:
    sockets: set[_WebSocket] = set()

    async def answer(raw: web.Request) -> web.StreamResponse:
        reply = await dispatch(request := _request(context, raw))
        if reply.attend:
            return await upgrade(raw, request, reply.attend, compress=reply.compress)
        if reply.file:
            return web.FileResponse(reply.file)
        response = web.Response(body=reply.body, status=reply.status, content_type=reply.type)
        if reply.compress:
            response.enable_compression()
        return response

    async def upgrade(
        raw: web.Request,
        request: Request,
        attend: Callable[[Socket], Awaitable[None]],
        compress: bool,
    ) -> web.StreamResponse:
        response = _Response(
            heartbeat=_HEARTBEAT_SECONDS,
            max_msg_size=context.limits.message_bytes,
            compress=compress,
            writer_limit=sys.maxsize,  # So that `send` never waits.
            timeout=2,
        )
        response.request = request
        if not response.can_prepare(raw):
            refusal = request.refusal(Refusal("message", "server.refused.request.message"))
            return web.Response(body=refusal.body, status=refusal.status, content_type=refusal.type)
        await response.prepare(raw)
        if raw.transport:
            sockets.add(socket := _WebSocket(response, raw.transport))
            try:
                # In a task of its own, so that no message passes through aiohttp's handlers again.
                await asyncio.ensure_future(attend(socket))
                await (socket.closing or asyncio.sleep(0))
            finally:
                sockets.discard(socket)
        return response

    async def close_rooms(_app: web.Application) -> None:
        await context.tables.close()
        await asyncio.gather(*(socket.closing for socket in sockets if socket.closing))

    async def running(_app: web.Application) -> AsyncIterator[None]:
        async with context.running():
            yield

    app = web.Application()
    app.router.add_route("*", "/{path:(?s:.*)}", answer)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(close_rooms)
    app.cleanup_ctx.append(running)
    return app


def _request(context: AppContext, raw: web.Request) -> Request:
    async def body() -> AsyncIterator[bytes]:
        try:
            async for piece in raw.content.iter_any():
                yield piece
        except (web.RequestPayloadError, ConnectionError):
            raise Refusal("message", "server.refused.request.message") from None

    def is_waiting() -> bool:
        return raw.transport is not None and not raw.transport.is_closing()

    headers = {name.lower(): ",".join(raw.headers.getall(name)) for name in raw.headers}
    return Request(
        context, raw.method, raw.path, body(), raw.query, headers, raw.remote, is_waiting
    )


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers["Cache-Control"] = "no-store" if "/api/" in request.path else "no-cache"
