"""A player's page says "Improving" only when the change is beyond the noise."""

from contextlib import closing
from random import Random

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.practice import unreviewed
from oraksil.core import trend
from oraksil.storage.store import Store
from oraksil.storage.tables import grades
from oraksil.text.translator import Translator
from tests.support import begin


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        arcade.name_company(["Kim"])
        yield arcade


def play(arcade, wasted=0, *, is_helped=False):
    """A first guess, then the same again so many times, and then the secret."""
    room = arcade.host(begin("baseball", digits=3))
    peek = room.match.branch()
    peek.act("resign")
    secret = peek.view()["secret"]
    wrong = next(guess for guess in ("123", "124") if guess != secret)
    if is_helped:
        room.forfeit_rank()
    for guess in [*[wrong] * (1 + wasted), secret]:
        room.act(guess)


def stored_grades(arcade):
    return arcade.store.database.read(
        lambda db: grades.latest(db, arcade.company[0].id, "baseball", 60)
    )


@pytest.mark.parametrize(("gain", "least", "most"), [(0, 0, 4), (30, 190, 200)])
def test_of_200_players_those_who_gain_are_told_and_the_others_are_not(gain, least, most):
    rng = Random(gain)
    careers = [[rng.gauss(50 + gain * game / 60, 12) for game in range(60)] for _ in range(200)]
    assert least <= sum(map(trend.grades_are_rising, careers)) <= most


@pytest.mark.parametrize("values", [[], [70] * 30, [*range(9)], [*range(90, 30, -2)]])
def test_few_flat_or_falling_grades_are_no_improvement(values):
    assert not trend.grades_are_rising(values)


def test_a_rating_that_only_catches_up_is_no_improvement():
    climb = [(1000 + 40 * number, True) for number in range(20)]
    level = [(1800, number % 2 == 0) for number in range(100)]
    better = [(2100, number % 2 == 0) for number in range(100)]
    assert not trend.solving_is_rising(climb + level)
    assert not trend.solving_is_rising(climb + better + level)
    assert not trend.solving_is_rising([(1000, True)] * 100)
    assert trend.solving_is_rising(climb + level + better)


def test_quick_games_are_graded_unasked_unless_they_had_help(arcade, oraksil, monkeypatch):
    monkeypatch.setattr(unreviewed, "_SECONDS_FOR_GRADING", float("inf"))
    for _ in range(6):
        play(arcade, wasted=3)
    play(arcade, is_helped=True)
    assert "Too early to tell" in oraksil("players", "Kim").out
    assert len(stored_grades(arcade)) == 6
    for _ in range(6):
        play(arcade)
    assert "Skill grade, out of 100: Improving" in oraksil("players", "Kim").out


def test_only_the_latest_judges_grades_are_compared(arcade):
    for match_id, judge in enumerate(("stockfish", "computer", "computer"), 1):
        play(arcade)
        row = match_id, "1", arcade.company[0].id, "2026-12-31", judge, 10 * match_id
        arcade.store.database.write(lambda db, row=row: grades.add(db, *row))
    assert stored_grades(arcade) == [20, 30]
