"""What the page is told beside a view, and what the coach says of an answer."""

from oraksil.core.message import Message
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.web import GamePresenter
from tests.support import begin


def inning(match):
    return GamePresenter().scene(match.view())["inning"]


def test_the_limit_of_nine_innings_is_shown_and_explains_the_tie():
    match = begin("baseball", "secret 421", "secret 975", mode="versus")
    for number in range(1, 10):
        for _ in ("top", "bottom"):
            assert inning(match) == Message("baseball.web.inning", inning=number, innings=9)
            match.act("368")
    assert inning(match) == Message("baseball.web.no-hit", innings=9)
    assert inning(begin("baseball", "368", secret="421")) is None


def test_a_hint_tells_a_person_how_to_answer_and_guesses_no_call():
    match = begin("baseball", "368", "975", mode="duel", secret="421")
    hint = GameBot(match.options).hint(match.view())
    assert hint.message == Message("baseball.hint.answer", guess="975")
