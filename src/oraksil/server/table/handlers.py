"""Which function handles each message on a room's socket, and who may send it."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple

from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.protocol import client_messages as asks
from oraksil.protocol import codec
from oraksil.protocol.server_messages import Cheer, Pong, Reaction
from oraksil.server.channel.connection import Connection
from oraksil.server.table import claims, offers, reclaiming, seating
from oraksil.server.table.real_time import RealTimeTable
from oraksil.server.table.table import Table
from oraksil.server.table.turns import TurnTable


class Handler(NamedTuple):
    run: Callable[[Any, Connection, Any, Any], Awaitable[None]]
    """It gets the table, the sender, the sender's seat and the message."""
    role: Literal["anyone", "seated"]
    table: type[Table] = Table
    """The kind of table at which the message means something."""
    is_limited: bool = False
    """Whether it counts against the limit on offers, because it interrupts the others."""


async def _hello(_table: Table, _: Connection, _seat: Seat | None, _message: asks.Hello) -> None:
    raise Refusal("message", "server.refused.hello-again")


async def _ping(_: Table, sender: Connection, _seat: Seat | None, message: asks.Ping) -> None:
    """A page cannot see the socket's own pings, so it sends these."""
    await sender.send(Pong(message.id))


async def _react(table: Table, sender: Connection, seat: Seat | None, message: asks.React) -> None:
    name, reaction = table.caller_now(sender).name, message.reaction
    await table.tell_all(Reaction(seat, reaction) if seat else Cheer(name, reaction))


HANDLERS: dict[type[asks.ClientMessage], Handler] = {
    asks.Hello: Handler(_hello, "anyone"),
    asks.Ping: Handler(_ping, "anyone"),
    asks.React: Handler(_react, "anyone", is_limited=True),
    asks.Rematch: Handler(offers.ask_rematch, "seated", is_limited=True),
    asks.Decline: Handler(offers.decline, "seated", is_limited=True),
    asks.Claim: Handler(claims.claim, "seated"),
    asks.Wait: Handler(claims.keep_waiting, "seated", is_limited=True),
    asks.Sit: Handler(seating.sit, "anyone", is_limited=True),
    asks.Leave: Handler(seating.leave, "seated"),
    asks.Remove: Handler(seating.remove, "anyone"),
    asks.Close: Handler(seating.close, "anyone"),
    asks.Reclaim: Handler(reclaiming.ask, "anyone", is_limited=True),
    asks.Confirm: Handler(reclaiming.answer, "anyone", is_limited=True),
    asks.Takeback: Handler(offers.ask_take_back, "seated", TurnTable, is_limited=True),
    asks.Act: Handler(TurnTable.act, "seated", TurnTable),
    asks.Bot: Handler(claims.seat_bot, "seated", TurnTable),
    asks.Keys: Handler(RealTimeTable.hold_keys, "seated", RealTimeTable),
    asks.Pause: Handler(RealTimeTable.pause, "seated", RealTimeTable),
    asks.Resume: Handler(RealTimeTable.resume, "seated", RealTimeTable, is_limited=True),
    asks.Skip: Handler(RealTimeTable.skip, "seated", RealTimeTable),
}
_AT_A_PARTY = {asks.Hello, asks.Ping, asks.React, asks.Act}
_AT_A_PARTY |= {asks.Keys, asks.Pause, asks.Resume, asks.Skip}
"""A party decides who sits where and what is played next, so its tables take only these."""
_BY_TYPE = {kind.__name__.lower(): kind for kind in HANDLERS}


async def handle_message(table: Table, sender: Connection, fields: codec.Json) -> None:
    if not isinstance(name := fields.get("type"), str):
        raise codec.bad_field("type")
    if (kind := _BY_TYPE.get(name)) is None:
        raise Refusal("message", "server.refused.type", type=name)
    handler, seat = HANDLERS[kind], table.seat_of(sender.caller.account)
    if handler.role == "seated" and (seat is None or seat in table.state.left):
        raise Refusal("seat", "server.refused.no-seat")
    if not isinstance(table, handler.table):
        if table.match.game.real_time:
            raise Refusal("forbidden", "server.refused.keys-only")
        raise Refusal("message", "server.refused.type", type=name)
    if table.state.party and kind not in _AT_A_PARTY:
        raise Refusal("forbidden", "server.party.not-at-a-party")
    if handler.is_limited:
        sender.check_rate_limit()
    await handler.run(table, sender, seat, codec.convert(fields, kind))
