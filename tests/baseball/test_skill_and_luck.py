import re
from statistics import fmean

import pytest

from benchmarks.baseball_grades import play
from oraksil.core.progress import no_progress
from oraksil.games.baseball.bot import GameBot
from oraksil.games.baseball.review import review
from oraksil.text.translator import Translator
from tests.baseball.oracle import all_secrets, call
from tests.support import begin, english

ROUNDS = [
    ["123", "456", "124", "124", "789", "890", "517", "471", "571"],
    ["908", "123", "456", "231", "312"],
    ["123", "145", "421"],
    ["1234", "5678", "1357", "2468", "8162", "6182"],
]


def reviewed(*actions, **options):
    match = begin("baseball", *actions, **options)
    return review(match.log(), match.view(), no_progress)


def groups_of(guess, secrets):
    groups = {}
    for secret in secrets:
        groups.setdefault(call(secret, guess), []).append(secret)
    return groups


def facts_of(guess, secrets):
    groups = groups_of(guess, secrets)
    return {
        "groups": len(groups),
        "largest": max(map(len, groups.values())),
        "tests": [d for d in guess if len({d in secret for secret in secrets}) == 2],
        "could_hit": guess in secrets,
    }


def check_reasons(words, secrets):
    """Every claim about a guess. Returns how many there were."""
    claims = re.findall(
        r"(\d+) (splits .*? in one|gets .*?|fits every clue)\.( It tests .*?\.)?", words
    )
    for guess, claim, purpose in claims:
        true, count = facts_of(guess, secrets), f"{len(secrets):,}"
        split = f"into {true['groups']} groups, at most {true['largest']:,} in one"
        allowed = {
            f"splits the {count} secrets {split}": True,
            f"splits them {split}": True,
            f"gets a different answer from each of the {count} secrets": true["largest"] == 1,
            f"gets the same answer from all {count} secrets, so it tells nothing": (
                true["groups"] == 1
            ),
            "fits every clue": secrets == [guess],
        }
        assert allowed[claim]
        tests = f"for {', '.join(true['tests'])}" if true["tests"] else "where the digits go"
        assert purpose in (
            "",
            f" It tests {tests}{', and could be the secret' * true['could_hit']}.",
        )
    return len(claims)


@pytest.mark.parametrize("guesses", ROUNDS)
def test_every_number_of_a_review_is_true(guesses):
    secret, secrets = guesses[-1], all_secrets(len(guesses[0]))
    for guess, remark in zip(guesses, reviewed(*guesses, secret=secret).remarks, strict=True):
        words, facts, groups = english(remark.message), remark.facts, groups_of(guess, secrets)
        left, best = groups[call(secret, guess)], facts["best"]["guess"]
        true = {"before": len(secrets), "left": len(left), **facts_of(guess, secrets)}
        assert {name: facts[name] for name in true} == true
        assert facts["best"] == {"guess": best, **facts_of(best, secrets)}
        if remark.kind != "repeated":
            assert f" left {len(left):,} secret" in words
            assert check_reasons(words, secrets)
        if luck := re.search(r"a (better|worse) answer comes ([\d,]+) times? in ([\d,]+)", words):
            to_do = {s: len(group) * (s != guess) for group in groups.values() for s in group}
            sign = 1 if luck[1] == "worse" else -1
            times = sum(sign * (each - to_do[secret]) > 0 for each in to_do.values())
            assert luck.groups()[1:] == (f"{times:,}", f"{len(secrets):,}")
            assert sign * facts["luck"] > 0
        assert "{" not in Translator("ko")(remark.message)
        secrets = left


@pytest.mark.parametrize("guesses", ROUNDS[:3])
def test_every_number_of_a_hint_is_true(guesses):
    match, secrets = begin("baseball", secret=guesses[-1]), all_secrets(3)
    for guess in guesses:
        hint = GameBot(match.options).hint(match.view())
        assert hint.facts == {"remaining": len(secrets), **facts_of(hint.action, secrets)}
        assert check_reasons(english(hint.message), secrets) == 1
        match.act(guess)
        secrets = groups_of(guess, secrets)[call(guesses[-1], guess)]


def test_skill_ignores_the_answer_and_luck_averages_nothing():
    secrets = groups_of("123", all_secrets(3))[0, 2]
    groups = groups_of("214", secrets).values()
    facts = [reviewed("123", "214", *["resign"][: "214" not in group], secret=group[0])
             .remarks[1].facts for group in groups]  # fmt: skip
    assert len({each["skill"] for each in facts}) == 1
    lucks = [each["luck"] for each in facts]
    assert min(lucks) < 0 < max(lucks)
    assert fmean(lucks, [len(group) for group in groups]) == pytest.approx(0, abs=0.005)


def test_two_secrets_left_can_be_graded_by_hand():
    """After 123, it is 231 or 312. Trying one takes 1.5 tries, a probe 2, and a waste 2.5."""

    def second(guess):
        ending = ["312"] * (guess != "312")
        facts = reviewed("123", guess, *ending, secret="312").remarks[1].facts
        return facts["skill"], facts["luck"]

    assert [second(guess) for guess in ("312", "231", "245", "456")] == [
        (100, 0.5),
        (100, -0.5),
        (50, 0),
        (0, 0),
    ]


def test_the_round_leaves_out_the_first_guess_and_adds_up_the_luck():
    done = reviewed("123", "456", "312", secret="312")
    assert done.grades == {"1": 50}
    assert "You: skill grade 50 of 100." in english(done.summary)
    assert "Good luck saved about" in english(done.summary)
    assert reviewed("123", secret="123").grades == {"1": 100}
    assert reviewed("123", "resign", secret="312").grades == {}
    assert reviewed("resign", secret="312").remarks == []


def test_the_kinds_keep_their_meaning():
    remarks = reviewed("123", "456", "456", "312", "231", secret="231").remarks
    assert [each.kind for each in remarks] == ["best", "other", "repeated", "equal", "hit"]


@pytest.mark.parametrize("digits", [3, 5])
def test_following_the_hints_is_graded_100(digits):
    match = play(digits, skill=5, seed=1)
    assert review(match.log(), match.view(), no_progress).grades == {"1": 100}


def test_both_sides_are_graded():
    turns = "123", "123", "456", "231", "312", "312"
    versus = reviewed("secret 312", "secret 312", *turns, mode="versus")
    duel = reviewed("secret 312", *turns, mode="duel", secret="312")
    assert versus.grades == duel.grades == {"1": 50, "2": 100}
    assert [(each.step, each.facts["seat"]) for each in versus.remarks[2:4]] == [(7, "1"), (4, "2")]
    assert [each.step for each in duel.remarks] == [2, 4, 6]
    assert "The computer: skill grade 100" in english(duel.summary)


def test_the_computer_is_not_graded_on_answers_that_contradict_each_other():
    turns = "123", "123", "0s3b", "231", "456", "0s1b", "resign"
    assert reviewed(*turns, mode="duel", secret="312").grades == {"1": 100}
