import pytest

from oraksil import registry


@pytest.mark.parametrize("game", registry.GAMES)
def test_each_line_gets_one_line_and_blank_lines_none(oraksil, game):
    opening, refused, fresh = oraksil(game, "--json", typed=["", "xyzzy", "  ", "NEW"]).replies
    assert opening["over"] is False
    assert set(refused) == {"error", "message"}
    assert fresh == opening


def test_after_the_end_it_waits_for_new(oraksil):
    typed = ["\ufeff421\r", "123", "new", "421"]
    _, won, late, _, again = oraksil("baseball", "--json", "--secret", "421", typed=typed).replies
    assert (won["over"], won["secret"], late["error"], again["over"]) == (True, "421", "over", True)


def test_new_keeps_the_command_line_but_not_an_earlier_new(oraksil):
    typed = ["new --secret '4 2 1'", "new"]
    replies = oraksil("baseball", "--json", "--digits", "5", typed=typed).replies
    assert [view["digits"] for view in replies] == [5, 3, 5]


@pytest.mark.parametrize("options", ["--digits 9", "--help", "'", "--secret", "extra"])
def test_a_bad_new_keeps_the_match(oraksil, options):
    typed = ["123", f"new {options}", "456"]
    *_, refused, view = oraksil("baseball", "--json", "--secret", "421", typed=typed).replies
    assert refused["error"] == "option"
    assert len(view["guesses"]) == 2


def test_a_piped_match_is_assisted(oraksil):
    oraksil("chess", "--json", typed=["e2e4", "resign"])
    assert [r["assisted"] for r in oraksil("records", "chess", "--json").replies[0]] == [True]
