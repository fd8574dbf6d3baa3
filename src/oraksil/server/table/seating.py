"""People come to a table, take its seats, give them up, and go."""

from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.protocol.client_messages import Close, Leave, Remove, Sit
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.table import offers
from oraksil.server.table.sitters import is_empty
from oraksil.server.table.table import Table
from oraksil.storage.tables import rooms


def empty_seats(table: Table) -> list[Seat]:
    return [seat for seat, who in table.room.occupants.items() if is_empty(who)]


async def connect(table: Table, connection: Connection) -> None:
    caller, empty = connection.caller, empty_seats(table)
    if not (table.room.slot.hosted or caller.is_owner):
        raise Refusal("code", "server.refused.code")
    seat = table.seat_of(caller.account)
    if (terms := table.state.party) and seat in terms.removed:
        raise Refusal("removed", "server.party.removed")
    if table.is_sealed and seat is None:
        raise Refusal("forbidden", "server.party.sealed")
    takes_seat = seat is None and connection.hello.sit and bool(empty)
    watchers = sum(table.seat_of(each.caller.account) is None for each in table.connections)
    if seat is None and not takes_seat and watchers >= table.limits.watchers:
        raise too_much("watchers")
    table.look_up_names()
    await table.add(connection)
    if takes_seat:
        await _take_seat(table, connection, empty[0])
        return
    if terms and seat and seat not in terms.have_come:
        terms.have_come.append(seat)
        await table.save()
    news = list(table.news_for(seat))
    if seat and table.state.former_maker == caller.account:
        table.state.former_maker = None
        news += [table.event("inherits", each) for each in table.seats_of(table.state.maker)]
    await table.publish(news, to=[connection])
    await table.publish_presence(but=connection)


async def disconnect(table: Table, connection: Connection) -> None:
    table.remove(connection)
    if table.seat_of(account := connection.caller.account):
        table.left_at[account] = table.clock.now()
        if connection.hello.page:  # It may only be reloading, or going to the review.
            table.seen_at[account] = table.clock.now()
    if gone := offers.withdraw_absent(table):
        await table.save_and_publish(table.event("withdrew", gone[0]))
    else:
        await table.publish_presence()


async def sit(table: Table, sender: Connection, seat: Seat | None, _message: Sit) -> None:
    """A watcher takes an empty seat, or someone who has left takes their own again."""
    if seat in table.state.left:
        table.state.left.remove(seat)
        await table.save_and_publish(table.event("sat", seat))
    elif seat or not (empty := empty_seats(table)):
        raise Refusal("seat", "server.refused.seated" if seat else "server.note.full")
    else:
        await _take_seat(table, sender, empty[0])


async def _take_seat(table: Table, connection: Connection, seat: Seat) -> None:
    caller = table.caller_now(connection)
    table.state.notes.pop(caller.account, None)
    await give_seat(table, seat, caller.as_occupant, Message("server.event.sat", name=caller.name))


async def give_seat(table: Table, seat: Seat, who: Occupant, event: Message) -> None:
    was_full = table.is_full
    table.state.left = [each for each in table.state.left if each != seat]
    table.room.seat(seat, who)
    table.set_room(table.room)
    await (table.save_and_publish if table.is_full == was_full else table.begin_play)(event)


async def leave(table: Table, _: Connection, seat: Seat, _message: Leave) -> None:
    if not table.is_open:
        raise Refusal("forbidden", "server.refused.own-game")
    await give_up_seat(table, seat)


async def give_up_seat(table: Table, seat: Seat) -> None:
    """Before the first action the seat is free again. Later, its player resigns."""
    event = table.event("left", seat)
    if not table.match.actions:
        table.state.acted.pop(seat, None)
        await give_seat(table, seat, Occupant(), event)
        return
    table.state.left.append(seat)
    offers.withdraw_absent(table)
    if table.match.over or not await table.resign_for(seat, event):
        await table.save_and_publish(event)


async def remove(table: Table, sender: Connection, _seat: Seat | None, message: Remove) -> None:
    _check_may_rearrange(table, sender)
    who = table.room.occupants.get(message.seat)
    if table.match.actions:
        raise Refusal("forbidden", "server.refused.under-way")
    if who is None or is_empty(who) or message.seat in table.match.computer_seats:
        raise Refusal("seat", "server.refused.nobody-there")
    if who.account != sender.caller.account:
        table.note_for(message.seat, "removed")
    table.state.acted.pop(message.seat, None)
    event = table.event("removed" if who.is_person else "bot-removed", message.seat)
    await give_seat(table, message.seat, Occupant(), event)


async def close(table: Table, sender: Connection, _seat: Seat | None, _message: Close) -> None:
    """A finished match stays in the library. One that is under way cannot be closed."""
    _check_may_rearrange(table, sender)
    if table.is_under_way:
        raise Refusal("forbidden", "server.refused.under-way")
    await table.batcher.write(lambda db: rooms.delete(db, table.code))
    await table.close(Refusal("removed", "server.refused.closed-by", name=sender.caller.name))


def _check_may_rearrange(table: Table, sender: Connection) -> None:
    if sender.caller.account != table.state.maker:
        raise Refusal("forbidden", "server.refused.only-maker")
    if not table.is_open:
        raise Refusal("forbidden", "server.refused.own-game")


async def call_off(table: Table, absent: Seat) -> None:
    """The game counts for nobody, and the seat of whoever held it up is freed for a new one."""
    old, has_played = table.match, absent not in table.never_acted
    event = table.event("abandoned" if has_played else "called-off", absent)
    if has_played:  # In a game that cannot be resigned. What was played goes to the library.
        await table.release_unfinished()
    table.note_for(absent, "abandoned" if has_played else "called-off")
    emptied = dict.fromkeys([absent, *table.state.left], Occupant())
    match = Match(old.game, old.options, fresh_seed())
    await table.start_match(table.room.with_match(match, table.room.occupants | emptied), event)


def seconds_until_inherited(table: Table) -> float | None:
    """Until someone who is here takes over from a maker who has gone. None if nobody needs to."""
    maker = table.state.maker
    if not table.is_open or table.is_under_way or not any(map(table.is_here, table.accounts)):
        return None
    if (seat := table.seat_of(maker)) is None or seat in table.state.left:
        return 0
    if table.is_present(maker) or table.state.is_slow:
        return None
    return table.absent_since(maker) + table.limits.gone_seconds - table.clock.now()


async def inherit(table: Table) -> None:
    heir = next(filter(table.is_here, table.accounts))
    table.state.former_maker, table.state.maker = table.state.maker, table.accounts[heir]
    await table.save_and_publish(table.event("inherits", heir))


async def show_new_names(table: Table) -> None:
    table.look_up_names()
    await table.publish_presence()
