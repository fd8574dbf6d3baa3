"""The window's Home, as a newcomer finds it."""

import pytest

from oraksil import registry
from oraksil.games.invaders.window import InvadersScene
from oraksil.window.screens.home import Home


@pytest.fixture
def at_home(window):
    window.shell.push(Home(window.shell))
    window.wait(0.1)
    return window


@pytest.mark.parametrize("language", ["en", "ko"])
def test_it_has_the_four_headings(at_home, language):
    at_home.text.language = language
    at_home.wait(0.1)
    at_home.check_layout()
    for part in ("play", "today", "friends", "train"):
        assert at_home.text(f"common.home.{part}") in at_home.texts


@pytest.mark.parametrize("game", registry.GAMES)
def test_two_clicks_begin_a_match(at_home, game):
    at_home.click(game)
    at_home.click("common.start")
    if game == "invaders":
        assert isinstance(at_home.scene, InvadersScene)
    else:
        assert at_home.scene.live.game.name == game
