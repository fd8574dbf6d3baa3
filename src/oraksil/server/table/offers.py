"""Take-backs and rematches, which one person offers and all the others must accept."""

from typing import Literal

from oraksil.arcade.ending import next_skill
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.protocol.client_messages import Decline, Rematch, Takeback
from oraksil.protocol.server_messages import Offer
from oraksil.server.channel.connection import Connection
from oraksil.server.table.table import Table


async def ask_rematch(table: Table, _: Connection, seat: Seat, message: Rematch) -> None:
    if not table.match.over:
        raise Refusal("offer", "server.refused.not-over")
    withdraw_absent(table)  # The server may have been restarted since they asked.
    if await _agree(table, seat, "rematch"):
        skill = next_skill(table.room) if message.harder else None
        table.state.acted = {}
        table.set_room(table.batcher.read(lambda db: table.room.rematch(db, skill)))
        await table.begin_play(Message("server.event.rematch"))


async def ask_take_back(table: Table, _: Connection, seat: Seat, _message: Takeback) -> None:
    if table.match.over:
        raise Refusal("over", "common.over")
    if not table.state.offer:
        table.room.before_turn_of(table.held_to(seat))  # Raises if there is nothing to undo.
    if offer := await _agree(table, seat, "takeback"):
        await take_back(table, offer.by[0])


async def take_back(table: Table, seat: Seat) -> None:
    if table.match.over:  # It is in the library, and its secrets are out.
        raise Refusal("over", "common.over")
    table.room.undo(table.held_to(seat), is_agreed=not table.is_alone)
    table.set_room(table.room)
    await table.begin_play(table.event("taken-back", seat))


async def decline(table: Table, _: Connection, seat: Seat, _message: Decline) -> None:
    if table.state.offer is None:
        raise Refusal("offer", "server.refused.no-offer")
    table.state.offer = None
    await table.save_and_publish(table.event("declined", seat))


async def _agree(table: Table, seat: Seat, kind: Literal["takeback", "rematch"]) -> Offer | None:
    """Makes an offer, or accepts it. Once every person has, it is returned to be carried out."""
    offer = table.state.offer = table.state.offer or Offer(kind, by=[])
    if seat in offer.by:
        raise Refusal("offer", "server.refused.asked-already")
    offer.by.append(seat)
    if not table.is_alone and table.accounts.keys() - offer.by:
        await table.save_and_publish(table.event(f"asks-{kind}", seat))
        return None
    table.state.offer = None
    return offer


def withdraw_absent(table: Table) -> list[Seat]:
    """Takes absent people off a rematch offer, so that no game starts without them.

    Returns their seats.
    """
    offer = table.state.offer
    if offer is None or offer.kind != "rematch":
        return []
    gone = [seat for seat in offer.by if not table.is_seat_present(seat)]
    offer.by = [seat for seat in offer.by if seat not in gone]
    table.state.offer = offer if offer.by else None
    return gone
