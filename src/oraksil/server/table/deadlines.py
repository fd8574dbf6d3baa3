"""Waits that end by themselves: a choice that all make at once, and a turn at a party's table."""

from oraksil.core.rules import Seat
from oraksil.server.table.table import Table

_SECONDS_FOR_AN_IDLER = 4
"""Someone who is away, or has let two choices in a row go by, holds the others up only so long."""


def _earliest(table: Table, due: dict[Seat, float]) -> tuple[Seat, float] | None:
    if not due:
        return None
    seat = min(due, key=due.__getitem__)
    return seat, due[seat] - table.clock.now()


def _waited_since(table: Table, seat: Seat) -> float:
    """Time while the room was unloaded is not counted."""
    return max(table.state.awaited_since[seat], table.opened_at)


def _limit(table: Table) -> int | None:
    """People at one screen, or who play over days, may take their time."""
    is_unhurried = table.state.is_slow or (table.is_alone and not table.state.party)
    return None if is_unhurried else table.match.seconds_to_choose


def seconds_to_choose(table: Table) -> float | None:
    """What is left of the time for a choice that all make at once."""
    if not ((seconds := _limit(table)) and table.to_act):
        return None
    return max(0, _waited_since(table, table.to_act[0]) + seconds - table.clock.now())


def _is_idler(table: Table, seat: Seat) -> bool:
    missed, terms = table.state.missed.get(seat, 0), table.state.party
    # At the start of a party's round, a slow phone is still loading the page.
    is_on_the_way = terms and seat not in terms.have_come and not missed
    return missed > 1 or not (table.is_here(seat) or is_on_the_way)


def seconds_for_idlers(table: Table) -> dict[Seat, float]:
    """What is left for those of the people who have less than `seconds_to_choose`."""
    if not (seconds := _limit(table)):
        return {}
    patience, now = min(seconds, _SECONDS_FOR_AN_IDLER), table.clock.now()
    return {
        seat: max(0, _waited_since(table, seat) + patience - now)
        for seat in filter(table.accounts.get, table.to_act)
        if _is_idler(table, seat)
    }


def next_default(table: Table) -> tuple[Seat, float] | None:
    """Whose choice the table makes next, and in how many seconds. An empty room stands still."""
    if not ((seconds := _limit(table)) and table.connections):
        return None

    def patience(seat: Seat) -> float:
        return min(seconds, _SECONDS_FOR_AN_IDLER) if _is_idler(table, seat) else seconds

    people = filter(table.accounts.get, table.to_act)
    return _earliest(table, {seat: _waited_since(table, seat) + patience(seat) for seat in people})


def left_after_waiting(table: Table, seat: Seat) -> float:
    assert table.state.party
    waited = table.clock.now() - _waited_since(table, seat)
    return max(0, table.state.party.time_left[seat] - waited)


def time_left(table: Table) -> dict[Seat, float]:
    """On the party's own clock, as it reads now. It is empty if there is none."""
    left = dict(table.state.party.time_left) if table.state.party else {}
    return left and left | {seat: left_after_waiting(table, seat) for seat in table.to_act}


def next_forfeit(table: Table) -> tuple[Seat, float] | None:
    """In `pairs`, who loses next by not playing, and in how many seconds."""
    if not (table.state.party and table.state.party.form == "pairs"):
        return None
    now, left = table.clock.now(), time_left(table)
    due = {seat: now + left[seat] for seat in table.to_act if left}
    for seat in table.never_acted.intersection(table.to_act):
        first_move = _waited_since(table, seat) + table.limits.first_move_seconds
        due[seat] = min(first_move, due.get(seat, first_move))
    return _earliest(table, due)
