"""Adding up a tournament's games."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import NormalDist

from oraksil.arena import trials
from oraksil.arena.plan import Plan
from oraksil.arena.played import UNENDED, Played, points

Contest = dict[int, float | None]
"""The outcomes of entrants that met."""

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
    failed_trial: Played | None = None
    """If it did not pass the entry check."""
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
        paid = [game.outcomes[game.fixture.entrants.index(self.number)] for game in self.played]
        ended = [payoff for payoff in paid if payoff is not None and payoff != UNENDED]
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
    """Best first, and the rejected last. The order in which the games ended changes nothing."""
    rejected = trials.rejections(games)
    table = [
        Standing(number, entrant.name, failed_trial=rejected.get(number))
        for number, entrant in enumerate(plan.entrants)
    ]
    for game in games:
        for number in game.fixture.entrants if game.fixture.purpose == "table" else ():
            table[number].played.append(game)
    for _, contest in contests(games):
        for number, outcome in contest.items():
            rivals = {other: theirs for other, theirs in contest.items() if other != number}
            own, least = table[number], points_in(contest, number)
            own.wins += least == 1
            own.draws += least == 0.5
            own.losses += least == 0
            own.forfeits += outcome is None
            own.walkovers += least == 1 and set(rivals.values()) == {None}
            for other, theirs in rivals.items():
                own.points_against[other].append(points(outcome, theirs))
    return sorted(table, key=_merit)


def rank_of(own: Standing, table: Sequence[Standing]) -> int:
    """Entrants with equal results share a rank."""
    return 1 + sum(_merit(other) < _merit(own) for other in table)


def best_games(table: Sequence[Standing], games: Sequence[Played]) -> list[Played]:
    """Those that were played out, with the games between the best entrants first."""
    places = {own.number: place for place, own in enumerate(table)}

    def dullness(game: Played) -> tuple[float, ...]:
        is_level = len(game.marks) > 1 and len(set(game.marks)) == 1
        return sum(places[each] for each in game.fixture.entrants), is_level, -max(game.marks)

    whole = (g for g in games if not (any(g.forfeits) or UNENDED in g.marks))
    return sorted((game for game in whole if game.fixture.purpose == "table"), key=dullness)


def _merit(own: Standing) -> tuple[float, ...]:
    return bool(own.failed_trial), -own.score, -own.wins, own.forfeits


def points_in(contest: Contest, number: int) -> float:
    """Only the top score wins, and sharing it is a draw."""
    return min(points(contest[number], theirs) for n, theirs in contest.items() if n != number)


def contests(games: Sequence[Played]) -> Iterator[tuple[int, Contest]]:
    """Each with its seed. Those who play alone meet in pairs, by seed."""
    alone: defaultdict[int, Contest] = defaultdict(dict)
    for game in games:
        if game.fixture.purpose == "table":
            contest = dict(zip(game.fixture.entrants, game.outcomes, strict=True))
            if len(contest) > 1:
                yield game.fixture.seed, contest
            else:
                alone[game.fixture.seed] |= contest
    for seed, everyone in alone.items():
        yield from ((seed, dict(pair)) for pair in combinations(everyone.items(), 2))
