"""What people do in any room, whatever its game: come, sit, react, ask for a rematch, and go."""

import time
from typing import Literal

from oraksil import wire
from oraksil.arcade.outcome import next_skill
from oraksil.arcade.training.puzzle_choice import next_puzzle
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.server.limits import too_much
from oraksil.server.table.connection import Connection
from oraksil.server.table.state import Offer, Sitter
from oraksil.server.table.table import Table
from oraksil.storage.tables import rooms
from oraksil.storage.tables.players import Player
from oraksil.storage.tables.puzzles import solver_in


def person(player: Player) -> Sitter:
    return Sitter(
        kind="person", name=player.name, skill=None, player=player.id, profile=player.profile
    )


def computer(skill: int | None) -> Sitter:
    return Sitter(kind="computer", name=None, skill=skill, player=None)


def who_is(table: Table, seat: Seat) -> str:
    sitter = table.arrangement.sitters[seat]
    return (sitter and sitter["name"]) or seat


async def enter(table: Table, connection: Connection, wants_seat: bool) -> None:
    arrangement, player = table.arrangement, connection.player
    if arrangement.is_home and not player.is_owner:
        raise Refusal("code", "server.refused.code")
    connection.seat = arrangement.seat_of(player.id, table.match.to_act)
    free = [seat for seat, sitter in arrangement.sitters.items() if sitter is None]
    takes_seat = connection.seat is None and wants_seat and bool(free)
    watchers = [each for each in table.connections if each.seat is None]
    if connection.seat is None and not takes_seat and len(watchers) >= table.limits.watchers:
        raise too_much("watchers")
    # After a reload the old socket may look alive for a while. It is the old one that gives way.
    own = [each for each in table.connections if each.player.id == player.id]
    for oldest in own[: max(0, len(own) + 1 - table.limits.sockets_a_player)]:
        await oldest.refuse(Refusal("replaced", "server.refused.replaced"))
        oldest.hang_up()
    table.connections.append(connection)
    if takes_seat:
        await give_seat(
            table, free[0], person(player), Message("server.event.sat", name=player.name)
        )
    else:
        await table.publish(table.news_for(connection.seat), to=[connection])
        await table.tell_all({"type": "presence", **table.presence()}, but=connection)


async def leave(table: Table, connection: Connection) -> None:
    table.connections.remove(connection)
    table.idle_since = time.time()
    if connection.seat:
        table.left_at[connection.seat] = time.time()
    if gone := _withdraw_rematch(table):
        await table.save_and_broadcast(
            [Message("server.event.withdrew", name=who_is(table, gone[0]))]
        )
    else:
        await table.tell_all({"type": "presence", **table.presence()})


def _withdraw_rematch(table: Table) -> list[Seat]:
    """Takes absent people off a rematch offer, so that no game starts without them.

    Returns their seats.
    """
    offer = table.arrangement.offer
    if offer is None or offer["kind"] != "rematch":
        return []
    gone = [seat for seat in offer["by"] if not table.is_present(seat)]
    offer["by"] = [seat for seat in offer["by"] if seat not in gone]
    table.arrangement.offer = offer if offer["by"] else None
    return gone


async def give_seat(table: Table, seat: Seat, sitter: Sitter, event: Message) -> None:
    was_full = table.arrangement.is_full
    table.arrangement.sitters[seat] = sitter
    table.seat_at(table.match)
    if table.arrangement.is_full and not was_full:
        table.arrangement.begin(table.to_act, time.time())
    await table.save_and_broadcast([event])


async def handle_message(table: Table, connection: Connection, message: wire.Json) -> None:
    kind, seat = wire.field(message, "type", str), connection.seat
    if kind == "ping":  # A page cannot see the socket's own pings.
        await connection.send({"type": "pong", "id": wire.field(message, "id", int, None)})
    elif kind == "hello":
        raise Refusal("message", "server.refused.hello-again")
    elif kind not in (*_OF_ANY_ROOM, *_OF_A_MATCH):
        raise Refusal("message", "server.refused.type", type=kind)
    elif seat is None:
        raise Refusal("seat", "server.refused.no-seat")
    elif kind in _OF_A_MATCH:
        await table.handle_message(connection, seat, message)
    else:
        check_rate_limit(connection)
        await _OF_ANY_ROOM[kind](table, seat, message)


