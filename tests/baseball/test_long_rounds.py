import tracemalloc
from itertools import cycle, islice

from oraksil.core.progress import no_progress
from oraksil.games.baseball import review
from oraksil.games.baseball.bot import reasons
from oraksil.games.baseball.rules import Round
from oraksil.games.baseball.rules.digits import fitting
from tests.support import begin

SECRET, *MISSES = fitting(3)


def misses(count):
    return list(islice(cycle(MISSES), count))


def test_a_guess_does_not_copy_those_before_it():
    match = begin("baseball", *misses(20_000), secret=SECRET)
    rules, state = match.game.rules, match._state
    states = []
    tracemalloc.start()
    for guess in misses(100):
        states.append(state := rules.apply(state, guess).state)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    one_copy = 20_000 * 8
    assert held < 3 * one_copy


def test_branches_of_a_long_round_keep_their_own_guesses():
    start = misses(200)
    match = begin("baseball", *start, secret=SECRET)
    before, same, other = match.branch(), match.branch(), match.branch()
    for each, guesses in ((match, ["987", "986"]), (same, ["987", "985"]), (other, [SECRET])):
        each.act_all(guesses)
    for each, added in (
        (before, []),
        (match, ["987", "986"]),
        (same, ["987", "985"]),
        (other, [SECRET]),
    ):
        assert [clue["guess"] for clue in each.view()["guesses"]] == start + added
        assert each.over == (added == [SECRET])
        plain = Round(SECRET, guesses=(*start, *added))
        assert (each._state, hash(each._state)) == (plain, hash(plain))
        assert each._state.guesses[-2:] == plain.guesses[-2:]


def test_a_review_of_ten_times_the_guesses_is_at_most_ten_times_the_work(monkeypatch):
    def comparisons(count):
        calls = []
        monkeypatch.setattr(reasons, "judge", lambda *pair: calls.append(pair) or judge(*pair))
        match = begin("baseball", *misses(count), SECRET, secret=SECRET)
        assert len(review.review(match.log(), match.view(), no_progress).remarks) == count + 1
        return len(calls)

    judge = reasons.judge
    assert comparisons(600) <= 10 * comparisons(60)
