"""A league's bosses: our five skills, which each entrant challenges one after another."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

from oraksil import registry
from oraksil.arena.plan import Fixture, Plan, boss_number
from oraksil.arena.played import Played, points
from oraksil.arena.schedule import in_every_seat
from oraksil.core.bot import SKILLS

_MOST_GAMES, _GAMES_AT_A_TIME = 20, 4
_CLEAR_LEAD = 3
"""In points above or below half. After such a lead, the other games are not played."""
_SEEDS_FROM = 1_000_000
"""Above the tournament's own seed."""


class Challenge(NamedTuple):
    skill: int
    points: float
    games: int
    is_passed: bool | None
    """None while it is undecided."""
    to_play: Sequence[Fixture] = ()


def skills_of(game: str) -> Sequence[int]:
    """A game whose bot has no skills has one boss, and one without a bot has none."""
    if not registry.has_part(game, "bot"):
        return ()
    has_skills = any(option.name == "skill" for option in registry.load(game).options)
    return SKILLS if has_skills else SKILLS[-1:]


def most_games(plan: Plan) -> int:
    """Of one challenge."""
    return min(_MOST_GAMES, 2 * plan.games_a_table)


def challenges(plan: Plan, entrant: int, played: Mapping[Fixture, Played]) -> list[Challenge]:
    """Those of one round, from its first boss to the first that it has not passed."""
    found = []
    for skill in skills_of(plan.game) if entrant in plan.bosses else ():
        if skill >= plan.bosses[entrant]:
            found.append(_challenge(plan, entrant, skill, played))
            if not found[-1].is_passed:
                break
    return found


def _challenge(plan: Plan, entrant: int, skill: int, played: Mapping[Fixture, Played]) -> Challenge:
    """It is passed with more than half of the points."""
    seats, won = plan.seat_count, list[float]()
    step = seats * max(1, _GAMES_AT_A_TIME // seats)  # Only so has it had every seat as often.
    contests = _contests(plan, entrant, boss_number(skill))
    while len(won) < most_games(plan):
        batch = list(islice(contests, step))
        if missing := [each for contest in batch for each in contest if each not in played]:
            return Challenge(skill, sum(won), len(won), None, missing)
        won += (_points([played[each] for each in contest], entrant) for contest in batch)
        if abs(sum(won) - len(won) / 2) >= _CLEAR_LEAD:
            break
    return Challenge(skill, sum(won), len(won), sum(won) > len(won) / 2)


def _contests(plan: Plan, entrant: int, boss: int) -> Iterator[list[Fixture]]:
    """The boss has all the other seats. In a game for one, each plays the seed alone."""
    seats = plan.seat_count
    for seed in count(plan.seed + _SEEDS_FROM):
        if seats == 1:
            yield [Fixture(seed, (number,), "boss") for number in (entrant, boss)]
        else:
            yield from (
                [each] for each in in_every_seat([entrant, *[boss] * (seats - 1)], seed, "boss")
            )


def _points(contest: Sequence[Played], entrant: int) -> float:
    seats = [
        each for game in contest for each in zip(game.fixture.entrants, game.outcomes, strict=True)
    ]
    own = dict(seats)[entrant]
    return fmean(points(own, outcome) for number, outcome in seats if number != entrant)
