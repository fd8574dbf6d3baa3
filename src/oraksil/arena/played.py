"""What comes back from one game."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from oraksil.arena.plan import Fixture
from oraksil.core.match import MatchLog
from oraksil.core.seating import Seating

UNENDED = -math.inf
"""The mark of each entrant that was still playing when a game had to be stopped."""


class Forfeit(NamedTuple):
    kind: str
    """The last word of its cause's key, such as `slow`."""
    cause: Mapping[str, str]
    """In each language. A league stores it for longer than a message's key may last."""
    last_lines: Sequence[str]
    view: Mapping[str, Any] | None
    """The one that it failed to answer. None if it failed to load."""


class Played(NamedTuple):
    """`marks`, `forfeits` and `seconds` go by seat, as the fixture's entrants do."""

    fixture: Fixture
    marks: Sequence[float]
    """The payoffs."""
    forfeits: Sequence[Forfeit | None]
    seconds: Sequence[float]
    """How long each took. In a trial, how long it would take over a whole game."""
    log: MatchLog | None = None
    """None for a game that was read from a league. The library has it."""
    seating: Seating = ()
    match_id: int | None = None
    """Its number in the library, once it is stored."""

    def forfeit_of(self, entrant: int) -> Forfeit | None:
        seats = zip(self.fixture.entrants, self.forfeits, strict=True)
        return next((forfeit for number, forfeit in seats if number == entrant and forfeit), None)

    @property
    def outcomes(self) -> list[float | None]:
        """The marks, with None for a forfeit."""
        seats = zip(self.marks, self.forfeits, strict=True)
        return [None if forfeit else mark for mark, forfeit in seats]


def points(own: float | None, rivals: float | None) -> float:
    """For one of two `outcomes`."""
    if own is None:
        return 0
    return 1 if rivals is None or own > rivals else 0.5 if own == rivals else 0
