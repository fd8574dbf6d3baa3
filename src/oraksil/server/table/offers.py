"""Take-backs and rematches, which one person offers and the others must accept."""

from typing import Literal

from oraksil.arcade.ending import step_up
from oraksil.arcade.rematch import StepUp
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
        await start_rematch(table, step_up(table.room) if message.harder else None)


async def start_rematch(table: Table, harder: StepUp | None = None) -> None:
    """For those who have agreed to it. The others lose their seats."""
    agreed = table.state.offer.by if table.state.offer and not table.is_alone else table.accounts
    without = [seat for seat in table.accounts if seat not in agreed]
    events = [table.event("left-out", seat) for seat in without]
    for seat in without:
        table.note_for(seat, "left-out")
    room = table.batcher.read(lambda db: table.room.rematch(db, harder, without))
    await table.start_match(room, *events, Message("server.event.rematch"))


async def ask_take_back(table: Table, _: Connection, seat: Seat, message: Takeback) -> None:
    if table.match.over:
        raise Refusal("over", "common.over")
    if message.revision is not None and message.revision < table.state.began:
        raise Refusal("stale", "server.refused.stale")
    if not table.state.offer:
        table.room.before_turn_of(table.held_to(seat))  # Raises if there is nothing to undo.
    if offer := await _agree(table, seat, "takeback"):
        await take_back(table, offer.by[0])


async def take_back(table: Table, seat: Seat) -> None:
    if table.match.over:  # It is in the library, and its secrets are out.
        raise Refusal("over", "common.over")
    table.room.undo(table.held_to(seat), is_agreed=not table.is_alone)
    state, length = table.state, len(table.match.actions)
    state.forfeited = {each: number for each, number in state.forfeited.items() if number < length}
    table.set_room(table.room)
    await table.begin_play(table.event("taken-back", seat))


async def decline(table: Table, _: Connection, seat: Seat, _message: Decline) -> None:
    if (offer := table.state.offer) is None:
        raise Refusal("offer", "server.refused.no-offer")
    table.state.offer = None
    await table.save_and_publish(table.event("cancelled" if seat in offer.by else "declined", seat))


async def _agree(table: Table, seat: Seat, kind: Literal["takeback", "rematch"]) -> Offer | None:
    """Makes an offer, or accepts it. Once nobody is awaited, it is returned to be carried out."""
    if table.state.offer is None:
        table.state.offer, table.state.offered_at = Offer(kind, by=[]), table.clock.now()
    if seat in (offer := table.state.offer).by:
        raise Refusal("offer", "server.refused.asked-already")
    offer.by.append(seat)
    if table.asked():
        await table.save_and_publish(table.event(f"asks-{kind}", seat))
        return None
    return offer


async def carry_out_if_agreed(table: Table) -> None:
    """The last person who had to answer may have gone."""
    if not table.state.offer or table.asked():
        return
    if gone := withdraw_absent(table):
        await table.save_and_publish(table.event("withdrew", gone[0]))
    elif table.state.offer.kind == "rematch":
        await start_rematch(table)
    else:
        await take_back(table, table.state.offer.by[0])


def withdraw_absent(table: Table) -> list[Seat]:
    """Takes people who have gone off an offer, so that no game starts without them.

    In a slow room, people are expected to come and go. Returns the seats that were taken off.
    """
    if (offer := table.state.offer) is None:
        return []
    needs_presence = offer.kind == "rematch" and not table.state.is_slow
    gone = [
        seat
        for seat in offer.by
        if seat in table.state.left or (needs_presence and not table.is_here(seat))
    ]
    is_over = offer.kind == "takeback" and offer.by[0] in gone
    offer.by = [seat for seat in offer.by if seat not in gone]
    table.state.offer = offer if offer.by and not is_over else None
    return gone
