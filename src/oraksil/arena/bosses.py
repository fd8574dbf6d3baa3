"""A league's bosses: our five skills, which each entrant challenges one after another."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, islice
from typing import NamedTuple

from oraksil import registry
from oraksil.arena.plan import Fixture, Plan, boss_number
from oraksil.arena.played import Played, points
from oraksil.arena.schedule import in_every_seat
from oraksil.core.bot import SKILLS
from oraksil.core.message import Message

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
    """Of one challenge. `--games` has no say, since in a few games luck would pass a boss."""
    return _MOST_GAMES - _MOST_GAMES % _games_at_a_time(plan)


def _games_at_a_time(plan: Plan) -> int:
    """Whole turns of the seats, so that the entrant has had every seat as often."""
    return plan.seat_count * max(1, _GAMES_AT_A_TIME // plan.seat_count)


def title_of(game: str, skill: int) -> Message:
    """A game's only boss has no number."""
    is_only = len(skills_of(game)) == 1
    return Message("league.boss.only") if is_only else Message("league.boss.numbered", skill=skill)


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
    won, games, step, most = Fraction(), 0, _games_at_a_time(plan), most_games(plan)
    contests = _contests(plan, entrant, boss_number(skill))
    while games < most and abs(won - games / 2) < _CLEAR_LEAD:
        batch = list(islice(contests, step))
        if missing := [each for contest in batch for each in contest if each not in played]:
            return Challenge(skill, float(won), games, None, missing)
        won += sum(_points([played[each] for each in contest], entrant) for contest in batch)
        games += step
    return Challenge(skill, float(won), games, won > games / 2)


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


def _points(contest: Sequence[Played], entrant: int) -> Fraction:
    """A table of four gives sixths, which as floats could add up to just over a half."""
    seats = [
        each for game in contest for each in zip(game.fixture.entrants, game.outcomes, strict=True)
    ]
    own = dict(seats)[entrant]
    won = [points(own, outcome) for number, outcome in seats if number != entrant]
    return Fraction(sum(won)) / len(won)
