from oraksil.games.bridge.rules import walks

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
    assert "R" * live.view()["steps"] in window.texts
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
