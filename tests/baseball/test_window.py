def tap(window, digit):
    """The keypad is drawn before the notepad, which has the same labels."""
    keypad = window.scene.table.keypad
    keys = [c for c in window.scene.controls.all if getattr(c.action, "func", None) == keypad._type]
    window.click(next(key for key in keys if key.action.args == (digit,)).area.center)


def test_a_game_by_mouse(window):
    live = window.begin("baseball", secret="421")
    window.check_layout()
    for guess in ("128", "421"):
        for digit in guess:
            tap(window, digit)
        window.click("baseball.window.throw")
        window.settle()
        window.check_layout()
    assert window.shows("1 strike 1 ball")
    assert window.shows("You got it in 2 tries")
    assert live.over
    window.click("window.play-again")
    assert window.scene.live.view()["guesses"] == []


def test_the_keypad_rules_out_invalid_digits(window):
    live = window.begin("baseball", secret="421")
    window.press("0")
    assert window.shows("cannot be 0")
    window.press(*"44921", "backspace", "backspace", *"21", "enter")
    assert live.match.actions == ["421"]
    assert window.shows("Congratulations!")


def test_a_game_by_arrows_alone(window):
    live = window.begin("baseball", secret="543")
    window.press("up", "up", "right", "enter", "left", "enter", "left", "enter", "enter")
    assert live.match.actions == ["543"]


def test_the_notepad_is_no_action(window):
    live = window.begin("baseball")
    window.click("7")
    window.press("8", "8", shift=True)
    marks = window.scene.table.notepad.marks
    assert {digit: mark for digit, mark in marks.items() if mark} == {"7": "in", "8": "out"}
    assert live.match.actions == []


def test_a_long_history_shows_its_end(window):
    window.begin("baseball", *["12345"] * 120, "98760", "cheat", secret="98765")
    assert window.shows("4 strikes")
    window.check_layout()
