"""Which function handles each message on a party's socket, and who may send it."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from oraksil.core.message import Refusal
from oraksil.protocol import codec
from oraksil.protocol import party_requests as asks
from oraksil.protocol.client_messages import Ping, React
from oraksil.protocol.party_news import MemberReaction
from oraksil.protocol.server_messages import Pong
from oraksil.server.channel.connection import Connection
from oraksil.server.party import members, steering
from oraksil.server.party.party import Party


class Handler(NamedTuple):
    run: Callable[[Party, Connection, Any], Awaitable[None]]
    role: Literal["anyone", "member", "host"]


async def _ping(_: Party, sender: Connection, message: Ping) -> None:
    await sender.send(Pong(message.id))


async def _react(party: Party, sender: Connection, message: React) -> None:
    sender.check_rate_limit()
    await party.tell_all(MemberReaction(members.own(party, sender).id, message.reaction))


HANDLERS: dict[type[asks.PartyRequest | Ping | React], Handler] = {
    Ping: Handler(_ping, "anyone"),
    React: Handler(_react, "member"),
    asks.Play: Handler(members.play, "anyone"),
    asks.LeaveParty: Handler(members.leave, "member"),
    asks.Host: Handler(members.make_host, "anyone"),
    asks.RemoveMember: Handler(members.remove, "host"),
    asks.Rename: Handler(members.rename, "host"),
    asks.Lock: Handler(members.lock, "host"),
    asks.Next: Handler(steering.start_next, "host"),
    asks.Finish: Handler(steering.finish, "host"),
    asks.SkipRound: Handler(steering.skip, "host"),
    asks.End: Handler(steering.end, "host"),
    asks.Arrange: Handler(steering.arrange, "host"),
    asks.Auto: Handler(steering.set_automatic, "host"),
}
_BY_TYPE = {kind.__struct_config__.tag: kind for kind in HANDLERS}


async def handle_message(party: Party, sender: Connection, fields: codec.Json) -> None:
    if not isinstance(name := fields.get("type"), str):
        raise codec.bad_field("type")
    if (kind := _BY_TYPE.get(name)) is None:
        raise Refusal("message", "server.refused.type", type=name)
    handler = HANDLERS[kind]
    if handler.role == "host" and sender.caller.account != party.host:
        raise Refusal("forbidden", "server.party.only-host")
    if handler.role == "member":
        members.own(party, sender)
    await handler.run(party, sender, codec.convert(fields, kind))
