import re

import pytest

from oraksil import registry
from oraksil.core.message import Message
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.screens.lessons import Tutor
from oraksil.games.bridge.window import art, panels
from oraksil.text.translator import catalogue
from oraksil.window import theme
from oraksil.window.screens.setup import Setup
from tests.bridge.maps import LOOP, play, straight

KEYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def centre(window, cell):
    return window.scene.table.landscape.centre_of(cell)


def test_a_game_by_mouse(window):
    live = window.begin("bridge", map=2, players=4, seed=1)
    while not live.over:
        window.click("bridge.window.roll")
        window.settle()
        if found := walks.open_walks(live.view()):
            seat = live.view()["turn"]
            window.click(centre(window, found[0].last))
            assert live.view()["players"][seat - 1]["cell"] == found[0].last
            window.settle()
    assert window.shows("win")
    window.check_layout()
    window.click("window.play-again")
    assert window.scene.live.match.actions == []


def test_a_game_by_keys_without_motion(window):
    window.shell.settings.reduced_motion = True
    live = window.begin("bridge", map=2, seed=2)
    window.press("down", "enter")
    assert live.match.actions == ["stay"]
    while not live.over:
        window.press("enter")
        assert not window.scene.is_moving
        for walk in walks.open_walks(live.view())[:1]:
            first = KEYS[walk.path[0]]
            window.press(first, "backspace", *(KEYS[letter] for letter in walk.path), "enter")
            assert live.match.actions[-1] == walk.path


def test_the_roll_is_kept_back_until_the_die_rests_and_pointing_previews(window, tmp_path):
    path = tmp_path / "saws.map"
    path.write_text("S R\n" + "S L R\n" * 8 + "E")
    live = window.begin("bridge", map=path, players=4)
    window.check_layout()
    window.press("enter")
    steps = window.text("bridge.window.steps", steps=live.view()["steps"])
    assert steps not in window.texts
    window.settle()
    assert steps in window.texts
    window.point(centre(window, live.view()["steps"]))
    assert window.shows(f"{live.view()['steps']} cell")
    assert window.texts.count("saw +3") == 2  # The legend has it too.
    window.check_layout()
    window.click(centre(window, 8))
    assert live.match.actions == ["roll"]


def test_a_long_board_follows_the_player(window, tmp_path):
    path = tmp_path / "long.map"
    path.write_text("S R\n" + "C L R\n" * 9998 + "E")
    live = window.begin("bridge", map=path, seed=1)
    for _ in range(20):
        window.scene.act("roll")
        window.scene.act("R" * live.view()["steps"])
    window.settle()
    cell = walks.mover(live.view())["cell"]
    assert cell > 20
    assert window.scene.table.landscape.cell_at(centre(window, cell)) == cell


def test_bridge_cards_are_subtracted_in_sight(window):
    window.open(play("roll RR stay roll", [[2, 3]]))
    assert {"3 − 1 card", "= 2 steps"} <= set(window.texts)
    window.check_layout()


def test_no_path_is_spelt_in_letters(window):
    window.open(play("roll", [[5]], straight(20)))
    seen = []
    for key in ("right", "right", "enter", "h", "enter"):
        window.press(key)
        window.settle()
        window.post()
        seen += window.texts
    assert "3 steps to go" in seen
    assert "Player 1 moves 5 cells ahead." in seen
    assert [text for text in seen if re.search("[UDLR]{2}|letter", text)] == []


def test_cells_ahead_and_behind_are_marked_differently(window, monkeypatch):
    window.open(play("roll RRRR stay roll", [[4, 1]], straight(20)))
    marks = {}
    monkeypatch.setattr(
        window.shell.canvas, "svg", lambda source, area: marks.update({area.center: source})
    )
    window.point((0, 0))
    behind, ahead = (
        next(mark for at, mark in reversed(marks.items()) if at == pytest.approx(centre(window, n)))
        for n in (3, 5)
    )
    assert ahead != behind
    assert (ahead, behind) == (art.reach_mark(1, is_ahead=True), art.reach_mark(1, is_ahead=False))


def test_the_podium_explains_the_scores_and_a_loss_is_red(window, monkeypatch):
    colours, draw = [], panels.draw_verdict
    monkeypatch.setattr(panels, "draw_verdict", lambda *a: (colours.append(a[4]), draw(*a)))
    window.open(play("roll RDD roll RRRR", [[3], [4]], bots=1))
    assert {"did not finish", "+2", "+7", "Average roll 3.0"} <= set(window.texts)
    assert set(colours) == {theme.RED}
    window.check_layout()


def test_a_lesson_follows_the_computers_turn_and_is_not_repeated(window):
    window.shell.settings.reduced_motion = True
    window.open(play("roll RR", [[2]], LOOP.replace("E\n", "C L R\n" * 9 + "E\n"), bots=1))
    assert not window.shows("Tip")
    window.settle()
    assert window.shows("The highest score wins")
    window.begin("bridge")
    assert not window.shows("Tip")


@pytest.mark.parametrize("key", [key for key in catalogue("bridge") if ".lesson." in key][1:])
def test_every_lesson_fits(window, monkeypatch, key):
    monkeypatch.setattr(Tutor, "teach", lambda _tutor, _view: Message(key))
    window.begin("bridge", players=4)
    assert window.shows(window.text(key)[:20])
    window.check_layout()


def test_the_set_up_fits_and_names_no_file(window):
    window.shell.push(Setup(window.shell, registry.load("bridge")))
    window.post()
    assert not window.shows(".map")
    window.check_layout()


def test_enter_before_any_arrow_says_what_to_do_and_cards_keep_their_names(window):
    window.begin("bridge", "roll", bots=1, seed=1)
    window.press("enter")
    assert window.shows("with the arrows first")
    assert {"Player 1", "to play", "Player 2", "Computer"} <= set(window.texts)
    window.check_layout()
