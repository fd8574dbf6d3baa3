"""The entry check: short games against `random`, before an entrant may meet anyone else."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from oraksil.arena.entrants import can_play_at_random
from oraksil.arena.plan import RANDOM, Fixture, Plan
from oraksil.arena.played import Played


def rounds(plan: Plan) -> int:
    """One from each seat, and two in a game for one."""
    return max(2, plan.seat_count)


def fixtures(plan: Plan, entrants: Iterable[int], round_number: int) -> list[Fixture]:
    """Their seeds are below the tournament's own, so that a trial shows nothing of its games."""
    seed, found = plan.seed - 1 - round_number, []
    has_partner = can_play_at_random(plan.match(seed))
    for number in entrants:
        table = [RANDOM if has_partner else number] * plan.seat_count
        table[-round_number] = number
        found.append(Fixture(seed, tuple(table), "trial"))
    return found


def rejections(games: Iterable[Played]) -> dict[int, Played]:
    """For each entrant that has failed the check, the game in which it did."""
    trials = (game for game in games if game.fixture.purpose == "trial")
    return {n: game for game in trials for n in game.fixture.entrants if game.forfeit_of(n)}


def seconds_a_seat(games: Sequence[Played], entrants: Iterable[int]) -> float:
    """How long one of these entrants takes over one game, on average."""

    def of(number: int) -> float:
        timed = [
            game.seconds[game.fixture.entrants.index(number)]
            for game in games
            if game.fixture.purpose == "trial" and number in game.fixture.entrants
        ]
        return fmean(timed or [0])

    return fmean([*map(of, entrants)] or [0])
