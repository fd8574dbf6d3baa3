"""Someone whose phone has died says "This is me", and gets their seat on another device.

To the server they are a new guest, so someone at the table has to confirm it. Only the seat moves.
The old guest's token and results stay as they are, so a false claim can cost nobody their rating.
"""

from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.protocol.client_messages import Confirm, Reclaim
from oraksil.server.channel.connection import Connection
from oraksil.server.table import seating
from oraksil.server.table.table import Table


async def ask(table: Table, sender: Connection, own_seat: Seat | None, message: Reclaim) -> None:
    if own_seat:
        raise Refusal("seat", "server.refused.seated")
    if not _can_move(table, message.seat):
        raise Refusal("seat", "server.refused.not-away")
    if table.reclaimer:
        raise Refusal("offer", "server.refused.asked-already")
    table.reclaimer = table.caller_now(sender), message.seat
    await table.publish_presence()


async def answer(table: Table, sender: Connection, own_seat: Seat | None, message: Confirm) -> None:
    if not table.reclaimer:
        raise Refusal("offer", "server.refused.no-offer")
    asker, seat = table.reclaimer
    is_withdrawn = sender.caller.account == asker.account and not message.yes
    if not (own_seat or sender.caller.is_owner or is_withdrawn):
        raise Refusal("seat", "server.refused.no-seat")
    table.reclaimer = None
    if not message.yes:
        key = "cancelled" if is_withdrawn else "not-confirmed"
        await table.save_and_publish(Message(f"server.event.{key}", name=asker.name))
        return
    moved = Message("server.event.moved", name=asker.name, old=table.room.occupants[seat].name)
    table.note_for(seat, "moved")
    table.state.notes.pop(asker.account, None)
    if table.state.maker == table.accounts[seat]:
        table.state.maker = asker.account
    table.state.give_more_time(seat, table.clock.now())
    await seating.give_seat(table, seat, asker.as_occupant, moved)


def _can_move(table: Table, seat: Seat) -> bool:
    is_held = seat in table.accounts and seat not in table.state.left
    return table.is_open and is_held and not (table.match.over or table.is_here(seat))


async def drop_if_moot(table: Table) -> None:
    """The asker may have gone or sat down, or the seat's player may be back."""
    if table.reclaimer:
        asker, seat = table.reclaimer
        is_watching = table.is_present(asker.account) and not table.seat_of(asker.account)
        if not (is_watching and _can_move(table, seat)):
            table.reclaimer = None
            await table.publish_presence()
