import pytest

from oraksil.window import theme
from oraksil.window.canvas import Canvas
from tests.support import begin


@pytest.fixture
def inks(window, monkeypatch):
    """The colour in which each text was last drawn."""
    found, draw = {}, Canvas.text

    def spy(canvas, words, at, size=theme.BODY, colour=theme.TEXT, **how):
        found[words] = colour
        return draw(canvas, words, at, size, colour, **how)

    monkeypatch.setattr(Canvas, "text", spy)
    return found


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


def test_a_repeated_guess_takes_a_second_enter(window):
    live = window.begin("baseball", "128", secret="421")
    window.press(*"128", "enter")
    assert window.shows("You already guessed 128")
    window.check_layout()
    window.press("backspace", "8", "enter")
    assert live.match.actions == ["128"]
    window.press("enter")
    assert live.match.actions == ["128", "128"]


def test_in_versus_the_rivals_guess_is_no_repeat(window):
    live = window.begin("baseball", "secret 421", "secret 384", "567", mode="versus")
    window.press(*"567", "enter", *"567", "enter")
    assert live.match.actions[2:] == ["567", "567"]
    assert window.shows("You already guessed 567")


def test_strikes_and_balls_have_the_colours_of_their_lamps(window, inks):
    window.open(begin("baseball", "128", "567", "nothing", mode="duel", secret="421"))
    assert inks["1 strike"] == inks["1S"] == inks["S"]
    assert inks["1 ball"] == inks["1B"] == inks["B"] != inks["S"]


@pytest.mark.parametrize(
    ("guess", "answer", "words", "colour"),
    [
        ("421", "nothing", "You win", theme.GREEN),
        ("123", "3s", "The computer wins", theme.RED),
        ("421", "3s", "It's a tie", theme.ACCENT),
    ],
)
def test_only_a_win_is_green(window, inks, guess, answer, words, colour):
    window.open(begin("baseball", guess, "567", answer, mode="duel", secret="421"))
    assert {ink for text, ink in inks.items() if text.startswith(words)} == {colour}
    window.check_layout()
