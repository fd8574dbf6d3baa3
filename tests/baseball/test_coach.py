import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.baseball import total_tries
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.rules.digits import fitting
from tests.support import begin, english


def test_hints_reach_the_known_optimum_for_three_digits():
    assert total_tries(3, fitting(3)) == 3151


@pytest.mark.slow
@settings(max_examples=8)
@given(data=st.data(), digits=st.sampled_from([3, 4, 5]))
def test_hints_win_after_any_history(data, digits):
    numbers = st.lists(st.sampled_from(fitting(digits)), min_size=1, max_size=4, unique=True)
    secret, *guesses = data.draw(numbers)
    match = begin("baseball", *guesses, secret=secret)
    for _ in range(8):
        if not match.over:
            match.act(GameBot(match.options).hint(match.view()).action)
    assert match.over


def test_a_hint_counts_the_secrets_left():
    match = begin("baseball", "123", secret="231")
    hint = GameBot(match.options).hint(match.view())
    assert (hint.action, hint.facts["remaining"]) == ("231", 2)
    assert "2 secrets" in english(hint.message)


def test_the_review_names_the_clue_that_a_guess_contradicted(oraksil):
    out = oraksil("baseball", "--secret", "312", typed=["123", "456", "312"]).out
    _, first, second, third = re.split(r"(?=\b\d\. \d{3} \()", out)
    assert first.startswith("1. 123 (3 balls) left 2 secrets. It was the best guess.")
    assert second.startswith("2. 456 (Nothing) left 2 secrets. Best guess: 231.")
    assert "contradicts clue 1, 123 (3 balls)." in second
    assert "left 1 secret." in third
    assert "contradicts" not in third


def test_the_review_does_not_blame_a_player_who_followed_the_hints(oraksil):
    match = begin("baseball", secret="421")
    while not match.view()["over"]:
        match.act(GameBot(match.options).hint(match.view()).action)
    out = oraksil("baseball", "--secret", "421", typed=match.actions).out
    assert "told the others apart" in out
    assert "contradicts" not in out
