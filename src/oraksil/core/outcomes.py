"""What a finished match comes to for one of its seats."""

from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.game import Game
from oraksil.core.rules import Result
from oraksil.core.seating import Seating, Sitting


class Outcome(NamedTuple):
    won: bool
    drawn: bool
    lost: bool


def rivals_of(game: Game, seating: Seating, own: Sitting) -> list[Sitting]:
    """The players of a real-time game are a team."""
    return [] if game.real_time else [each for each in seating if each.seat != own.seat]


def outcome_of(own: Sitting, rivals: Sequence[Sitting]) -> Outcome:
    """A first place that only some share is a win."""
    paid, others = own.payoff or 0, [each.payoff or 0 for each in rivals]
    has_lost, is_drawn = paid < max(others), {paid} == set(others)
    return Outcome(not (has_lost or is_drawn), is_drawn, has_lost)


def own_result(game: Game, result: Result, seating: Seating, own: Sitting) -> Result:
    """One person's share of a match's result, which is that of whoever did best."""
    if not (rivals := rivals_of(game, seating, own)):
        return result
    score = result.score if game.ranking.wins_only else own.payoff or 0
    if score < 0:  # They have resigned, which leaves them no score.
        score, result = 0, result._replace(details={**result.details, "unranked": True})
    return result._replace(score=score, won=outcome_of(own, rivals).won)
