"""All that is stored of a party, and the standings that follow from it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, field

from oraksil.arcade.party.playlist import Plan
from oraksil.contests import swiss
from oraksil.contests.points import places_of


class Result(Struct):
    id: int
    place: int
    points: int
    played: bool
    words: dict[str, Any]
    """A Message, as JSON."""
    seconds: float | None = None
    """The time that it took, where that breaks ties."""
    is_solve: bool = False


class Seated(Struct):
    """One table of a round."""

    room: str
    members: list[int]
    """In the order of their seats."""
    match_id: int | None = None


class PlayedRound(Struct):
    seed: int
    options: dict[str, Any]
    is_double: bool
    members: list[int]
    """Those who were in the party when it began, present or not."""
    tables: list[Seated] = field(default_factory=list)
    boards: list[swiss.Board] = field(default_factory=list)
    """Only in `pairs`. They have their scores once the round has its results."""
    is_closing: bool = False
    """It takes no more actions. After a crash, the server finishes closing it."""
    results: list[Result] | None = None


class PartyRecord(Struct):
    """Members are named by their ids. Who they are is in `storage.tables.parties`."""

    plans: list[Plan]
    """Every round, played or to come."""
    rounds: list[PlayedRound] = field(default_factory=list)
    revision: int = 0
    is_locked: bool = False
    is_automatic: bool = False

    @property
    def running(self) -> PlayedRound | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].results is None else None

    @property
    def phase(self) -> Literal["lobby", "round", "standings", "podium"]:
        if not self.rounds:
            return "lobby"
        if self.running:
            return "round"
        return "standings" if len(self.rounds) < len(self.plans) else "podium"

    @property
    def ended_rounds(self) -> list[PlayedRound]:
        return [each for each in self.rounds if each.results is not None]

    @property
    def boards(self) -> list[swiss.Board]:
        """All of a party's `pairs` are one Swiss tournament."""
        return [board for each in self.ended_rounds for board in each.boards]


def standings_after(
    rounds: Sequence[PlayedRound], members: Sequence[int]
) -> dict[int, tuple[int, int]]:
    """Each member's place and points, best first."""
    points: Counter[int] = Counter()
    for each in rounds:
        points.update({result.id: result.points for result in each.results or ()})
    places = places_of({member: (points[member],) for member in members})
    return {each: (places[each], points[each]) for each in sorted(members, key=places.__getitem__)}