def check_rate_limit(connection: Connection) -> None:
    """Raises if a client has sent too many offers, requests or reactions in the last minute."""
    if not connection.offers.take():
        raise too_much("offers")


def agree(table: Table, seat: Seat, kind: Literal["takeback", "rematch"]) -> Offer | None:
    """Make an offer, or accept it. Once every person has, it is returned and no longer stands."""
    arrangement = table.arrangement
    offer = arrangement.offer = arrangement.offer or Offer(kind=kind, by=[])
    if seat in offer["by"]:
        raise Refusal("offer", "server.refused.asked-already")
    offer["by"].append(seat)
    if not arrangement.is_alone and arrangement.players.keys() - offer["by"]:
        return None
    arrangement.offer = None
    return offer


async def _react(table: Table, seat: Seat, message: wire.Json) -> None:
    if (reaction := wire.field(message, "reaction", str)) not in wire.REACTIONS:
        raise Refusal("message", "server.refused.reaction", allowed=wire.REACTIONS)
    await table.tell_all({"type": "reaction", "seat": seat, "reaction": reaction})


async def _decline(table: Table, seat: Seat, _message: wire.Json) -> None:
    if table.arrangement.offer is None:
        raise Refusal("offer", "server.refused.no-offer")
    table.arrangement.offer = None
    await table.save_and_broadcast([Message("server.event.declined", name=who_is(table, seat))])


async def _rematch(table: Table, seat: Seat, message: wire.Json) -> None:
    old = table.match
    skill = next_skill(table.room) if wire.field(message, "harder", bool, False) else None
    if not old.over:
        raise Refusal("offer", "server.refused.not-over")
    _withdraw_rematch(table)  # The server may have been restarted since they asked.
    if not agree(table, seat, "rematch"):
        await table.save_and_broadcast(
            [Message("server.event.asks-rematch", name=who_is(table, seat))]
        )
        return
    match = _next_puzzle(table) if old.occasion.puzzle else _return_match(table, skill)
    await _begin_anew(table, match, Message("server.event.rematch"))


async def call_off(table: Table, absent: Seat, claimant: Seat) -> None:
    """Someone who never played gets no result. Their seat is freed for a new game."""
    arrangement, old = table.arrangement, table.match
    event = Message("server.event.called-off", name=who_is(table, absent))
    if arrangement.players[absent] == arrangement.maker:
        arrangement.maker = arrangement.players[claimant]
    arrangement.sitters[absent], arrangement.acted = None, {}
    await _begin_anew(table, Match(old.game, old.options, fresh_seed()), event)


async def _begin_anew(table: Table, match: Match, event: Message) -> None:
    arrangement = table.arrangement
    arrangement.match_id = table.stored = None
    table.seat_at(match)
    arrangement.began_ranked = not match.assisted
    arrangement.begin(table.to_act, time.time())
    await table.save_and_broadcast([event], lambda db: rooms.replace_actions(db, table.code, 0))


def _return_match(table: Table, skill: int | None) -> Match:
    arrangement, old = table.arrangement, table.match
    options = old.game.for_rematch(old.options, seed := fresh_seed())
    if skill and arrangement.is_alone and old.computer_seats:
        options["skill"] = skill
        arrangement.sitters |= {each: computer(skill) for each in old.computer_seats}
    swapped = old.game.swapped(options)
    arrangement.rotate(but=() if swapped else old.computer_seats)
    return Match(old.game, swapped or options, seed)


def _next_puzzle(table: Table) -> Match:
    arrangement, old, solver = table.arrangement, table.match, solver_in(table.room.seating)
    match = table.batcher.read(lambda db: next_puzzle(db, old.game.name, solver, old.options))
    arrangement.sitters = dict(zip(match.seats, arrangement.sitters.values(), strict=True))
    arrangement.acted = {}
    return match


_OF_ANY_ROOM = {"react": _react, "decline": _decline, "rematch": _rematch}
_OF_A_MATCH = ("act", "takeback", "bot", "claim", "keys", "pause", "resume", "skip")
