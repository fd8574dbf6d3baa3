"""Guesses which keys are held, in a terminal that tells of no releases.

Such a terminal sends a held key once, then after a delay over and over, and falls silent about it
for good as soon as another key goes down. Times are in ticks.
"""

from collections.abc import Collection
from typing import NamedTuple

from oraksil.games.invaders.screens.controls import Button

GAP = 8
"""Repeats come at least this often."""
DELAY = 42
"""The first repeat comes no later than this."""
COAST_EVERY = 4
STEERING = (Button.LEFT, Button.RIGHT)

Held = tuple[Button, int]
"""A button, and its seat."""


class _Hold(NamedTuple):
    struck: int
    is_repeating: bool = False
    until: float = 0
    """How long it lasts without repeats, once another key has silenced it."""


class Holds:
    def __init__(self, triggers: Collection[Button]) -> None:
        self._triggers = triggers
        self._holds: dict[Held, _Hold] = {}

    def strike(self, key: Held, now: int) -> None:
        earlier = self._holds.get(key)
        for other, hold in list(self._holds.items()):
            if other != key:
                self._silence(other, hold, key, now)
        self._holds[key] = _Hold(now, earlier is not None and now - earlier.struck <= GAP)

    def held(self, now: int, *, is_playing: bool) -> set[Held]:
        """Until a repeat tells a hold from a tap, a ship coasts: it neither stalls nor bolts."""
        self._holds = {
            key: hold
            for key, hold in self._holds.items()
            if now - hold.struck < GAP or (is_playing and _lasts(hold, now))
        }
        return {
            key
            for key, hold in self._holds.items()
            if now - hold.struck < GAP
            or now < hold.until
            or (key[0] in STEERING and now % COAST_EVERY == 0)
        }

    def _silence(self, key: Held, hold: _Hold, by: Held, now: int) -> None:
        (button, seat), (new_button, new_seat) = key, by
        is_overruled = new_button is Button.DOWN or (button in STEERING and new_button in STEERING)
        if is_overruled and seat == new_seat:
            del self._holds[key]
        elif button in self._triggers:
            # Fire that was surely held goes on for good; if not, while keys keep coming.
            self._holds[key] = hold._replace(
                until=float("inf") if hold.is_repeating else now + DELAY
            )
        elif button in STEERING and hold.is_repeating and not hold.until:
            self._holds[key] = hold._replace(until=now + DELAY)


def _lasts(hold: _Hold, now: int) -> bool:
    return now < max(hold.struck + (GAP if hold.is_repeating else DELAY), hold.until)
