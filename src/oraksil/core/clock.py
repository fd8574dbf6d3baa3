"""A game's clock. Rules never look at the time: each action says how long it took.

`e2e4 @4200` took 4.2 seconds. `wait @4200` is time that passed with no play, as when a player
leaves in mid-thought, or runs out of time.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

WAIT = "wait"
_TIMED = re.compile(r"(.*) @([0-9]{1,12})", re.DOTALL)


class Clock(NamedTuple):
    left: Mapping[str, int]
    """For each seat, in milliseconds."""
    running: str | None = None
    """The seat whose time is running down."""

    def less(self, spent: int) -> "Clock":
        """
        >>> Clock({"1": 900, "2": 900}, running="2").less(1000).left
        {'1': 900, '2': 0}
        """
        if self.running is None:
            return self
        return self._replace(
            left={**self.left, self.running: max(0, self.left[self.running] - spent)}
        )

    @property
    def has_run_out(self) -> bool:
        return self.running is not None and not self.left[self.running]

    @property
    def seconds(self) -> dict[str, float]:
        return {seat: left / 1000 for seat, left in self.left.items()}


def timed(action: str, spent: int) -> str:
    return f"{action} @{spent}"


def untimed(action: str) -> tuple[str, int]:
    """
    >>> untimed("draw e2e4 @4200"), untimed("e2e4")
    (('draw e2e4', 4200), ('e2e4', 0))
    """
    found = _TIMED.fullmatch(action)
    return (found[1], int(found[2])) if found else (action, 0)


def reading(seconds: float) -> str:
    """
    >>> reading(3725), reading(299.9), reading(9.46)
    ('1:02:05', '4:59', '0:09.4')
    """
    minutes, tenths = divmod(int(seconds * 10), 600)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
    return f"{minutes}:{tenths // 10:02}" + f".{tenths % 10}" * (seconds < 10)
