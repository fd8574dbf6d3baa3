"""Today's practice and a player's progress, in the window."""

from oraksil.window.screens.home import Home
from oraksil.window.screens.players import PlayerPage


def test_from_home_through_an_item_to_the_players_progress(window):
    window.shell.push(Home(window.shell))
    window.post()
    window.click("About ten minutes")
    window.click("Start")
    assert window.shows("1 of 8")
    window.scene.act("resign")
    window.settle()
    window.click("Next puzzle")
    assert window.shows("2 of 8")
    window.click("window.hint")
    assert window.shows("counts as a miss")
    window.press("escape")
    window.press("escape")
    assert window.shows("1 of 8 done")
    window.check_layout()
    window.shell.push(PlayerPage(window.shell))
    window.post()
    window.click("Progress")
    window.settle()
    assert window.shows("Too early to tell")
    window.check_layout()
