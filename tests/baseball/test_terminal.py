"""What a person meets in a terminal, and a script does not."""

from contextlib import closing

from tests.terminal import PseudoTerminal


def colour_of(terminal, words):
    rows = terminal.text.split("\n")
    row = next(number for number, text in enumerate(rows) if words in text)
    return terminal.screen.buffer[row][rows[row].index(words)].fg


def test_a_repeat_is_asked_about_and_the_review_waits_to_be_asked_for():
    with closing(PseudoTerminal("baseball", "--secret", "421")) as terminal:
        terminal.type("128\n")
        terminal.wait_for("try 2")
        assert colour_of(terminal, "1 strike") != colour_of(terminal, "1 ball")
        terminal.type("1 2 8\n\n128\ny\n614\n421\n")
        terminal.wait_for("A new match")
        assert b"You already guessed 128, at try 1" in terminal.output
        assert "in 4 tries" in terminal.text
        assert "Review:" not in terminal.text
        terminal.type("review\n")
        terminal.wait_for("4. 421")
        assert "Your 614 could not be the secret: it" in " ".join(terminal.text.split())


def test_a_script_is_not_asked_and_a_repeat_costs_a_try(oraksil):
    out = oraksil("baseball", "--secret", "421", typed=["128", "128", "421"]).out
    assert "in 3 tries" in out
    assert "already" not in out
    assert "secret 421" not in oraksil("baseball", "--mode", "duel", typed=["128"]).out


def test_a_lost_duel_is_red():
    arguments = "baseball", "--mode", "duel", "--secret", "421", "--skill", "5"
    with closing(PseudoTerminal(*arguments)) as terminal:
        terminal.wait_for("type your secret once")
        terminal.type("secret 123\n567\n")
        terminal.wait_for("A new match")
        assert colour_of(terminal, "The computer wins") == "red"
