import re
from itertools import combinations, permutations

import pytest

from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.puzzle import Puzzle
from oraksil.games.baseball import GAME
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.puzzles import built_in, deduction, options_for
from oraksil.games.baseball.rules.drill import read_task
from oraksil.games.baseball.web import GamePresenter
from oraksil.text.translator import Translator
from scripts.baseball_drills import estimated_rating
from tests.baseball.oracle import all_secrets, call
from tests.support import begin, english, refusal_of

DRILL = "a 900 578:1S2B 874:2S0B"
"""Its digits are 5, 7 and 8, and 874 shows where two of them stand: 875."""


def clues_in(drill):
    return {g: (int(s), int(b)) for g, s, b in re.findall(r"(\d+):(\d)S(\d)B", drill.task)}


def secrets_of(digit_sets, clues):
    """The numbers that can be made of one of these sets, and that fit the clues."""
    return [
        "".join(order)
        for digits in digit_sets
        if all(len(digits.intersection(guess)) == sum(count) for guess, count in clues.items())
        for order in permutations(sorted(digits))
        if order[0] != "0" and all(call(order, guess) == count for guess, count in clues.items())
    ]


def check_explanation(drill):
    """Each step must follow from the clues that it names, and from what was said before it."""
    clues = clues_in(drill)
    sets = [set(each) for each in combinations("0123456789", len(next(iter(clues))))]
    [secret], orders = secrets_of(sets, clues), []
    for step in deduction.deduce(read_task(drill.task)):
        words, told = english(step.message), step.details
        named = {guess: count for guess, count in clues.items() if guess in words}
        if "right" in told:
            assert told["right"] == sum(clues[told["guess"]])
        if "more" in told:
            assert told["more"] == sum(clues[told["guess"]]) - sum(clues[told["other"]])
        assert (
            set(told.get("known", ())) <= set(secret) <= set("0123456789") - {*told.get("out", ())}
        )
        if step.present or step.absent:
            kept = [each for each in sets if step.present <= each and not step.absent & each]
            others = [each for each in sets if each not in kept]
            assert not secrets_of(others, clues if step.rule == "search" else named), words
            sets = kept
        elif not orders:
            assert sets == [set(told["known"])]
            orders = secrets_of(sets, {})
            assert f" {len(orders)} orders" in words
        else:
            guess = told["guess"]
            orders = [order for order in orders if call(order, guess) == clues[guess]]
            left = f"{len(orders)} orders" if len(orders) > 4 else ", ".join(orders)
            assert words.endswith(f" {left}.")
            assert ("no strike" in words, "no ball" in words) == tuple(not n for n in clues[guess])
    assert orders == [secret]


def test_one_secret_fits_each_drill_and_every_step_of_its_explanation_follows():
    for drill in built_in():
        check_explanation(drill)
        assert drill.rating == estimated_rating(read_task(drill.task))


def test_the_drills_go_from_easy_to_hard_and_use_every_rule():
    drills = built_in()
    assert len({drill.name for drill in drills}) == len(drills) > 300
    assert {drill.rating // 100 for drill in drills} >= set(range(5, 20))
    steps = {s.rule: s for drill in drills for s in deduction.deduce(read_task(drill.task))}
    assert set(deduction.EFFORT) - set(steps) == {"search"}
    assert all(Translator("ko")(step.message) for step in steps.values())


def test_clues_that_no_rule_solves_are_still_explained_truly():
    drill = Puzzle("a", 900, "719:0S1B 358:0S1B 512:1S0B 547:0S1B")
    assert "search" in [step.rule for step in deduction.deduce(read_task(drill.task))]
    check_explanation(drill)


def test_every_wrong_answer_is_told_the_first_clue_that_it_contradicts():
    drill = next(each for each in built_in() if re.fullmatch(r"(\d{3}:\w{4} ?){4}", each.task))
    clues, start = clues_in(drill), GAME.rules.start(GAME.with_defaults(options_for(drill)), 0)
    for answer in all_secrets(3):
        [event, *_] = GAME.rules.apply(start, answer).events
        broken = [guess for guess in clues if call(answer, guess) != clues[guess]]
        if not broken:
            assert event.key == "baseball.puzzle.solved"
            continue
        told, guess = event.details, broken[0]
        assert (told["clue"], told["guess"]) == (list(clues).index(guess) + 1, guess)
        assert tuple(told["given"].details.values()) == clues[guess]
        assert tuple(told["instead"].details.values()) == call(answer, guess)


@pytest.mark.parametrize(
    ("actions", "won", "score"),
    [
        (["875"], True, 0),
        (["578", "8 7 5"], True, 1),
        (["578", "587", "123"], False, 3),
        (["resign"], False, 3),
        (["cheat"], False, 3),
    ],
)
def test_the_secret_and_the_explanation_wait_for_the_end(actions, won, score):
    match = begin("baseball", puzzle=DRILL)
    for action in actions:
        view = match.view()
        hint = GameBot(match.options).hint(view)
        assert "875" not in f"{view} {GamePresenter().scene(view)} {english(hint.message)}"
        assert hint.action == "875"
        match.act(action)
    assert match.log().result[:2] == (score, won)
    assert english(deduction.explanation(match.view())[-1]).endswith("only 875.")
    assert Match.restore(GAME, match.log()).view() == match.view()


def test_a_slip_costs_no_try():
    match = begin("baseball", "578", puzzle=DRILL)
    codes = [refusal_of(match, action).code for action in ("578", "87", "877", "time_up")]
    assert codes == ["answer", "length", "repeat", "not-digits"]


@pytest.mark.parametrize(
    "task",
    ["x", "123:0S3B", "123:0S0B 123:1S0B", "578:1S2B 8741:2S0B", "112:3S0B", "123:3S0B " * 7],
)
def test_a_damaged_drill_is_refused(task):
    with pytest.raises(Refusal) as caught:
        begin("baseball", puzzle=f"a 900 {task.strip()}")
    assert caught.value.message.key == "puzzles.bad"


def test_the_console_calls_them_drills_and_keeps_no_record(oraksil, monkeypatch):
    drills = [Puzzle("a", 900, "578:1S2B 874:2S0B")]
    monkeypatch.setattr("oraksil.games.baseball.puzzles.built_in", lambda: drills)
    out = oraksil("puzzles", "baseball", typed=["578", "875", "help", "next"]).out
    assert '578 contradicts clue 1: if it were the secret, 578 would get "3 strikes"' in out
    assert "That leaves only 875." in out
    assert "Drill rating: 1000 → " in out
    assert out.count("Next drill") == 1
    assert "puzzle" not in out.lower()
    assert oraksil("records", "baseball", "--json").replies == [[]]
    assert "Chess" in oraksil("puzzles").out


def test_a_drill_in_the_window(window):
    live = window.begin("baseball", puzzle=DRILL)
    window.press(*"578", "enter")
    assert window.shows("contradicts clue 1")
    window.check_layout()
    window.press(*"875", "enter")
    window.settle()
    assert live.over
    assert window.shows("How to work it out")
    window.check_layout()
    window.click("baseball.puzzles.next")
    assert window.scene.live.view()["drill"]["name"] != "a"
