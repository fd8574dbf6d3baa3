import pytest

from oraksil.core.rng import Rng
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.rules.digits import fitting, judge
from oraksil.games.baseball.rules.duel import write_answer
from tests.support import begin, refusal_of


def duel(*actions, **options):
    return begin("baseball", *actions, mode="duel", secret="421", **options)


@pytest.mark.parametrize(
    ("guess", "answer", "winner"),
    [("421", "0s0b", "player"), ("421", "3s", "tie"), ("123", "3 0", "computer")],
)
def test_both_sides_get_their_half_of_an_inning(guess, answer, winner):
    match = duel(guess, "567")
    assert (match.over, match.view()["secret"]) == (False, None)
    match.act(answer)
    assert (match.over, match.view()["duel"]["winner"]) == (True, winner)
    assert match.log().result.won == (winner == "player")


def test_nine_innings_without_a_hit_are_a_tie():
    match = duel(*["123", "567", "nothing"] * 8)
    assert not match.over
    match.act_all(["123", "567", "NOTHING"])
    assert match.view()["duel"]["winner"] == "tie"


@pytest.mark.parametrize("answer", ["2s1b", "4s", "2 2", "1", "123", "maybe"])
def test_an_answer_that_no_guess_can_get_is_refused(answer):
    assert refusal_of(duel("123", "567"), answer).code == "answer"


def test_a_contradiction_must_be_corrected():
    match = duel("123", "567", "nothing", "124", "765", "1s")
    assert match.view()["duel"]["phase"] == "correct"
    assert refusal_of(match, "421").code == refusal_of(match, "fix 3 1s").code == "correction"
    match.act("fix 1 2b")  # Still wrong: 567 and 765 share as many digits with any secret.
    assert match.view()["duel"]["phase"] == "correct"
    match.act(GameBot(match.options).hint(match.view()).action)
    assert match.view()["duel"]["phase"] == "guess"


@pytest.mark.slow
def test_each_skill_finds_secrets_sooner_than_the_one_below():
    def innings(skill, secret):
        view, bot = duel("123").view(), GameBot({"skill": skill})
        answers, rng = view["duel"]["answers"], Rng(1, secret)
        while not answers or answers[-1]["guess"] != secret:
            guess = bot.choose(view, rng)
            answers.append({"guess": guess, **judge(secret, guess)._asdict()})
        return len(answers)

    totals = [sum(innings(skill, secret) for secret in fitting(3)[::8]) for skill in range(1, 6)]
    assert totals == sorted(totals, reverse=True)


def test_a_duel_through_the_pipe_and_the_console(oraksil):
    arguments = "baseball", "--mode", "duel", "--secret", "421", "--skill", "5"
    _, asked, undone = oraksil(*arguments, "--json", typed=["128", "undo"]).replies
    assert (asked["duel"]["asked"], undone["guesses"]) == ("123", [])
    out = oraksil(*arguments, "--lang", "ko", typed=["421", "1스트라이크 1볼"]).out
    assert "1S1B" in out
    assert "이겼습니다! 정답은 421입니다." in out


def test_a_duel_in_the_window(window):
    live = window.begin("baseball", mode="duel", secret="98765")
    window.check_layout()
    for guess in ("12345", "98765"):
        window.press(*guess, "enter")
        window.settle()
        window.check_layout()
        answer = judge("13570", live.view()["duel"]["asked"])
        window.press(*map(str, answer), "enter")
        assert live.match.actions[-1] == write_answer(answer)
    assert window.shows("You win!")
    window.check_layout()


def test_a_correction_in_the_window(window):
    match = duel("123", "567", "nothing", "124", "765", "1s")
    live = window.open(match)
    window.check_layout()
    window.press("0", "0")
    window.click("Answer: Nothing")
    assert live.match.actions[-1] == "fix 2 0s0b"
