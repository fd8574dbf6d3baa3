"""Adding up a tournament's games."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import NormalDist

from oraksil.arena.plan import Plan
from oraksil.arena.referee import UNENDED, Played

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Standing:
    number: int
    """Its place among the plan's entrants."""
    name: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    forfeits: int = 0
    walkovers: int = 0
    """Wins in which every rival forfeited."""
    played: list[Played] = field(default_factory=list)
    points_against: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """Its share of the points."""
        return (self.wins + self.draws / 2) / max(1, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """A solo game is compared with every rival's, but is only one piece of evidence."""
        return wilson(self.score, min(self.games, len(self.played)))

    @property
    def mean_payoff(self) -> float | None:
        """Of the games that it saw to their end."""
        paid = [g.marks[self.number] for g in self.played if self.number not in g.forfeits]
        ended = [payoff for payoff in paid if payoff != UNENDED]
        return sum(ended) / len(ended) if ended else None


def wilson(share: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up even for a clean sweep.

    >>> [round(end, 3) for end in wilson(0.8, 10)]
    [0.49, 0.943]
    """
    middle = share * count + _Z**2 / 2
    half = _Z * math.sqrt(share * (1 - share) * count + _Z**2 / 4)
    return max(0, (middle - half) / (count + _Z**2)), min(1, (middle + half) / (count + _Z**2))


def standings(plan: Plan, games: Sequence[Played]) -> list[Standing]:
    """Best first. The order in which the games ended changes nothing."""
    table = [Standing(number, entrant.name) for number, entrant in enumerate(plan.entrants)]
    for game in games:
        for number in game.fixture.entrants:
            table[number].played.append(game)
    for contest in _contests(games):
        for number, mark in contest.items():
            rivals = {other: theirs for other, theirs in contest.items() if other != number}
            points = {other: _points(mark, theirs) for other, theirs in rivals.items()}
            own, least = table[number], min(points.values())
            own.wins += least == 1
            own.draws += least == 0.5
            own.losses += least == 0
            own.forfeits += mark is None
            own.walkovers += least == 1 and set(rivals.values()) == {None}
            for other, won in points.items():
                own.points_against[other].append(won)
    return sorted(table, key=_merit)


def rank_of(own: Standing, table: Sequence[Standing]) -> int:
    """Entrants with equal results share a rank."""
    return 1 + sum(_merit(other) < _merit(own) for other in table)


def _merit(own: Standing) -> tuple[float, ...]:
    return -own.score, -own.wins, own.forfeits


def _points(mark: float | None, rivals: float | None) -> float:
    if mark is None:
        return 0
    return 1 if rivals is None or mark > rivals else 0.5 if mark == rivals else 0


def _contests(games: Sequence[Played]) -> Iterator[dict[int, float | None]]:
    """The marks of those who met, with None for a forfeit. Solo games meet in pairs, by seed."""
    alone: defaultdict[int, dict[int, float | None]] = defaultdict(dict)
    for game in games:
        marks = {n: None if n in game.forfeits else mark for n, mark in game.marks.items()}
        if len(marks) > 1:
            yield marks
        else:
            alone[game.fixture.seed] |= marks
    for marks in alone.values():
        yield from map(dict, combinations(marks.items(), 2))
