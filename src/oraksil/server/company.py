"""What people do in any room, whatever its game: come, sit, react, ask for a rematch, and go."""

import time
from typing import Literal

from oraksil import wire
from oraksil.arcade.outcome import next_skill
from oraksil.arcade.training import next_puzzle
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Seat
from oraksil.server.arrangement import Offer, Sitter
from oraksil.server.connection import Connection
from oraksil.server.hosted import HostedRoom
from oraksil.server.limits import too_much
from oraksil.storage import rooms
from oraksil.storage.players import Player
from oraksil.storage.puzzles import solver_in


def person(player: Player) -> Sitter:
    return Sitter(
        kind="person", name=player.name, skill=None, player=player.id, profile=player.profile
    )


def computer(skill: int | None) -> Sitter:
    return Sitter(kind="computer", name=None, skill=skill, player=None)


def who_is(hosted: HostedRoom, seat: Seat) -> str:
    sitter = hosted.arrangement.sitters[seat]
    return (sitter and sitter["name"]) or seat


async def enter(hosted: HostedRoom, connection: Connection, wants_seat: bool) -> None:
    arrangement, player = hosted.arrangement, connection.player
    if arrangement.is_home and not player.is_owner:
        raise Refusal("code", "server.refused.code")
    connection.seat = arrangement.seat_of(player.id, hosted.match.to_act)
    free = [seat for seat, sitter in arrangement.sitters.items() if sitter is None]
    takes_seat = connection.seat is None and wants_seat and bool(free)
    watchers = [each for each in hosted.connections if each.seat is None]
    if connection.seat is None and not takes_seat and len(watchers) >= hosted.limits.watchers:
        raise too_much("watchers")
    # After a reload the old socket may look alive for a while. It is the old one that gives way.
    own = [each for each in hosted.connections if each.player.id == player.id]
    for oldest in own[: max(0, len(own) + 1 - hosted.limits.sockets_a_player)]:
        await oldest.refuse(Refusal("replaced", "server.refused.replaced"))
        oldest.hang_up()
    hosted.connections.append(connection)
    if takes_seat:
        await give_seat(
            hosted, free[0], person(player), Message("server.event.sat", name=player.name)
        )
    else:
        await hosted.publish(hosted.news_for(connection.seat), to=[connection])
        await hosted.tell_all({"type": "presence", **hosted.presence()}, but=connection)


async def leave(hosted: HostedRoom, connection: Connection) -> None:
    hosted.connections.remove(connection)
    hosted.idle_since = time.time()
    if connection.seat:
        hosted.left_at[connection.seat] = time.time()
    if gone := _withdraw_rematch(hosted):
        await hosted.rearranged([Message("server.event.withdrew", name=who_is(hosted, gone[0]))])
    else:
        await hosted.tell_all({"type": "presence", **hosted.presence()})


def _withdraw_rematch(hosted: HostedRoom) -> list[Seat]:
    """For those who have asked for one and gone, since a game must not begin without them."""
    offer = hosted.arrangement.offer
    if offer is None or offer["kind"] != "rematch":
        return []
    gone = [seat for seat in offer["by"] if not hosted.is_present(seat)]
    offer["by"] = [seat for seat in offer["by"] if seat not in gone]
    hosted.arrangement.offer = offer if offer["by"] else None
    return gone


async def give_seat(hosted: HostedRoom, seat: Seat, sitter: Sitter, event: Message) -> None:
    was_full = hosted.arrangement.is_full
    hosted.arrangement.sitters[seat] = sitter
    hosted.seat_at(hosted.match)
    if hosted.arrangement.is_full and not was_full:
        hosted.arrangement.begin(hosted.to_act, time.time())
    await hosted.rearranged([event])


async def obey(hosted: HostedRoom, connection: Connection, message: wire.Json) -> None:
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
        await hosted.obey(connection, seat, message)
    else:
        spend_offer(connection)
        await _OF_ANY_ROOM[kind](hosted, seat, message)


def spend_offer(connection: Connection) -> None:
    """For whatever would pester the others, or keep the server busy, if it had no end."""
    if not connection.offers.take():
        raise too_much("offers")


