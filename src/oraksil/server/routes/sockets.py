"""A room's WebSocket, from its `hello` to its end."""

import asyncio
import sys
import time
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from oraksil import registry, wire
from oraksil.core.message import Refusal
from oraksil.server.http.auth import public, text_for
from oraksil.server.http.context import CONTEXT, AppContext
from oraksil.server.limits import too_much
from oraksil.server.table import handlers
from oraksil.server.table.connection import Connection
from oraksil.server.table.table import Table

_HEARTBEAT_SECONDS = 25
"""Less than the minute after which a proxy gives up on a silent socket."""
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class _Socket(web.WebSocketResponse):
    """aiohttp closes the socket when a message is too long. This first tells the sender why."""

    connection: Connection

    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        if code == WSCloseCode.MESSAGE_TOO_BIG and not self.closed:
            await self.connection.refuse(too_much("message-bytes"))
        return await super().close(code=code, message=message, drain=drain)


async def attend(request: web.Request) -> web.StreamResponse:
    context, game = request.app[CONTEXT], None
    if context.sockets >= context.limits.sockets:
        raise too_much("sockets")
    if not context.auth.wrong_codes[context.auth.address_of(request)].is_spent:
        # Otherwise it depends on who says hello.
        _, game = context.look_up(request)
    socket = _Socket(
        heartbeat=_HEARTBEAT_SECONDS,
        max_msg_size=context.limits.message_bytes,
        # Deflate costs 100 kB a socket, which only a stream of frames repays.
        compress=game is None or registry.load(game).real_time,
        writer_limit=sys.maxsize,  # A room never waits for a reader: see `Connection.send`.
        timeout=2,
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    connection = Connection(socket, request.transport, text_for(request), context.limits)
    socket.connection = connection
    context.sockets += 1
    try:
        if table := await _greet(context, request, connection):
            await _listen(table, connection)
    finally:
        context.sockets -= 1
    if connection.closing:
        await connection.closing
    return socket


def _read(frame: WSMessage) -> wire.Json:
    if frame.type is not WSMsgType.TEXT:
        raise Refusal("message", "server.refused.not-json")
    return wire.decode(frame.data)


async def _greet(context: AppContext, request: web.Request, connection: Connection) -> Table | None:
    """A message that is no `hello` may be followed by one. Any other refusal ends the socket."""
    with suppress(TimeoutError):
        async with asyncio.timeout(context.limits.hello_seconds):
            hello = await _hello(connection)
        if hello:
            try:
                return await _admit(context, request, connection, hello)
            except Refusal as refusal:
                await connection.refuse(public(refusal))
    return None


async def _hello(connection: Connection) -> wire.Json | None:
    async for frame in connection.socket:
        if frame.type not in _DATA or not connection.messages.take():
            break
        try:
            hello = _read(frame)
            if hello.get("type") != "hello":
                raise Refusal("message", "server.refused.hello-first")
            token, sit = wire.field(hello, "token", str), wire.field(hello, "sit", bool, False)
            connection.is_page = wire.field(hello, "page", bool, False)
        except Refusal as refusal:
            await connection.refuse(refusal)
        else:
            return {"token": token, "sit": sit}
    return None


async def _admit(
    context: AppContext, request: web.Request, connection: Connection, hello: wire.Json
) -> Table:
    connection.player, connection.token = context.auth.holder_of(hello["token"]), hello["token"]
    code, _ = context.look_up(request, connection.player)
    table = await context.tables.find(code)
    match, own = table.match, table.arrangement.solvers
    context.auth.check_spoilers(connection.player, match.game.name, match.options, own)
    context.tables.check_room_for_real_time(table)
    await table.exclusively(handlers.enter, table, connection, hello["sit"])
    return table


async def _listen(table: Table, connection: Connection) -> None:
    try:
        async for frame in connection.socket:
            if frame.type not in _DATA or connection.closing:
                break
            if not await _handle_message(table, connection, frame):
                break
    finally:
        with suppress(Refusal):
            await table.exclusively(handlers.leave, table, connection)


async def _handle_message(table: Table, connection: Connection, frame: WSMessage) -> bool:
    """Returns whether to go on listening. An accepted action counts against no rate limit."""
    try:
        message, connection.heard_at = _read(frame), time.monotonic()
        await table.exclusively(handlers.handle_message, table, connection, message)
        if message["type"] == "act":
            return True
    except Refusal as refusal:
        if table.is_closed:
            return False
        await connection.refuse(refusal)
    await asyncio.sleep(0)  # Messages that have arrived together would hold up other rooms.
    if connection.messages.take():
        return True
    await connection.refuse(too_much("messages"))
    return False
