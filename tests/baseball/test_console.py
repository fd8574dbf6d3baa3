import pytest

from oraksil.games.baseball.rules import solo_result
from oraksil.storage.store import Store
from oraksil.storage.tables import records


@pytest.mark.parametrize("language", ["ko", "en"])
def test_only_a_first_try_is_congratulated(oraksil, language):
    arguments = "baseball", "--secret", "107", "--lang", language
    assert "Congratulations!" in oraksil(*arguments, typed=["abc", "107"]).out
    assert "Congratulations!" not in oraksil(*arguments, typed=["123", "107"]).out


def test_the_next_round_keeps_the_difficulty_and_draws_a_secret(oraksil):
    out = oraksil("baseball", "--secret", "1234", "--seed", "1", typed=["1234", "cheat", "q"]).out
    assert out.count("Hard (4 digits) | try 1 | q to leave") == 3
    assert "The secret is " in out
    assert "The secret is 1234" not in out


def test_korean_input_and_full_width_digits(oraksil):
    run = oraksil("baseball", "--secret", "421", typed=["１２８", "ㅂ", "421"])
    assert "1 strike 1 ball" in run.out
    assert "3 strikes" not in run.out


def test_the_records_menu_says_when_it_is_empty(oraksil):
    assert "No records yet." in oraksil(typed=["1", "2", "1"]).out


def test_a_ranking_has_the_fewest_tries_first_and_the_earlier_on_a_tie(oraksil, home):
    database = Store(home).database
    day = 86_400
    for digits, tries, assisted, when in [
        (3, 7, False, 10 * day),
        (3, 4, False, 400 * day),
        (3, 1, True, 800 * day),
        (4, 2, False, 1200 * day),
        (3, 4, False, 1600 * day),
    ]:
        result, how = solo_result(digits, tries), {"assisted": assisted, "played_at": when}
        database.write(
            lambda db, result=result, how=how: records.add(db, "baseball", result, **how)
        )
    database.close()
    out = oraksil(typed=["1", "2", "2", "1"]).out
    rows = [line.split()[:3] for line in out.splitlines() if "197" in line]
    assert [(rank, tries, date[:4]) for rank, tries, date in rows] == [
        ("1", "4", "1971"),
        ("2", "4", "1974"),
        ("3", "7", "1970"),
    ]
