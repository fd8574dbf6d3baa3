"""How sure a ranking is: how much it changes when the same games are drawn again at random."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from oraksil.arena.played import Played
from oraksil.arena.standings import Standing, contests, points_in

_DRAWS = 1000


class Certainty(NamedTuple):
    places: Mapping[int, tuple[int, int]]
    """For each entrant, the best and the worst place of 95% of the draws."""
    leader: float
    """The share of the draws in which the leader stays first."""


def certainty_of(
    table: Sequence[Standing], games: Sequence[Played], *, is_solo: bool
) -> Certainty | None:
    """This is the Bayesian bootstrap. None if fewer than two have played.

    One table's games on one seed share their luck, so they are drawn together. Everyone is also
    given a win and a loss, or a handful of games with the same result would seem to prove it.
    """
    columns = {own.number: column for column, own in enumerate(o for o in table if o.games)}
    if (count := len(columns)) < 2:
        return None
    blocks: dict[object, np.ndarray] = defaultdict(lambda: np.zeros((2, count)))
    for seed, contest in contests(sorted(games, key=lambda game: game.fixture)):
        block = blocks[seed if is_solo else (seed, frozenset(contest))]
        for number in contest:
            block[:, columns[number]] += points_in(contest, number), 1
    rng, totals = np.random.default_rng(0), np.array(list(blocks.values()))
    won, played = np.einsum("db,bkc->kdc", rng.exponential(size=(_DRAWS, len(totals))), totals)
    win, loss = rng.exponential(size=(2, _DRAWS, count))
    places = (-(won + win) / (played + win + loss)).argsort().argsort() + 1
    best, worst = np.quantile(places, [0.025, 0.975], axis=0, method="nearest").tolist()
    ranges = {number: (best[column], worst[column]) for number, column in columns.items()}
    return Certainty(ranges, float(np.mean(places[:, 0] == 1)))
