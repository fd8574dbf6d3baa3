"""What a party does to one of its tables. Each function runs under that table's lock."""

from contextlib import suppress

from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat, zero_sum
from oraksil.server.table.party_terms import PartyTerms
from oraksil.server.table.table import Table


def _terms(table: Table) -> PartyTerms:
    assert table.state.party
    return table.state.party


async def resume(table: Table, started_at: float) -> None:
    _terms(table).started_at = started_at
    await table.save()


async def stop(table: Table) -> None:
    """It takes no more actions. In `pairs` that is a draw, or a walkover against an idler."""
    if not table.payoffs:
        await _end(table, dict.fromkeys(table.match.seats, 0))


async def conclude(table: Table) -> None:
    """Has the rules end a stopped match. That may show its secret, so all tables stop first."""
    if (action := _terms(table).time_up) and table.match.actions and not table.match.over:
        await table.play_unasked(action, None)


async def run_out_of_time(table: Table, seat: Seat) -> None:
    """Where both sides begin at once and neither has, neither earns a walkover."""
    are_both_late = table.never_acted & {*table.to_act} == {*table.match.seats}
    await (stop(table) if are_both_late else forfeit(table, seat))


async def forfeit(table: Table, seat: Seat) -> None:
    """In `pairs`. Where both have played, the rules record it as a resignation if they can."""
    table.state.forfeited[seat] = len(table.match.actions)
    if table.never_acted or not table.match.can_resign:
        [other] = set(table.match.seats) - {seat}
        await _end(table, zero_sum(table.match.seats, other))
    else:
        await table.resign_for(seat, table.event("out-of-time", seat))


async def _end(table: Table, payoffs: dict[Seat, int]) -> None:
    table.charge_time(table.to_act)
    _terms(table).payoffs = payoffs
    table.set_room(table.room)  # That stops its clock, or its ticks.
    await table.save_and_publish()


async def withdraw(table: Table, seat: Seat) -> None:
    """For someone who leaves the party. In a race, the others go on."""
    if table.payoffs:
        return
    if _terms(table).form == "pairs":
        await forfeit(table, seat)
    elif len(table.match.seats) == 1:
        await stop(table)
    else:
        with suppress(Refusal):  # Someone who is removed may have left the race already.
            await table.play_unasked("resign", seat)


async def remove(table: Table, seat: Seat) -> None:
    _terms(table).removed.append(seat)
    await withdraw(table, seat)
    await table.save()
    for connection in table.connections:
        if connection.caller.account == table.accounts[seat]:
            await connection.close(Refusal("removed", "server.party.removed"))


async def rename(table: Table, seat: Seat, name: str) -> None:
    _terms(table).names[seat] = name
    table.look_up_names()
    await table.save_and_publish()


async def unseal(table: Table) -> None:
    """The round is over, so its match may be seen by all, and joins the library."""
    if _terms(table).is_sealed:
        _terms(table).is_sealed = False
        table.state.revision += 1
        await table.save(even_if_same=True)
        await table.publish([Message("server.party.round-over")])
