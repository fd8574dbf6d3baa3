"""What counts: help forfeits a gain and never a loss, and a deleted score is gone."""

import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.daily import daily
from oraksil.core.match import Match
from oraksil.core.rating import Rating
from oraksil.storage.store import Store
from oraksil.storage.tables import dailies, players, puzzles
from oraksil.text.translator import Translator
from tests.support import begin
from tests.test_players import CHESS, FOOLS_MATE, NEWCOMER, career, gain

AGAINST_COMPUTER = [*CHESS, "--black", "computer", "--skill", 2, "--name", "Kim"]
LOSS = round(
    NEWCOMER.value + gain(NEWCOMER, Rating(registry.load("chess").skill_ratings[1], 20), 0)
)
BACK_RANK = "mate 1000 6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1,- b1b8"
MISSED = round(1000 + gain(Rating(), Rating(1000, 100), 0))


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        arcade.name_company(["Kim"])
        yield arcade


@pytest.mark.parametrize(
    "typed",
    [
        ["hint", "a3", "h3", "resign"],
        ["a3", "h3", "b3", "undo", "resign"],
        ["a3", "undo", "a3", "h3", "resign"],
        ["a3", "h3", "resign", "undo", "b3", "resign"],
    ],
)
def test_a_loss_to_the_computer_counts_once_in_spite_of_help(oraksil, home, typed):
    oraksil(*AGAINST_COMPUTER, typed=typed)
    assert career(home, "Kim", "chess")[:2] == ((0, 0, 1), [LOSS])


@pytest.mark.parametrize("flags", [("--seed", 1), ("--json",)])
def test_a_match_that_was_never_ranked_costs_nothing(oraksil, home, flags):
    oraksil(*AGAINST_COMPUTER, *flags, typed=["a3", "h3", "resign"])
    assert career(home, "Kim", "chess") is None


def test_a_win_with_help_gains_nothing(arcade, home):
    room = arcade.begin(registry.load("chess"), {"rules": "standard", "white": "computer"})
    room.forfeit_rank()
    for action, seat in zip(FOOLS_MATE, ("white", "black") * 2, strict=True):
        room.play(action, seat)
    assert (room.match.payoffs["black"], career(home, "Kim", "chess")) == (1, None)


@pytest.mark.parametrize("escape", [["hint", "resign"], ["resign", "undo"]])
def test_help_does_not_save_a_streak(oraksil, escape):
    oraksil(*CHESS, "--name", "Lee", "--name", "Kim", typed=FOOLS_MATE)
    oraksil(*AGAINST_COMPUTER, typed=["a3", *escape])
    assert "won 1, winning streak 0" in oraksil("records", "chess").out


def puzzle_rating(arcade):
    def read(db):
        return puzzles.rating_of(db, players.local_named(db, "Kim").id, "chess")

    return round(arcade.store.database.read(read).value)


@pytest.mark.parametrize(
    ("meetings", "rating"),
    [
        (["h3"], MISSED),
        (["h3 undo Rb8"], MISSED),
        (["h3", "Rb8"], MISSED),
        (["hint h3 Rb8"], MISSED),
        (["hint Rb8"], 1000),
        (["hint", "Rb8"], 1000),
        (["Rb8", "h3"], 2000 - MISSED),
    ],
)
def test_a_puzzles_first_miss_counts_at_once(arcade, meetings, rating):
    chess = registry.load("chess")
    for deeds in meetings:
        options = chess.with_defaults({"rules": "standard", "puzzle": BACK_RANK})
        room = arcade.host(Match(chess, options, 0))
        for deed in deeds.split():
            getattr(room, deed)() if deed in ("hint", "undo") else room.act(deed)
    assert puzzle_rating(arcade) == rating


def test_a_win_on_time_is_a_win_but_no_fewest_moves_record(arcade, oraksil, home):
    room = arcade.begin(registry.load("chess"), {"rules": "standard", "clock": "1+0"})
    for move in ("e4", "e5", "d4"):
        room.act(move)
    room.stopwatch.reset(60_000)
    room.book_time()
    assert (career(home, "Kim", "chess").outcomes, career(home, "Kim", "chess").bests) == (
        (1, 0, 0),
        {},
    )
    assert "won 1" in (shown := oraksil("records", "chess").out)
    assert "No ranked records" in shown


