"""Whose clock runs in a room, and how much of the network's delay is forgiven."""

from oraksil.core.clock import WAIT
from oraksil.core.rules import Seat
from oraksil.server.table.table import Table

MOST_LAG, USUAL_LAG = 500, 100
"""Milliseconds a move. A client that does not say how long it thought is forgiven the usual."""


class Timekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._have_come: set[Seat] = set()
        """Who has connected since the room was loaded. Until then, their clock does not run."""
        self._given_back = self._stopped_by_a_crash()
        self._told: set[Seat] = set()

    def _stopped_by_a_crash(self) -> tuple[Seat, float] | None:
        """The seat whose clock was running when the server crashed, and its time as it was stored.

        A room with a running clock is never unloaded, so only a crash can have stopped it.
        """
        table, clock = self._table, self._table.match.clock
        if not (clock and clock.running and clock.running in table.accounts):
            return None
        # Leaving a game of one's own stores the time too, as a `wait`.
        has_left = table.is_alone and table.match.actions[-1].startswith(WAIT)
        if has_left or table.state.clock_stopped_at is not None:
            return None
        return clock.running, clock.seconds[clock.running]

    def time_given_back(self, to_tell: Seat) -> tuple[Seat, float] | None:
        """Whose clock a crash has set back, and to what. Each seat is told once."""
        is_news = to_tell not in self._told
        self._told.add(to_tell)
        return self._given_back if is_news else None

    def lag_of(self, thought: int | None, arrived_at: float) -> int:
        """The network's delay, and all the time that the message has waited here for its turn."""
        waited = round(1000 * (self._table.clock.monotonic() - arrived_at))
        if thought is None:
            return waited + USUAL_LAG
        delay = self._table.room.stopwatch.milliseconds - waited - thought
        return waited + max(0, min(delay, MOST_LAG))

    def should_run(self) -> bool:
        """Against a person it runs on while one is away. A game of one's own waits.

        The computer's stands still while its move is awaited. Its thinking is charged afterwards.
        """
        table, clock = self._table, self._table.match.clock
        self._have_come |= set(filter(table.is_here, table.accounts))
        if not (clock and clock.running and table.is_full):
            return True
        if table.state.party:
            return not table.payoffs
        if clock.running not in table.accounts:
            return False
        if table.is_alone:
            return bool(table.connections)
        return clock.running in self._have_come

    def seconds_to_flag(self) -> float | None:
        """Until the time is called. That is a little late, as a move may still be on its way."""
        clock = self._table.match.clock
        if not (clock and clock.running and self._table.room.stopwatch.is_running):
            return None
        left = clock.left[clock.running] - self._table.room.stopwatch.milliseconds
        return (left + MOST_LAG) / 1000
