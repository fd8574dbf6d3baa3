"""How long work tells of its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told how much of some long work is done, from 0 to 1."""


def no_progress(_share: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For one step of some longer work, which fills the bar from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))
