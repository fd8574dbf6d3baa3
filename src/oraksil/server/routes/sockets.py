"""The life of a socket, from its `hello` to its end. It is the same for a room and for a party."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.server.caller import Caller
from oraksil.server.channel.channel import Channel
from oraksil.server.channel.connection import Connection, Socket
from oraksil.server.http.request import Request, public

Kind = TypeVar("Kind", bound=Channel)


class Steps(NamedTuple, Generic[Kind]):
    find: Callable[[Request, Caller], Awaitable[Kind]]
    connect: Callable[[Kind, Connection], Awaitable[None]]
    handle: Callable[[Kind, Connection, codec.Json], Awaitable[None]]
    disconnect: Callable[[Kind, Connection], Awaitable[None]]


async def attend(steps: Steps[Kind], request: Request, socket: Socket) -> None:
    connection = Connection(socket, request.text, request.app.services)
    request.app.sockets += 1
    try:
        if channel := await _admit(steps, request, connection):
            try:
                await connection.listen(
                    partial(channel.exclusively, steps.handle, channel, connection)
                )
            finally:
                with suppress(Refusal):
                    await channel.exclusively(steps.disconnect, channel, connection)
    finally:
        request.app.sockets -= 1


async def _admit(steps: Steps[Kind], request: Request, connection: Connection) -> Kind | None:
    """None if the client is turned away, which ends its socket."""
    if (hello := await connection.read_hello()) is None:
        return None
    try:
        connection.hello, connection.caller = hello, request.app.auth.caller_of(hello.token)
        channel = await steps.find(request, connection.caller)
        await channel.exclusively(steps.connect, channel, connection)
    except Refusal as refusal:
        await connection.refuse(public(refusal))
        return None
    return channel
