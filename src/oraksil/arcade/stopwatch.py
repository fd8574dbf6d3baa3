"""How long the player to move has been thinking."""

import time
from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.now = now
        self._earlier = 0.0
        self._since: float | None = self.now()

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return round(1000 * self._seconds())

    def run(self, goes: bool) -> None:
        """Pause it, or let it go on."""
        self._earlier, self._since = self._seconds(), self.now() if goes else None

    def reset(self, milliseconds: int = 0) -> None:
        self._earlier = milliseconds / 1000
        self._since = self.now() if self.is_running else None

    def _seconds(self) -> float:
        return self._earlier + (0 if self._since is None else self.now() - self._since)
