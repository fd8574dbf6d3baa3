"""Run from the repository's root once the example is installed: `pytest examples/omok`."""

from oraksil.window.screens.home import Home
from oraksil_omok.window import BOARD, cell
from tests.conftest import home, window  # noqa: F401


def test_omok_from_the_home_screen_to_its_end(window):  # noqa: F811
    window.shell.push(Home(window.shell))
    window.post()
    window.check_layout()
    window.click("Omok")
    window.check_layout()
    window.press("enter", "enter")
    live = window.scene.live
    assert live.match.actions == ["h8"]
    for column in [*range(0, 15, 2)] * 2:  # Never two in a row, so the computer wins.
        window.settle()
        if not live.over:
            window.click(cell(BOARD, 15, (column, len(live.match.actions) // 8 * 2)).center)
    window.settle()
    assert window.shows("White wins!")
    window.check_layout()
