"""People come to a table, take its seats, and go."""

from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.table import offers
from oraksil.server.table.table import Table, is_empty


def empty_seats(table: Table) -> list[Seat]:
    return [seat for seat, who in table.room.occupants.items() if is_empty(who)]


async def enter(table: Table, connection: Connection) -> None:
    caller, empty = connection.caller, empty_seats(table)
    if not (table.room.slot.hosted or caller.is_owner):
        raise Refusal("code", "server.refused.code")
    seat = table.seat_of(caller.account)
    takes_seat = seat is None and connection.hello.sit and bool(empty)
    watchers = sum(table.seat_of(each.caller.account) is None for each in table.connections)
    if seat is None and not takes_seat and watchers >= table.limits.watchers:
        raise too_much("watchers")
    table.look_up_names()
    await table.add(connection)
    if takes_seat:
        sat = Message("server.event.sat", name=caller.name)
        await give_seat(table, empty[0], caller.as_occupant, sat)
    else:
        await table.publish(table.news_for(seat), to=[connection])
        await table.publish_presence(but=connection)


async def leave(table: Table, connection: Connection) -> None:
    table.remove(connection)
    if seat := table.seat_of(connection.caller.account):
        table.left_at[seat] = table.clock.now()
    if gone := offers.withdraw_absent(table):
        await table.save_and_publish(table.event("withdrew", gone[0]))
    else:
        await table.publish_presence()


async def give_seat(table: Table, seat: Seat, who: Occupant, event: Message) -> None:
    was_full = table.is_full
    table.room.seat(seat, who)
    table.set_room(table.room)
    await (table.begin_play if table.is_full and not was_full else table.save_and_publish)(event)


async def call_off(table: Table, absent: Seat, claimant: Seat) -> None:
    """Someone who never played gets no result. Their seat is freed for a new game."""
    old, event = table.match, table.event("called-off", absent)
    if table.accounts[absent] == table.state.maker:
        table.state.maker = table.accounts[claimant]
    occupants = table.room.occupants | {absent: Occupant()}
    table.state.acted = {}
    table.set_room(table.room.with_match(Match(old.game, old.options, fresh_seed()), occupants))
    await table.begin_play(event)


async def show_new_names(table: Table) -> None:
    table.look_up_names()
    await table.publish_presence()
