"""What every registered game promises."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil import registry
from oraksil.core.message import Refusal
from tests.players import play_on
from tests.support import begin, english, refusal_of

pytestmark = pytest.mark.parametrize("game", registry.GAMES)


def test_the_same_seed_and_actions_give_the_same_views(game):
    first = begin(game, seed=5)
    views = list(play_on(first, 60))
    second = begin(game, seed=5)
    for action, view in zip(first.actions, views, strict=True):
        second.act(action)
        assert json.loads(json.dumps(second.view())) == view


def test_a_refused_action_changes_nothing_now_or_later(game):
    pestered, calm = begin(game, seed=5), begin(game, seed=5)
    for one, other in zip(play_on(pestered, 30), play_on(calm, 30), strict=True):
        assert one == other
        refusal_of(pestered, "no such thing")


def test_a_view_holds_no_secret(game):
    """All that is hidden comes from the seed, so before any action no seed may show."""
    assert len({json.dumps(begin(game, seed=seed).view()) for seed in range(20)}) == 1
    match = begin(game, seed=987654321)
    assert not any("987654321" in json.dumps(view) for view in play_on(match, 20))


def test_changing_a_view_changes_no_match(game):
    match = begin(game, seed=5)
    view = list(play_on(match, 12))[-1]
    before = json.dumps(view)
    for value in view.values():
        if isinstance(value, list | dict):
            value.clear()
    assert json.dumps(match.view()) == before


@pytest.mark.slow
def test_a_game_ends_and_then_refuses_everything(game):
    match = begin(game, seed=5)
    *earlier, last = play_on(match, 5000)
    assert last["over"] is True
    assert all(view["over"] is False for view in earlier)
    assert refusal_of(match, match.actions[0]).code == "over"


def test_a_chosen_seed_assists(game):
    assert begin(game, seed=0).assisted
    assert not begin(game).assisted


@given(action=st.text() | st.text("0123456789*+,-= abehlrudxOKQN#"))
def test_any_text_is_played_or_refused(game, action):
    match = begin(game, seed=1)
    try:
        match.act(action)
    except Refusal as refusal:
        english(refusal.message)
        expected = []
    else:
        expected = match.actions[:1]
    assert match.view() == begin(game, *expected, seed=1).view()