def agree(hosted: HostedRoom, seat: Seat, kind: Literal["takeback", "rematch"]) -> Offer | None:
    """Make an offer, or accept it. Once every person has, it is returned and no longer stands."""
    arrangement = hosted.arrangement
    offer = arrangement.offer = arrangement.offer or Offer(kind=kind, by=[])
    if seat in offer["by"]:
        raise Refusal("offer", "server.refused.asked-already")
    offer["by"].append(seat)
    if not arrangement.is_alone and arrangement.players.keys() - offer["by"]:
        return None
    arrangement.offer = None
    return offer


async def _react(hosted: HostedRoom, seat: Seat, message: wire.Json) -> None:
    if (reaction := wire.field(message, "reaction", str)) not in wire.REACTIONS:
        raise Refusal("message", "server.refused.reaction", allowed=wire.REACTIONS)
    await hosted.tell_all({"type": "reaction", "seat": seat, "reaction": reaction})


async def _decline(hosted: HostedRoom, seat: Seat, _message: wire.Json) -> None:
    if hosted.arrangement.offer is None:
        raise Refusal("offer", "server.refused.no-offer")
    hosted.arrangement.offer = None
    await hosted.rearranged([Message("server.event.declined", name=who_is(hosted, seat))])


async def _rematch(hosted: HostedRoom, seat: Seat, message: wire.Json) -> None:
    old = hosted.match
    skill = next_skill(hosted.room) if wire.field(message, "harder", bool, False) else None
    if not old.over:
        raise Refusal("offer", "server.refused.not-over")
    _withdraw_rematch(hosted)  # The server may have been restarted since they asked.
    if not agree(hosted, seat, "rematch"):
        await hosted.rearranged([Message("server.event.asks-rematch", name=who_is(hosted, seat))])
        return
    match = _next_puzzle(hosted) if old.options.get("puzzle") else _return_match(hosted, skill)
    await _begin_anew(hosted, match, Message("server.event.rematch"))


async def call_off(hosted: HostedRoom, absent: Seat, claimant: Seat) -> None:
    """Someone who never played gets no result. Their seat is freed for a new game."""
    arrangement, old = hosted.arrangement, hosted.match
    event = Message("server.event.called-off", name=who_is(hosted, absent))
    if arrangement.players[absent] == arrangement.maker:
        arrangement.maker = arrangement.players[claimant]
    arrangement.sitters[absent], arrangement.acted = None, {}
    await _begin_anew(hosted, Match(old.game, old.options, fresh_seed()), event)


async def _begin_anew(hosted: HostedRoom, match: Match, event: Message) -> None:
    arrangement = hosted.arrangement
    arrangement.match_id = hosted.stored = None
    hosted.seat_at(match)
    arrangement.began_ranked = not match.assisted
    arrangement.begin(hosted.to_act, time.time())
    await hosted.rearranged([event], lambda db: rooms.replace_actions(db, hosted.code, 0))


def _return_match(hosted: HostedRoom, skill: int | None) -> Match:
    arrangement, old = hosted.arrangement, hosted.match
    options = old.game.for_rematch(old.options, seed := fresh_seed())
    if skill and arrangement.is_alone and old.computer_seats:
        options["skill"] = skill
        arrangement.sitters |= {each: computer(skill) for each in old.computer_seats}
    swapped = old.game.swapped(options)
    arrangement.rotate(but=() if swapped else old.computer_seats)
    return Match(old.game, swapped or options, seed)


def _next_puzzle(hosted: HostedRoom) -> Match:
    arrangement, old, solver = hosted.arrangement, hosted.match, solver_in(hosted.room.seating)
    match = hosted.journal.read(lambda db: next_puzzle(db, old.game.name, solver, old.options))
    arrangement.sitters = dict(zip(match.seats, arrangement.sitters.values(), strict=True))
    arrangement.acted = {}
    return match


_OF_ANY_ROOM = {"react": _react, "decline": _decline, "rematch": _rematch}
_OF_A_MATCH = ("act", "takeback", "bot", "claim", "keys", "pause", "resume", "skip")