def test_the_winner_of_a_race_with_a_resignation_gets_a_record(arcade, oraksil, home):
    arcade.name_company(["Kim", "Lee"])
    room = arcade.begin(registry.load("bridge"), {})
    room.act("stay")
    room.act("resign", seat="2")
    [record] = oraksil("records", "--json").replies[0]
    assert (record["won"], record["assisted"], record["score"]) == (True, False, 0)
    assert [len(career(home, name, "bridge").bests) for name in ("Kim", "Lee")] == [1, 0]


def solve(arcade, tries):
    room = arcade.begin(registry.load("baseball"), {})
    secret = Match(room.game, room.match.options, room.match.seed).act("cheat")[0].details["secret"]
    for guess in [*["123" if secret != "123" else "456"] * (tries - 1), secret]:
        room.act(guess)


def test_deleting_a_best_score_brings_back_the_next_best(arcade, oraksil, home, tmp_path):
    (tmp_path / "record.txt").write_text("Normal:7\n")
    oraksil("import", tmp_path / "record.txt")
    oraksil("players", "Kim", "--claim")
    for tries in (4, 2):
        solve(arcade, tries)
    seen = [list(career(home, "Kim", "baseball").bests.values())]
    for words in (["2"], ["1"], ["--scores", "baseball"]):
        oraksil("delete", *words, "--yes")
        seen.append(list(career(home, "Kim", "baseball").bests.values()))
    assert seen == [[2], [4], [7], []]


def test_a_daily_is_shown_at_home_only_after_ones_own_and_sets_no_best(oraksil, home, tmp_path):
    secret = daily.match_of("baseball", str(dailies.today())).act("cheat")[0].details["secret"]
    oraksil("daily", "baseball", "--name", "Kim", typed=[secret])
    assert career(home, "Kim", "baseball").bests == {}
    assert secret in oraksil("replay", 1, "--json").out
    oraksil("baseball", "--name", "Lee")
    for words in (["replay", 1], ["review", 1], ["resume", 1], ["export", 1, tmp_path / "a.json"]):
        done = oraksil(*words)
        assert (done.status, "finished your own" in done.err) == (2, True)
    oraksil("daily", "baseball", typed=[secret])
    assert oraksil("replay", 1, "--json").status == 0


@pytest.mark.parametrize(
    ("game", "typed"), [("chess", "e4"), ("bridge", "stay")], ids=["chess", "bridge"]
)
def test_our_computer_goes_on_for_a_bot_under_its_own_name(oraksil, tmp_path, game, typed):
    (tmp_path / "mine.py").write_text("def choose(view):\n    return view['legal'][0]")
    oraksil(game, "--bot", tmp_path / "mine.py", "--trust", typed=[typed])
    assert "mine.py" in oraksil("saves").out
    assert (
        "takes over from mine.py"
        in oraksil("resume", typed=["a3" if game == "chess" else typed]).out
    )
    listed = oraksil("saves").out
    ours = "Solid Bear" if game == "chess" else "Computer"
    assert ("mine.py" in listed, ours in listed) == (False, True)


def test_giving_up_baseball_is_a_loss_that_pays_less_than_any_win(oraksil):
    [_, _, end] = oraksil("baseball", "--secret", "421", "--json", typed=["123", "resign"]).replies
    assert (end["secret"], end["payoffs"]) == ("421", {"1": -(1 + 9 * 9 * 8)})
    assert not json.loads(oraksil("records", "--json").out)[0]["won"]


def test_the_days_round_cannot_be_given_up(oraksil):
    refused = oraksil("daily", "baseball", "--json", typed=["resign"]).replies[-1]
    assert refused["error"] == "forbidden"


@given(st.lists(st.sampled_from(["123", "456", "789", "undo"]), max_size=150))
def test_an_undo_gives_the_match_that_was_never_played_further(deeds):
    match, kept = begin("baseball", *["102"] * 30, secret="421"), ["102"] * 30
    for deed in deeds:
        if deed != "undo":
            match.act(deed)
            kept.append(deed)
        elif kept:
            match.undo()
            kept.pop()
    assert [clue["guess"] for clue in match.view()["guesses"]] == match.actions == kept


def test_an_undo_replays_only_the_last_few_actions(monkeypatch):
    match, applied = begin("baseball", *["123"] * 3000, secret="421"), []
    apply = match.game.rules.apply
    monkeypatch.setattr(match.game.rules, "apply", lambda *step: applied.append(1) or apply(*step))
    match.undo()
    assert (len(match.actions), 0 < len(applied) < 32) == (2999, True)
