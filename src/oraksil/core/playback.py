"""Running a replay in time: pause, speed and jumps, for any front end."""

from collections.abc import Callable, Sequence

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Message
from oraksil.core.replay import Replay

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
TURNS_PER_SECOND = 1.4
JUMP_SECONDS = 5
LONGEST_FRAME = 0.1


class Playback:
    """`on_move` gets the events of a single step forward, and None after a jump."""

    def __init__(
        self,
        replay: Replay,
        on_move: Callable[[Sequence[Message] | None], None] = lambda events: None,
    ) -> None:
        self.replay = replay
        self.is_running = True
        self.speed: float = 1
        self._on_move = on_move
        self._real_time = replay.game.real_time
        self._steps_owed = 0.0

    @property
    def clock(self) -> str:
        return f"{self._reading(self.replay.position)} / {self._reading(self.replay.length)}"

    def scaled(self, seconds: float) -> float:
        return min(seconds, LONGEST_FRAME) * self.speed

    def advance(self, seconds: float) -> None:
        if self.is_running:
            pace = TICKS_PER_SECOND if self._real_time else TURNS_PER_SECOND
            steps, self._steps_owed = divmod(self._steps_owed + self.scaled(seconds) * pace, 1)
            for _ in range(int(steps)):
                self.go(self.replay.position + 1)
            self.is_running = self.replay.position < self.replay.length

    def go(self, position: int) -> None:
        before = self.replay.position
        events = self.replay.seek(position)
        if self.replay.position != before:
            self._on_move(events if self.replay.position == before + 1 else None)

    def skip(self, direction: int) -> None:
        """One step; but some seconds of a real-time game that is running."""
        self.is_running &= self._real_time
        stride = JUMP_SECONDS * TICKS_PER_SECOND if self.is_running else 1
        self.go(self.replay.position + direction * stride)

    def toggle(self) -> None:
        if self.replay.position == self.replay.length:
            self.go(0)
        self.is_running = not self.is_running

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def cycle_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _reading(self, steps: int) -> str:
        minutes, seconds = divmod(steps // TICKS_PER_SECOND, 60)
        return f"{minutes}:{seconds:02}" if self._real_time else str(steps)
