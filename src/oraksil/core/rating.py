"""Ratings, by openskill, on a scale where 400 points are odds of ten to one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.game import Game


class Rating(NamedTuple):
    value: float = 1000
    """A newcomer starts beside skill 2, unless the game has a ladder: see `of_newcomer`."""
    doubt: float = 250
    """The more there is, the further one match moves the value."""


_COMPUTERS_DOUBT = 20
_FORM = 400 / math.log(10) / math.sqrt(2)
"""How much a player's strength varies from match to match, which is what sets the scale."""
_DRIFT = 10
"""The doubt that each match adds, since people get better."""


def of_computer(value: int) -> Rating:
    return Rating(value, _COMPUTERS_DOUBT)


def of_newcomer(game: Game) -> Rating:
    """Beside the opponent whom they are offered, so that a loss never brings a harder one."""
    gentle = game.ladder.nearest(None)
    return Rating(gentle.rating) if gentle else Rating()


def before_first(game: Game, first: float) -> float:
    """Where a player started, given their rating after their first match.

    The start is not stored. But the two that it can be are further apart than twice the most that
    one match moves a rating.
    """
    starts = of_newcomer(game).value, game.former_first_rating
    return min(filter(None, starts), key=lambda start: abs(start - first))


def after_match(ratings: Sequence[Rating], payoffs: Sequence[int]) -> list[Rating]:
    """
    >>> [round(each.value) for each in after_match([Rating(), Rating()], [0, 0])]
    [1000, 1000]
    """
    from openskill.models import BradleyTerryFull  # It takes longer to load than a game.

    model = BradleyTerryFull(*Rating(), beta=_FORM, tau=_DRIFT)
    sides = [[model.rating(*each)] for each in ratings]
    ranks = [float(sum(other > payoff for other in payoffs)) for payoff in payoffs]
    return [Rating(each.mu, each.sigma) for [each] in model.rate(sides, ranks)]


def nearest_skill(skill_ratings: Sequence[int], value: float) -> int:
    """
    >>> nearest_skill((700, 1000, 1300, 1400, 1450), 1200)
    3
    """
    from oraksil.core.bot import SKILLS

    return min(SKILLS, key=lambda skill: abs(skill_ratings[skill - 1] - value))
