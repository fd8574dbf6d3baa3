"""A duel in which the player enters their secret, and the rules answer for them."""

import json

import pytest

from oraksil.core.replay import Replay
from tests.baseball.test_duel import duel
from tests.support import begin, english, refusal_of


def answers(match):
    return [tuple(clue.values()) for clue in match.view()["duel"]["answers"]]


def test_the_rules_answer_each_guess_and_see_the_hit():
    match = duel("Secret 3 8 4", "123", "318", "124", "384")
    assert answers(match) == [("318", 1, 1), ("384", 3, 0)]
    assert match.view()["duel"]["winner"] == "computer"
    assert match.actions[0] == "secret 384"
    assert not begin("baseball", "secret 384", mode="duel").assisted


def test_it_answers_the_guess_that_is_waiting():
    match = duel("123", "318", "secret 384")
    assert (answers(match), match.view()["duel"]["phase"]) == ([("318", 1, 1)], "guess")


def test_neither_the_computer_nor_a_replay_sees_it():
    match = duel("secret 384", "123")
    assert "384" not in json.dumps([match.view_for(seat) for seat in (None, "2")])
    replay = Replay(match.game, match.log())
    assert "384" not in repr((replay.seek(1), replay.last_action))


@pytest.mark.parametrize(
    ("secret", "code"),
    [("", "not-digits"), ("38", "length"), ("038", "leading-zero"), ("338", "repeat")],
)
def test_it_must_be_a_valid_number(secret, code):
    assert refusal_of(duel(), f"secret {secret}").code == code


def test_it_cannot_be_changed_or_dodge_an_earlier_answer():
    assert refusal_of(duel("secret 384"), "secret 385").code == "phase"
    refusal = refusal_of(duel("123", "567", "nothing", "124", "384"), "secret 385")
    assert "inning 1" in english(refusal.message)


def test_it_corrects_answers_that_no_secret_fits():
    match = duel("123", "567", "nothing", "124", "765", "1s", "secret 715")
    assert answers(match) == [("567", 0, 2), ("765", 2, 0)]
    assert match.view()["duel"]["phase"] == "guess"


def test_it_lasts_through_a_resume(oraksil):
    oraksil("baseball", "--mode", "duel", "--secret", "421", typed=["비밀 384", "123"])
    view = oraksil("resume", "--json", typed=["124"]).replies[-1]["duel"]
    assert (len(view["answers"]), view["asked"], view["confided"]) == (2, None, True)


def test_the_board_shows_the_guess_to_answer_and_no_answer_is_chosen(window):
    live = window.open(duel("128", "567"))
    assert "567" in "".join(text for text in window.texts if len(text) == 1).partition("SB")[0][9:]
    assert not window.shows("Nothing")
    window.press("enter", "0", "enter")
    assert live.match.actions == ["128", "567"]
    window.press("2", "enter")
    assert live.match.actions[2:] == ["0s2b"]


def test_entering_it_in_the_window(window):
    live = window.open(duel("128", "318"))
    window.click("baseball.duel.confide")
    window.check_layout()
    window.press(*"384", "enter", *"567", "enter")
    window.settle()
    assert live.match.actions[2:4] == ["secret 384", "567"]
    assert len(answers(live.match)) == 2
    window.check_layout()


def test_cancelling_goes_back_to_the_answer(window):
    live = window.open(duel("128", "318"))
    window.click("baseball.duel.confide")
    window.press("3")
    window.click("baseball.duel.keep-in-head")
    window.press("1", "1", "enter", *"567", "enter")
    assert live.match.actions[2:] == ["1s1b", "567"]
