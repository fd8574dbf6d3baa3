"""Going on without someone who keeps the others waiting, or who has not come."""

from oraksil.core.bot import SKILLS
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.protocol import codec
from oraksil.protocol.client_messages import Bot, Claim, Wait
from oraksil.server.channel.connection import Connection
from oraksil.server.table import offers, seating
from oraksil.server.table.table import Table


def overdue(table: Table, claimant: Seat) -> Seat:
    """Raises unless someone other than the claimant is overdue."""
    if not (waits := table.claims()) or claimant in waits:
        raise Refusal("claim", "server.refused.nobody-awaited")
    # A rematch goes on without all who have not answered, so each of them must have had time.
    if seconds := (max if table.match.over else min)(waits.values()):
        raise Refusal("claim", "server.refused.too-soon", seconds=seconds)
    return min(waits, key=waits.__getitem__)


async def claim(table: Table, _: Connection, claimant: Seat, _message: Claim) -> None:
    seat = overdue(table, claimant)
    if table.match.over:
        await offers.start_rematch(table)
    elif seat in table.never_acted or not table.match.can_resign:
        await seating.call_off(table, seat)
    else:
        table.state.forfeited[seat] = len(table.match.actions)
        await table.resign_for(seat, table.event("claimed", seat))


async def keep_waiting(table: Table, _: Connection, seat: Seat, _message: Wait) -> None:
    """Gives whoever is awaited their whole time again."""
    if not (waits := table.claims()) or seat in waits:
        raise Refusal("claim", "server.refused.nobody-awaited")
    table.state.offered_at = table.clock.now()
    for awaited in waits:
        table.state.give_more_time(awaited, table.clock.now())
    await table.save_and_publish(table.event("waits", seat))


async def seat_bot(table: Table, sender: Connection, own_seat: Seat, message: Bot) -> None:
    """Seats the computer: in an empty seat if the maker asks, or else in an overdue one."""
    empty, skill = seating.empty_seats(table), message.skill
    if skill not in SKILLS:
        raise codec.bad_field("skill")
    if table.match.over:
        raise Refusal("over", "common.over")
    if not table.room.has_bot:
        raise Refusal("forbidden", "server.refused.no-bots")
    if empty and sender.caller.account != table.state.maker:
        raise Refusal("forbidden", "server.refused.only-maker")
    places = empty or [overdue(table, own_seat)]
    if message.seat not in (None, *places):
        raise Refusal("forbidden", "server.refused.seat-taken")
    table.workers.check_room_for_more()
    sat = Message("server.event.bot", skill=Message(f"common.skill.{skill}"))
    table.note_for(seat := message.seat or places[0], "replaced")
    await seating.give_seat(table, seat, Occupant("computer", skill), sat)
