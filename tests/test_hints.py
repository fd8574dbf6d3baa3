"""Every game's coach, in every front end."""

import json
import threading

import pytest

from oraksil import registry
from oraksil.games.baseball.bot import GameBot
from tests.players import play_on
from tests.support import begin

COACHED = [name for name in registry.GAMES if registry.has_part(name, "bot")]


@pytest.mark.slow
@pytest.mark.parametrize("game", COACHED)
def test_a_hint_is_legal_and_depends_on_the_view_alone(game):
    match = begin(game, seed=2)
    new_bot = registry.load_part(game, "bot").GameBot
    seasoned = new_bot(match.options)
    for _ in range(2):
        view = list(play_on(match, 2, seed=len(match.actions)))[-1]
        hint = seasoned.hint(view)
        assert new_bot(match.options).hint(json.loads(json.dumps(view))).action == hint.action
        match.act(hint.action)


@pytest.mark.slow
@pytest.mark.parametrize("game", COACHED)
def test_the_pipe_gives_hints(oraksil, game):
    _, reply = oraksil(game, "--json", "--seed", 2, typed=["HINT"]).replies
    assert "error" not in oraksil(game, "--json", "--seed", 2, typed=[reply["hint"]]).replies[-1]


def test_a_hint_assists_at_once_and_is_refused_after_the_end(oraksil):
    oraksil("bridge", typed=["1"])
    oraksil("resume", typed=["hint"])
    assert oraksil("saves", "--json").replies[0][0]["assisted"]
    late = oraksil("baseball", "--json", "--secret", "421", typed=["421", "hint"]).replies[-1]
    assert late["error"] == "over"


def test_the_window_gives_hints(window):
    live = window.begin("baseball")
    window.click("window.hint")
    window.click("yes")
    window.settle()
    assert window.shows("try 123. Still possible: 648 secrets")
    window.press("enter")
    assert (live.match.actions, live.match.assisted) == (["123"], True)


def test_the_window_goes_on_while_the_computer_thinks_and_undo_cancels_it(window, monkeypatch):
    has_stopped = threading.Event()

    def think_for_ever(_bot, _view, _rng, is_cancelled):
        while not is_cancelled():
            pass
        has_stopped.set()
        return "123"

    monkeypatch.setattr(GameBot, "choose", think_for_ever)
    live = window.begin("baseball", "128", mode="duel", secret="421")
    window.wait(2)
    assert window.shows("thinking")
    window.press("z")
    window.settle()
    assert has_stopped.is_set()
    assert live.match.actions == []


def test_a_review_follows_a_game_in_the_window(window):
    window.begin("baseball", "567", "589", "421", secret="421")
    window.press("down", "enter")
    window.settle()
    assert type(window.scene).__name__ == "ReviewPage"
    window.check_layout()
    window.press("down", "down", "enter")
    assert window.scene.replay.position == 2


def test_an_unfinished_game_of_ones_own_gets_no_review(oraksil):
    oraksil("baseball", "--secret", "421", typed=["128"])
    assert oraksil("review", 1).status == 2
    oraksil("resume", typed=["421"])
    assert "128" in oraksil("review", 1).out
