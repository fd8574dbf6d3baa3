"""Which of a tournament's games are worth showing."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from oraksil.arena.played import Played, points
from oraksil.arena.results import Results
from oraksil.arena.standings import Standing, best_games, contests

_FEATURED = 2


def featured(results: Results) -> list[Played]:
    return best_games(results.standings, results.games)[:_FEATURED]


def losses_and_wins(results: Results, own: Standing) -> tuple[list[Played], list[Played]]:
    """The heaviest loss and the clearest win come first. Forfeits are in neither list.

    Someone who plays alone has lost a game if most rivals did better on its seed.
    """
    by_seed = defaultdict[int, list[float | None]](list)
    for seed, contest in contests(results.games) if results.is_solo else ():
        if own.number in contest:
            by_seed[seed] += (mark for number, mark in contest.items() if number != own.number)

    def shares(game: Played) -> list[float]:
        outcomes = dict(zip(game.fixture.entrants, game.outcomes, strict=True))
        mark = outcomes.pop(own.number)
        return [points(mark, each) for each in outcomes.values() or by_seed[game.fixture.seed]]

    judged = [(shares(game), game) for game in own.played if not game.forfeit_of(own.number)]
    judged = sorted((each for each in judged if each[0]), key=lambda each: fmean(each[0]))
    verdict: Callable[[list[float]], float] = fmean if results.is_solo else min
    losses = [game for won, game in judged if verdict(won) < 0.5]
    return losses, [g for won, g in judged[::-1] if verdict(won) > 0.5 and not any(g.forfeits)]
