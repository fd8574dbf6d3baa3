"""Whose clock runs in a room, and how much of the network's delay is forgiven."""

from oraksil import wire
from oraksil.core.rules import Seat
from oraksil.server.hosted import HostedRoom

MOST_LAG, USUAL_LAG = 500, 100
"""Milliseconds a move. A client that does not say how long it thought is forgiven the usual."""


class Timekeeper:
    def __init__(self, hosted: HostedRoom) -> None:
        self._hosted = hosted
        self._have_come: set[Seat] = set()
        """Since the room was loaded. After a restart, it takes a while to come back."""

    def lag_of(self, message: wire.Json) -> int:
        thought = wire.field(message, "thought", int, None)
        if thought is None:
            return USUAL_LAG
        return max(0, min(self._hosted.room.stopwatch.milliseconds - thought, MOST_LAG))

    def should_run(self) -> bool:
        """Against a person it runs on while one is away. A game of one's own waits."""
        hosted = self._hosted
        arrangement, clock = hosted.arrangement, hosted.match.clock
        self._have_come |= set(filter(hosted.is_present, arrangement.players))
        if not (clock and clock.running and arrangement.is_full):
            return True
        if arrangement.is_alone or clock.running not in arrangement.players:
            return bool(hosted.connections)
        return clock.running in self._have_come

    def seconds_to_flag(self) -> float | None:
        """A move that was made in time may still be on its way."""
        clock = self._hosted.match.clock
        if not (clock and clock.running and self._hosted.room.stopwatch.is_running):
            return None
        left = clock.left[clock.running] - self._hosted.room.stopwatch.milliseconds
        return (left + MOST_LAG) / 1000
