from oraksil.games.invaders.bot import GameBot
from oraksil.games.invaders.rules.ship import Bullet
from tests.support import begin


def fly(match, ticks):
    bot = GameBot(match.options)
    for _ in range(ticks):
        if not match.over:
            match.act(bot.hint(match.view()).action)
    return match.view()


def test_it_wins_the_last_level():
    view = fly(begin("invaders", level=7, seed=3), 10_000)
    assert view["won"]
    assert view["kills"] >= 8 * 7


def test_it_finds_the_one_gap_in_a_wall_of_bullets():
    match = begin("invaders", "wait*360", seed=3)
    match._state.bullets += [Bullet(x, 380, 4) for x in range(4, 448, 8) if not 180 < x < 220]
    assert fly(match, 40)["lives"] == 3


def test_the_demo_plays_behind_the_title_and_is_never_stored(window, oraksil):
    live = window.begin("invaders")
    window.wait(8, step=0.1)
    assert window.scene.cabinet.screen.demo.view["kills"] > 0
    window.press("escape")
    assert live.match.actions == []
    assert oraksil("saves", "--json").replies == [[]]


def test_h_shows_hints_and_assists(window):
    live = window.begin("invaders")
    window.press("space", "enter", "h")
    assert window.shows("With hints, this match is not ranked.")
    window.check_layout()
    window.press("space")  # As someone who is still firing would.
    window.wait(0.1)
    assert (window.shows("Hint:"), live.match.assisted) == (False, False)
    window.press("h", "down", "enter")
    assert window.shows("Hint: ← left")  # The whole formation starts to the left of the ship.
    assert live.match.assisted
