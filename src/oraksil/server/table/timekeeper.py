"""A room's clock: whose runs, when time is up, and how much of the network's delay is forgiven."""

from oraksil.core.clock import WAIT, reading
from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.server.table import party_table, patience, seating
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

    def news_for(self, to_tell: Seat) -> list[Message]:
        """Whose clock a crash has set back, and to what. Each seat is told once."""
        if to_tell in self._told or not self._given_back:
            return []
        self._told.add(to_tell)
        whose, left = self._given_back
        name = self._table.room.occupants[whose].name or whose
        return [Message("server.event.time-given-back", player=name, time=reading(left))]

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

    async def mind_clock(self) -> tuple[float | None, ...]:
        """Ends a game whose time is up. Returns the seconds until that may next be so."""
        await self._start_or_stop()
        table, clock, seconds = self._table, self._table.match.clock, self.seconds_to_flag()
        if clock and clock.running and seconds is not None and seconds <= 0:
            await self._book_time(clock.running)
        elif (first_move := patience.first_move_due(table)) and first_move[1] <= 0:
            await seating.call_off(table, first_move[0])
        first_move = patience.first_move_due(table)
        return self.seconds_to_flag(), first_move[1] if first_move else None

    async def _start_or_stop(self) -> None:
        table = self._table
        stopwatch, clock = table.room.stopwatch, table.match.clock
        if (should_run := self.should_run()) != stopwatch.is_running:
            stopwatch.run(should_run)
            if clock and clock.running in table.accounts and table.is_alone and not should_run:
                await self._book_time(clock.running)
            await table.publish_presence()
        if should_run and table.state.clock_stopped_at is not None:
            table.state.clock_stopped_at = None
            await table.save()

    async def _book_time(self, seat: Seat) -> None:
        table = self._table
        if table.room.is_out_of_time and seat in table.never_acted:
            await (party_table.forfeit if table.state.party else seating.call_off)(table, seat)
        else:
            await table.played(seat, table.room.book_time() or (), is_idle=True)

    async def on_shutdown(self) -> None:
        """The time used so far is stored, so that stopping the server gives none of it back."""
        table, room = self._table, self._table.room
        if not (room.clock and room.clock.running) or room.computer_to_act:
            return
        if room.is_out_of_time:
            await self._book_time(room.clock.running)
            return
        room.book_time()
        # The revision stays, so that a move which is on its way is still played after the restart.
        table.state.clock_stopped_at = table.state.revision
        await table.save()
        await table.close()
