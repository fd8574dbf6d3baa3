"""Sampled schedules, the time budget, and how sure a ranking is. No bot runs: games are made up."""

from collections import Counter
from itertools import combinations, islice
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil.arena import bosses, schedule, tournament
from oraksil.arena.certainty import certainty_of
from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Plan, boss_number
from oraksil.arena.played import Played
from oraksil.arena.standings import standings
from oraksil.core.progress import no_progress
from oraksil.core.rng import Rng


def plan_for(count, seats=2, **more):
    entrants = [read_entrant("run:bot")._replace(name=str(n)) for n in range(count)]
    game, typed = ("baseball", {}) if seats == 1 else ("bridge", {"players": str(seats)})
    return Plan(game, typed, entrants, None, 1, 2)._replace(**more)


class MadeUpReferees:
    """Each seat takes a second on a clock of their own, and scores its strength and some luck."""

    count = 1

    def __init__(self, monkeypatch, strength, luck=0):
        self.now, self._strength, self._luck = 0, strength, luck
        monkeypatch.setattr(tournament, "time", SimpleNamespace(monotonic=lambda: self.now))

    def play(self, fixtures, until):
        for each in fixtures:
            self.now += (seats := len(each.entrants))
            if self.now > until:
                return
            rng = Rng(each.seed, *each.entrants)
            marks = [self._strength(n) + self._luck * rng.fraction() for n in each.entrants]
            yield Played(each, marks, [None] * seats, [1] * seats)

    def hold(self, plan, *earlier):
        held = tournament.Tournament(plan, *earlier)
        held.check_entries(self, no_progress, is_timed=True)
        held.challenge_bosses(self, no_progress)
        held.play_tables(self, no_progress)
        return held


@given(st.integers(4, 14), st.integers(2, 4), st.integers(1, 60))
def test_a_sample_is_balanced_wherever_it_stops(count, seats, tables):
    blocks = islice(schedule.sample(plan_for(count, seats), range(count)), tables)
    fixtures = [each for block in blocks for each in block]
    assert len(set(fixtures)) == len(fixtures) == seats * tables
    by_seat = [Counter(each.entrants[seat] for each in fixtures) for seat in range(seats)]
    assert all(each == by_seat[0] for each in by_seat)
    sat = [by_seat[0][number] for number in range(count)]
    assert max(sat) - min(sat) <= 1


def test_in_a_sample_of_twelve_everyone_meets_everyone_about_as_often():
    blocks = islice(schedule.sample(plan_for(12, 4), range(12)), 110)
    met = Counter(pair for block in blocks for pair in combinations(sorted(block[0].entrants), 2))
    assert len(met) == 66  # 110 tables have 660 meetings, which is ten for each pair.
    assert 8 <= min(met.values()) <= max(met.values()) <= 12


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_budget_is_used_and_kept_also_over_an_interruption(monkeypatch, seats):
    referees, plan = MadeUpReferees(monkeypatch, float), plan_for(12, seats, minutes=20)
    whole = referees.hold(plan)
    assert referees.now == pytest.approx(1200, abs=16)
    earlier, referees.now = whole.games[: len(whole.games) // 2], 0
    again = referees.hold(plan, earlier, seats * len(earlier))
    assert again.games == whole.games


def test_all_games_are_played_if_they_fit_and_the_estimate_is_their_time(monkeypatch):
    referees = MadeUpReferees(monkeypatch, float)
    held = referees.hold(plan_for(5, 3, games=6, minutes=60))
    assert (held.is_sample, held.size, held.expected_seconds) == (False, 60, 180)
    assert sum(game.fixture.purpose == "table" for game in held.games) == 60


def test_the_places_that_are_told_hold_the_true_ones_and_narrow_with_more_games(monkeypatch):
    referees, covered, widths = MadeUpReferees(monkeypatch, float, luck=12), [], Counter()
    for minutes, seed in [(minutes, 100 * seed) for minutes in (4, 40) for seed in range(10)]:
        held = referees.hold(plan := plan_for(6, minutes=minutes, seed=seed))
        found = certainty_of(standings(plan, held.games), held.games, is_solo=False)
        for number, (best, worst) in found.places.items():
            covered.append(best <= 6 - number <= worst)
            widths[minutes] += worst - best
    assert sum(covered) >= 0.95 * len(covered)
    assert widths[40] < widths[4] / 2


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_each_entrant_climbs_to_the_first_boss_that_it_does_not_beat(monkeypatch, seats):
    strengths = {0: 0, 1: 2.5, 2: 3, 3: 9} | {boss_number(skill): skill for skill in range(6)}
    plan = plan_for(4, seats, games=1, bosses={0: 1, 1: 1, 2: 1, 3: 4})
    games = {g.fixture: g for g in MadeUpReferees(monkeypatch, strengths.get).hold(plan).games}
    fought = [[(c.skill, c.is_passed) for c in bosses.challenges(plan, n, games)] for n in range(4)]
    to_third = [(1, True), (2, True), (3, False)]
    assert fought == [[(1, False)], to_third, to_third, [(4, True), (5, True)]]
    # The third is as strong as its boss, so no lead ends that challenge early.
    assert bosses.challenges(plan, 2, games)[-1].games == (18 if seats == 3 else 20)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_entry_check_tries_every_seat(monkeypatch, seats):
    games = MadeUpReferees(monkeypatch, float).hold(plan_for(4, seats)).games
    tried = [g.fixture.entrants for g in games if g.fixture.purpose == "trial"]
    assert sorted(table.index(0) for table in tried if 0 in table) == [*range(seats)]


def test_an_odd_game_does_not_always_favour_the_same_entrant():
    blocks = schedule.full(plan_for(9, games=1), range(9))
    assert Counter(block[0].entrants[0] for block in blocks) == dict.fromkeys(range(9), 4)
