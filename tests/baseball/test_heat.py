"""A party's heat: what the stage is told, and how a stopped one reads."""

import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.games.baseball import GAME
from oraksil.games.baseball.party import FORMS
from oraksil.games.baseball.rules.view import round_verdict
from oraksil.text.translator import Translator

[FORM] = FORMS


def after(*actions, **options):
    match = Match.begin(GAME, {"secret": "472", **options})
    match.act_all(actions)
    return match


def test_progress_has_lamps_but_no_digit_and_a_score_only_once_solved():
    hunting = FORM.progress(after("429", "135").view(), "1")
    assert hunting.picture == {"digits": 3, "tries": 2, "lamps": [[1, 1], [0, 0]]}
    assert hunting.score is None
    assert FORM.progress(after("429", "472").view(), "1").score == -2


def test_a_stopped_heat_was_not_given_up():
    match, text = after("429", FORM.time_up), Translator("en")
    assert round_verdict(match.view()).key == "baseball.not-found"
    assert text(GAME.length(match.options, match.actions)) == "Not found in 1 try"
    assert text(FORM.progress(match.view(), "1").words) == "Not found in 1 try"
    assert match.payoffs == after("429", "resign").payoffs
    assert round_verdict(after("429", "resign").view()).key == "baseball.gave-up"


def test_time_up_is_no_way_out_for_a_seat_or_of_a_challenge():
    with pytest.raises(Refusal):
        after().act(FORM.time_up, seat="1")
    with pytest.raises(Refusal):
        after(FORM.time_up, to_beat="5")
