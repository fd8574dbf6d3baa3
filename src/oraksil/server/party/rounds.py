"""A round from its start to its results: making its tables, watching them, and closing them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from oraksil import registry
from oraksil.arcade.party import forms, playlist
from oraksil.arcade.party.record import PlayedRound, Seated
from oraksil.contests import swiss
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng, fresh_seed
from oraksil.core.seating import Occupant
from oraksil.protocol import codec
from oraksil.server.party import scoring, telling, timing
from oraksil.server.party.party import Party
from oraksil.server.table import party_table
from oraksil.server.table.party_terms import PartyTerms
from oraksil.storage.tables import parties

_STAGE_SECONDS = 0.05
"""The least time between two pictures for the stage, however much happens."""
_PHONE_SECONDS = 1
"""Likewise for phones. It is also how often a round's time is stored."""


def present_members(party: Party) -> list[int]:
    if not (present := party.present):
        raise Refusal("limit", "server.party.nobody-here")
    return [member.id for member in present]


async def start(party: Party) -> None:
    party.countdown_ends_at, present = None, present_members(party)
    record, number = party.record, len(party.record.rounds) + 1
    members = [each.id for each in party.members.values() if each.status == "playing"]
    plan, seed = record.plans[number - 1], fresh_seed()
    played = PlayedRound(seed, {}, playlist.is_double(record.plans, number), members)
    if form := forms.own_forms(plan.game).get(plan.form):
        players = len(present) if plan.form == "race" else 1
        played.options = dict(form.options(plan.options, seed, players, plan.seconds))
        groups = [present] if plan.form == "race" else [[each] for each in present]
    else:
        # Shuffled, so that among equal pairings no order of joining is favoured.
        players_in_order = Rng(seed, "pairs").shuffled(present)
        is_last = all(each.form != "pairs" for each in record.plans[number:])
        played.boards = await asyncio.to_thread(
            swiss.pair, players_in_order, record.boards, is_last=is_last
        )
        groups = [[first, second] for first, second, *_ in played.boards if second is not None]
    party.registry.check_room_for(len(groups))
    record.rounds.append(played)
    party.started_at, party.tables = party.clock.now(), {}
    try:  # Together, so that they share one transaction.
        played.tables = await asyncio.gather(*(_make_table(party, played, g) for g in groups))
    except Refusal:
        await party.close()  # It is loaded again as it was stored, without this round.
        raise
    await telling.save_and_publish(party)
    party.in_background(_watch(party, played))


async def _make_table(party: Party, played: PlayedRound, ids: list[int]) -> Seated:
    plan, game = party.plan, registry.load(party.plan.game)
    terms = PartyTerms(party.code, plan.form, party.started_at)
    terms.seconds_allowed = timing.seconds_allowed(party)
    if form := forms.own_forms(plan.game).get(plan.form):
        match = Match(game, played.options, played.seed)
        terms.time_up, terms.is_timed = form.time_up, form.time_breaks_ties
    else:  # Each pair has dice and secrets of its own.
        seed = fresh_seed()
        match = Match(game, forms.pairs_options(game, plan.options, seed, plan.seconds), seed)
        terms.time_left = {} if match.clock else dict.fromkeys(match.seats, plan.seconds)
    members = dict(zip(match.seats, (party.members[each] for each in ids), strict=True))
    terms.names = {seat: member.alias for seat, member in members.items() if member.alias}
    people = {s: Occupant("person", None, m.name, m.player, m.account) for s, m in members.items()}
    table = await party.registry.make_for_party(match, people, terms)
    party.tables[table.code] = table
    return Seated(table.code, ids)


async def seat_late(party: Party, member: int) -> None:
    """Someone whose phone slept through the start of a heat can still use the time that is left."""
    played = party.record.running
    if not played or played.is_closing or party.plan.form != "heat":
        return
    if member in played.members and not any(member in each.members for each in played.tables):
        played.tables.append(await _make_table(party, played, [member]))


