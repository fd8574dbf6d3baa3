"""How long the others have to wait for someone who does not come, or does not move."""

import math

from oraksil.core.rules import Seat
from oraksil.server.table import deadlines
from oraksil.server.table.table import Table


def seconds_until_overdue(table: Table) -> dict[Seat, int]:
    """For each person whose turn it is, the seconds until the others may go on without them."""
    if table.state.party:  # Nobody claims anything here, but all see a first move's countdown.
        late = deadlines.next_forfeit(table)
        return {late[0]: math.ceil(late[1])} if late and late[0] in table.never_acted else {}
    seconds = {}
    for seat in table.state.awaited_since:
        if seat in table.accounts and (due := _due_time(table, seat)) is not None:
            seconds[seat] = max(0, math.ceil(due - table.clock.now()))
    return seconds


def first_move_due(table: Table) -> tuple[Seat, float] | None:
    """On a clock, a game is called off by itself if a first move does not come in these seconds."""
    seat = next(iter(table.never_acted & {*table.to_act}), None)
    if seat is None or table.state.is_slow or table.reclaimer or table.state.party:
        return None
    is_awaited = any(table.is_here(other) for other in table.accounts if other != seat)
    return (seat, (_due_time(table, seat) or 0) - table.clock.now()) if is_awaited else None


def _due_time(table: Table, seat: Seat) -> float | None:
    limits, clock, since = table.limits, table.match.clock, table.state.stalling_since(seat)
    if seat in table.state.left:
        return 0
    is_here = table.is_here(seat)
    if is_here and clock and clock.running and (table.state.is_slow or seat in table.state.acted):
        return None  # A running clock already limits how long they may think.
    if table.state.is_slow:
        return since + limits.slow_seconds
    since = max(since, table.opened_at)  # Time while it was unloaded is not counted.
    if clock and seat not in table.state.acted:
        return since + limits.first_move_seconds
    if is_here:
        return since + limits.thinking_seconds
    gone_since = max(since, table.absent_since(table.accounts[seat]))
    return min(since + limits.thinking_seconds, gone_since + limits.gone_seconds)
