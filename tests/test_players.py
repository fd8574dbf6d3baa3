"""Names, results and ratings."""

import math
import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from oraksil import registry
from oraksil.core import rating
from oraksil.core.rating import Rating
from oraksil.storage.store import Store
from oraksil.storage.tables import careers, players
from tests.terminal import PseudoTerminal

FOOLS_MATE = ["f3", "e5", "g4", "Qh4"]
CHESS = ["chess", "--rules", "standard"]
NEWCOMER = Rating(registry.load("chess").ladder.named("rabbit").rating)
START = NEWCOMER.value


def career(home, name, game):
    with closing(Store(home)) as store:
        return store.database.read(
            lambda db: careers.career_of(db, players.local_named(db, name).id, game)
        )


def gain(own, other, points):
    """Weng and Lin's update for a Bradley-Terry pair, written out in full."""
    variances = [each.doubt**2 + 10**2 for each in (own, other)]
    spread = math.sqrt(sum(variances) + (400 / math.log(10)) ** 2)
    expected = 1 / (1 + math.exp((other.value - own.value) / spread))
    return variances[0] / spread * (points - expected)


def test_a_win_between_two_names_counts_for_both_and_outlives_its_match(oraksil, home):
    said = oraksil(*CHESS, "--name", "Kim", "--name", "이영희", typed=FOOLS_MATE).out
    change = round(gain(NEWCOMER, NEWCOMER, 1))
    assert f"Kim: rating {START} → {START - change}" in said
    oraksil("resume", 1, typed=["undo", "Qh4"])
    assert career(home, "이영희", "chess").bests == {"standard": 2}
    assert "Ratings and win counts stay" in oraksil("delete", 1, typed=["y"]).out
    kim, lee = career(home, "kim", "chess"), career(home, "이영희", "chess")
    assert (kim.outcomes, kim.ratings, kim.bests) == ((0, 0, 1), [START - change], {})
    assert (lee.outcomes, lee.ratings, lee.bests) == ((1, 0, 0), [START + change], {})
    oraksil("players", "이영희", "--rename", "[b]Lee")
    assert "[b]Lee: 0 won, 0 drawn, 1 lost" in oraksil("players", "KIM").out


def test_the_computer_is_a_fixed_point_and_a_lone_player_is_remembered(oraksil, home):
    game = [*CHESS, "--black", "computer", "--skill", "1"]
    oraksil(*game, "--name", "Kim", typed=["e4", "d4", "resign"])
    oraksil(*game, typed=["e4", "d4", "resign"])
    weakest = rating.of_computer(registry.load("chess").skill_ratings[0])
    kim = career(home, "Kim", "chess")
    assert kim.ratings[0] == round(START + gain(NEWCOMER, weakest, 0))
    assert kim.rivals == [(None, 1, (0, 0, 2))]


@pytest.mark.parametrize(
    ("flags", "typed"),
    [([], ["f3", "undo", *FOOLS_MATE]), (["--json"], FOOLS_MATE), (["--seed", 1], FOOLS_MATE)],
)
def test_an_assisted_match_does_not_count(oraksil, home, flags, typed):
    oraksil(*CHESS, "--name", "Kim", "--name", "Lee", *flags, typed=typed)
    assert oraksil("saves", "--json").replies[0][0]["over"]
    assert career(home, "Lee", "chess") is None


def test_giving_up_before_both_have_moved_is_not_rated(oraksil, home):
    oraksil(*CHESS, "--name", "Kim", "--name", "Lee", typed=["e4", "resign"])
    assert career(home, "Lee", "chess")[:2] == ((0, 0, 1), [])


def test_against_someone_unnamed_a_result_counts_but_no_rating(oraksil, home):
    oraksil(*CHESS, "--name", "", "--name", "Lee", typed=FOOLS_MATE)
    assert career(home, "Lee", "chess")[:2] == ((1, 0, 0), [])


@pytest.mark.parametrize("names", [["Kim", "KIM"], ["a", "b", "c"], ["x" * 21], ["\x1b[2J"]])
def test_names_that_cannot_be_are_refused_and_leave_no_player(oraksil, names):
    assert oraksil("chess", *(word for name in names for word in ("--name", name))).status == 2
    assert "Nobody has a name" in oraksil("players").out


def test_the_releases_records_stay_and_can_be_claimed_once(oraksil, home, tmp_path):
    home.mkdir()
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.executescript((Path(__file__).parent / "golden/database-1.sql").read_text("utf-8"))
        [(count,)] = db.execute("SELECT count(*) FROM records")
    before = oraksil("records", "--json").replies[0]
    assert len(before) == count > 0
    oraksil("baseball", "--digits", 5, typed=["12345", "q"])
    (tmp_path / "record.txt").write_text("VeryHard:9\n")
    oraksil("import", tmp_path / "record.txt")
    assert "Kim has claimed 1 match" in oraksil("players", "Kim", "--claim", "--lang", "en").out
    assert career(home, "Kim", "baseball").bests["5"] == 9
    assert "Lee has claimed 0 matches" in oraksil("players", "Lee", "--claim", "--lang", "en").out
    assert oraksil("records", "--json").replies[0][:count] == before


@pytest.mark.parametrize("strength", [700, 1000, 1600])
def test_a_rating_finds_a_players_strength_by_playing_the_suggested_skills(strength):
    """The player's results are drawn by Elo's formula, which the scale is meant to follow."""
    skills, chance, errors = (400, 800, 1200, 1500, 1800), random.Random(strength), []
    for _ in range(10):
        own = Rating()
        for _ in range(30):
            other = skills[rating.nearest_skill(skills, own.value) - 1]
            has_won = chance.random() < 1 / (1 + 10 ** ((other - strength) / 400))
            own, _ = rating.after_match([own, rating.of_computer(other)], [has_won, not has_won])
        errors.append(own.value - strength)
    assert abs(sum(errors) / len(errors)) < 80


def test_the_launcher_asks_for_names_only_once_there_is_one_and_suggests_a_skill(oraksil):
    def pick(entry):
        launcher.wait_for(lambda: re.search(rf"(\d+)  {entry}[^>]*> *\s*$", launcher.text))
        launcher.type(re.findall(rf"(\d+)  {entry}", launcher.text)[-1] + "\n")

    launcher = PseudoTerminal("--lang", "en")
    launcher.resize(100, 300)
    with closing(launcher):
        pick("Players")
        pick("Add a player")
        launcher.type("민지\n")
        launcher.wait_for("(playing)")
        oraksil(*CHESS, "--black", "computer", "--skill", "5", typed=["e4", "d4", "resign"])
        launcher.type("q\n")
        pick("Chess(?! puzzles)")
        pick("Start(?! a party)")
        launcher.type("\n\n\n\n")
        launcher.wait_for("Hasty Rabbit is nearest to your rating")
        launcher.type("\n\n\n")
        launcher.wait_for("White: a number or a new name")
        launcher.type("Tom\ny\n")
        launcher.wait_for("White: Tom")
