import pytest

from oraksil.core.message import Refusal
from tests.support import begin, english, refusal_of
from tests.terminal import PseudoTerminal

SECRETS = ["secret 421", "secret 975"]
VERSUS = ("baseball", "--mode", "versus")


def versus(*actions):
    return begin("baseball", *actions, mode="versus")


@pytest.mark.parametrize(
    ("guesses", "payoffs"),
    [
        ("975 123", (1, -1)),
        ("123 421", (-1, 1)),
        ("975 421", (0, 0)),
        ("123 456 " * 9, (0, 0)),
        ("123 456 " * 8 + "975 456", (1, -1)),
    ],
)
def test_it_ends_as_the_duel_does(guesses, payoffs):
    *earlier, last = guesses.split()
    match = versus(*SECRETS, *earlier)
    assert match.to_act == ("2",)
    match.act(last)
    assert tuple(match.payoffs.values()) == payoffs
    assert match.view()["versus"]["secrets"] == {"1": "421", "2": "975"}
    assert match.log().result.won == any(payoffs)


def test_each_guess_is_counted_against_the_other_secret():
    guesses = versus(*SECRETS, "957", "128").view()["versus"]["guesses"]
    assert guesses == {
        "1": [{"guess": "957", "strikes": 1, "balls": 2}],
        "2": [{"guess": "128", "strikes": 1, "balls": 1}],
    }


def test_secrets_come_in_either_order():
    match = versus()
    match.act("SECRET 9 7 5", seat="2")
    assert (match.actions, match.to_act) == (["secret 975 for 2"], ("1",))
    assert match.view_for("2")["versus"]["secrets"] == {"1": None, "2": "975"}
    assert refusal_of(match, "secret 123 for 2").code == "phase"
    match.act("secret 421")
    assert "3 strikes" in english(match.act("975")[0])
    with pytest.raises(Refusal, match="forbidden"):
        versus().act("secret 123 for 2", seat="1")


@pytest.mark.parametrize(
    ("before", "action", "code"),
    [
        ([], "123", "phase"),
        ([], "secret 112", "repeat"),
        ([], "secret 012", "leading-zero"),
        ([], "secret", "not-digits"),
        (SECRETS[:1], "secret 1234", "length"),
        (SECRETS, "secret 123", "phase"),
        (SECRETS, "cheat", "forbidden"),
    ],
)
def test_refusals(before, action, code):
    assert refusal_of(versus(*before), action).code == code


def test_the_pipe_the_replay_and_the_log_show_no_secret_and_undo_changes_none(oraksil, home):
    run = oraksil(*VERSUS, "--json", typed=[*SECRETS, "123", "undo", "undo", "hint", "568"])
    waiting = [reply.get("to_act") or reply.get("error") for reply in run.replies]
    assert waiting == [["1", "2"], ["2"], ["1"], ["2"], ["1"], "undo", None, ["2"]]
    shown = run.out + oraksil("replay", 1, typed=[""] * 4).out + oraksil("resume").out
    shown += (home / "oraksil.log").read_text()
    assert "568" in shown
    assert not any(secret in shown for secret in ("421", "975"))
    assert oraksil("review", 1).status == 2


def test_a_hint_is_legal_in_every_phase(oraksil):
    typed = []
    while hint := oraksil(*VERSUS, "--json", typed=[*typed, "hint"]).replies[-1].get("hint"):
        typed.append(hint)
        assert len(typed) <= 20
    assert oraksil(*VERSUS, "--json", typed=typed).replies[-1]["payoffs"] == {"1": 0, "2": 0}


def test_a_chosen_secret_has_no_place(oraksil):
    assert oraksil(*VERSUS, "--secret", "123").status == 2


def test_in_a_terminal_a_secret_is_typed_unseen():
    terminal = PseudoTerminal(*VERSUS)
    try:
        for seat, secret in enumerate(("421", "975"), 1):
            terminal.wait_for(f"Player {seat}, your secret")
            terminal.type(f"{secret}\r")
        terminal.wait_for("Player 1 | inning 1")
        terminal.type("\x1b[A\x1b[A957\r")  # Up would bring back an earlier line.
        terminal.wait_for("1 strike 2 balls")
        assert b"421" not in terminal.output
        assert b"975" not in terminal.output
    finally:
        terminal.close()


def test_in_the_window_a_secret_is_typed_unseen_and_each_has_a_notepad(window):
    live = window.begin("baseball", mode="versus")
    window.check_layout()

    def screen_after(*keys):
        window.press(*keys)
        picture = window.shell.canvas.surface.get_buffer().raw
        window.press(*["backspace"] * len(keys))
        return picture

    assert screen_after(*"42") == screen_after(*"86") != screen_after(*"4")
    window.press(*"421", "enter", *"975", "enter")
    window.press("7", shift=True)
    window.press(*"975", "enter")
    window.settle()
    assert not any(window.scene.table.notepad.marks.values())
    assert window.shows("one last guess")
    window.check_layout()
    window.press(*"123", "enter")
    window.settle()
    assert (live.match.payoffs, window.shows("Player 1 wins!")) == ({"1": 1, "2": -1}, True)
    window.check_layout()