async def at_table_of(
    party: Party, member: int, change: Callable[..., Awaitable[None]], *more: Any
) -> None:
    """Changes a member's table in the running round. `change` gets the table and the seat."""
    await _find_tables(party)
    for seated in party.record.running.tables if party.record.running else ():
        if member in seated.members:
            table = party.tables[seated.room]
            seat = table.match.seats[seated.members.index(member)]
            await table.exclusively(change, table, seat, *more)


async def resume(party: Party) -> None:
    """After the party has been loaded. Its round goes on with the time that it had left."""
    if played := party.record.running:
        await _at_every_table(party, party_table.resume, party.started_at)
        party.in_background(_watch(party, played))


async def _find_tables(party: Party) -> None:
    """A table that was unloaded is loaded again. One that is deleted or damaged is left out."""
    if not (played := party.record.running):
        return
    for seated in played.tables.copy():
        if seated.room in party.tables and not party.tables[seated.room].is_closed:
            continue
        party.tables.pop(seated.room, None)
        if not party.registry.exists(seated.room):
            played.tables.remove(seated)
            continue
        try:
            party.tables[seated.room] = await party.registry.find(seated.room)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            played.tables.remove(seated)


async def _at_every_table(party: Party, change: Callable[..., Awaitable[None]], *more: Any) -> None:
    await _find_tables(party)
    await asyncio.gather(*(each.exclusively(change, each, *more) for each in party.tables.values()))


async def _watch(party: Party, played: PlayedRound) -> None:
    """Tells how everyone is getting on, stores the time, and ends the round."""
    clock, told_phones_at = party.clock, -float("inf")

    async def wake_in(seconds: float) -> None:
        await clock.sleep(seconds)
        party.has_news.set()

    async def look() -> None:
        nonlocal told_phones_at
        if party.record.running is not played:
            return
        await _find_tables(party)
        if played.is_closing or timing.is_round_over(party):
            await finish(party)
            return
        is_phones_turn = clock.monotonic() - told_phones_at >= _PHONE_SECONDS
        await tell_live(party, phones_too=is_phones_turn)
        if is_phones_turn:
            told_phones_at, elapsed = clock.monotonic(), party.elapsed
            await party.batcher.write(lambda db: parties.write_elapsed(db, party.code, elapsed))

    while party.record.running is played and not party.is_closed:
        party.has_news.clear()
        try:
            await party.exclusively(look)
        except Refusal:  # A table has failed. It is loaded again at the next look.
            await asyncio.sleep(_STAGE_SECONDS)
        until_phones = told_phones_at + _PHONE_SECONDS - clock.monotonic()
        seconds = min(until_phones, timing.seconds_left(party)) if party.record.running else 0
        alarm = party.in_background(wake_in(seconds))
        if not all(table.payoffs for table in party.tables.values()):
            await asyncio.sleep(_STAGE_SECONDS)
        await party.has_news.wait()
        alarm.cancel()


async def tell_live(party: Party, *, phones_too: bool) -> None:
    for is_phone in (False, True)[: 1 + phones_too]:
        if screens := [each for each in party.connections if (each in party.playing) == is_phone]:
            encoded = codec.encode(telling.live(party, with_picture=not is_phone))
            for connection in screens:
                await connection.socket.send(encoded)


async def finish(party: Party) -> None:
    """Each step can be done twice, so a crash anywhere in it changes nobody's points."""
    played = party.record.running
    assert played
    played.is_closing = True
    await party.save()
    await _at_every_table(party, party_table.stop)
    await _at_every_table(party, party_table.conclude)
    await tell_live(party, phones_too=False)  # The stage shows it behind the answer.
    results, boards = scoring.results_of(party, played), scoring.scored_boards(party, played)
    await _at_every_table(party, party_table.unseal)
    for seated in played.tables:
        table = party.tables[seated.room]
        seated.match_id = None if table.is_withheld else table.room.id
    played.results, played.boards = results, boards
    party.ended_at, party.tables = party.clock.now(), {}
    await telling.save_and_publish(party)
