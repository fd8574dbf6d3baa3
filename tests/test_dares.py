"""Dares, and a day that changes under an open menu, in the console and the window."""

import sqlite3
from contextlib import closing

import pytest

from oraksil.arcade.daily import dare_results, dares, today
from oraksil.console.io import Console
from oraksil.console.today import today_menu
from oraksil.core.occasion import Occasion
from oraksil.text.translator import Translator
from oraksil.window.screens.today import Today
from tests.support import begin, english
from tests.test_daily import arcade, clock, solve  # noqa: F401

# ruff: noqa: F811


def guesses(match, tries):
    """So many, of which the last is the secret."""
    peek = match.branch()
    peek.act("cheat")
    secret = peek.view()["secret"]
    return [*[each for each in ("123", "456", "789", "135") if each != secret][: tries - 1], secret]


@pytest.fixture
def dare(arcade):
    """Kim's match 1, won in three tries: its code, and the match."""
    arcade.name_company(["Kim"])
    own = arcade.host(begin("baseball", digits=3))
    for guess in guesses(own.match, 3):
        own.act(guess)
    code = dares.code_of(own.match.log(), own.seating)
    return code, dares.match_of(code)


def test_both_see_both_results_and_only_a_first_try_counts(oraksil, dare):
    code, match = dare
    assert oraksil("challenge", 1)[1:] == (f"{code}\n", "Nobody has finished it here yet.\n")
    first, *rest = guesses(match, 4)
    left = oraksil("challenge", code, "--name", "Lee", typed=[first]).out
    assert "Kim dares you to beat 3 tries." in left
    ended = oraksil("challenge", code, typed=rest).out
    assert "goes on where you left it" in ended
    assert "You: 4 tries. Kim: 3 tries. They did better." in ended

    again = oraksil("challenge", code, typed=guesses(match, 1)).out
    assert "Practice: 1 try." in again
    assert again.count("You: 4 tries. Kim: 3 tries.") == 2  # Before it, and after.
    assert "You did better" not in again

    oraksil("challenge", code, "--name", "Park", typed=guesses(match, 2))
    own = oraksil("challenge", code, "--name", "Kim", typed=guesses(match, 1)).out
    assert "Practice at your own dare: 1 try." in own
    answers = [
        "You: 3 tries. Park: 2 tries. They did better.",
        "You: 3 tries. Lee: 4 tries. You did better!",
    ]
    told = oraksil("challenge", 1)
    assert (told.out, told.err.splitlines()) == (f"{code}\n", answers)
    assert all(answer in oraksil("daily").out for answer in answers)
    assert "Park" not in oraksil("daily", "--name", "Lee").out


def test_a_friend_on_another_installation_gets_a_line_to_send_back(oraksil):
    code = dares._write("baseball", 0, 7, 6)
    said = oraksil("challenge", code, typed=guesses(dares.match_of(code), 2)).out
    assert "Your friend dares you to beat 6 tries." in said
    assert "My first try: 2 tries. Yours: 6 tries." in said


def test_a_made_up_code_names_nobody(arcade, dare):
    unfinished = arcade.host(begin("baseball", digits=3))
    unfinished.act(guesses(unfinished.match, 2)[0])
    for seed, score in ((dare[1].seed, 2), (unfinished.match.seed, 1), (unfinished.match.seed, 0)):
        made_up = dares.match_of(dares._write("baseball", 0, seed, score))
        assert today.dare_standing(arcade, made_up).sender is None


def test_finding_answers_takes_no_more_steps_in_a_large_library(oraksil, home, dare):
    def steps(player):
        counted = []
        db.set_progress_handler(lambda: counted.append(1), 100)
        assert len(dare_results.answered(db, player, 3)) == (player is not None)
        return len(counted)

    def add_older_matches(first, last):
        db.executescript(f"""
            WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {last})
            INSERT INTO matches (id, game, options, seed, assisted, over, action_count, revision)
            SELECT -i, 'baseball', '{{}}', i, 0, 1, 1, '' FROM n;
            INSERT INTO seats (match_id, number, seat, kind, payoff, player)
            SELECT id, 0, '1', 'person', -1, {kim} FROM matches WHERE id <= -{first};
            INSERT INTO records (id, game, category, score, won, assisted, details, match_id)
            SELECT id, game, '', 1, 1, 0, '{{}}', id FROM matches WHERE id <= -{first};
        """)

    oraksil("challenge", dare[0], "--name", "Lee", typed=guesses(dare[1], 1))
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        [(kim,)] = db.execute("SELECT id FROM players WHERE name = 'Kim'")
        add_older_matches(1, 400)
        few = steps(kim) + steps(None)
        add_older_matches(401, 10_000)
        assert steps(kim) + steps(None) < 2 * few


@pytest.mark.parametrize("has_played", [False, True])
def test_the_consoles_menu_starts_the_new_day_after_midnight(
    oraksil, arcade, clock, monkeypatch, has_played
):
    def choose(_console, _title, _entries):
        clock("2026-12-26 00:01")
        return None if played else 0

    if has_played:
        solve(oraksil, "2026-12-25")
    played = []
    monkeypatch.setattr(Console, "choose", choose)
    today_menu(Console(arcade.text), arcade, played.append)
    assert [(live.match.occasion.daily, live.is_ranked) for live in played] == [
        ("2026-12-26", True)
    ]


@pytest.mark.parametrize(
    ("opened", "played", "is_ranked"),
    [
        (None, "2026-12-26", True),
        ("2026-12-25", "2026-12-26", True),
        ("2026-12-24",) * 2 + (False,),
    ],
)
def test_the_window_starts_the_new_day_unless_a_past_one_was_picked(
    window, clock, opened, played, is_ranked
):
    window.shell.push(Today(window.shell, opened))
    window.wait(0.1)
    clock("2026-12-26 00:01")
    window.click("baseball")
    live = window.scene.live
    assert (live.match.occasion.daily, live.is_ranked) == (played, is_ranked)


def test_only_help_is_called_assisted():
    day = Occasion(daily="2026-12-25")
    cases = (day, False), (day, True), (Occasion(to_beat=3), False), (Occasion(), False)
    marks = [english(each.unranked_mark(began_ranked=ranked)) for each, ranked in cases]
    assert marks == ["practice", "assisted", "not ranked", "assisted"]


def test_par_is_not_called_the_computer_in_korean(oraksil, arcade, clock):
    solve(oraksil, "2026-12-25")
    report, text = today.first_report(arcade, "baseball", "2026-12-25"), Translator("ko")
    for words in (text(report.beside_par), report.to_paste(text)):
        assert "기준" in words
        assert "컴퓨터" not in words


def test_a_second_try_at_the_day_is_called_practice(oraksil, clock):
    assert "practice" not in solve(oraksil, "2026-12-25").out
    assert "This was practice" in solve(oraksil, "2026-12-25").out
    listed = oraksil("saves").out
    assert ("practice" in listed, "assisted" in listed) == (True, False)


def test_a_dare_takes_no_help(oraksil, dare):
    code, match = dare
    first, secret = guesses(match, 2)
    typed = ["hint", "cheat", first, "undo", secret]
    played = oraksil("challenge", code, "--name", "Lee", typed=typed)
    assert (played.out + played.err).count("without hints or undo") == 3
    assert "You: 2 tries." in played.out
