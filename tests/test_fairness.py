"""What shows a secret or the dice costs the rank, and what programs play stays out of the way."""

import json
import sqlite3
from contextlib import closing

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.games import chess
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.program import Program
from tests.support import begin

CONTINUE = ["6", "1"]


@pytest.fixture
def arcade(home):
    with closing(Store(home)) as store:
        yield Arcade(Translator("en"), store)


@pytest.fixture
def original(arcade):
    """An open game of baseball, whose secret nobody chose, after one guess."""
    live = arcade.host(begin("baseball", seed=1))
    live.match.assisted = False
    live.act("123")
    return live


def finish(live):
    twin = begin("baseball", "cheat", seed=1)
    live.act(twin.view()["secret"])


def marks(oraksil):
    return [record["assisted"] for record in oraksil("records", "--json").replies[0]]


@pytest.mark.parametrize("stays_open", [False, True])
@pytest.mark.parametrize(
    ("words", "typed", "is_assisted"),
    [
        (["--no-save"], [*CONTINUE, "cheat"], True),
        (["resume"], ["cheat"], True),
        (["resume"], ["hint"], True),
        (["resume"], ["456", "undo"], True),
        (["resume"], ["undo"], True),
        (["resume", "--json"], ["cheat"], True),
        (["resume", "--json"], ["hint"], True),
        (["resume", "--json"], [], False),
        (["resume"], ["help"], False),
        (["replay", 1], ["e"], False),
        (["review", 1], [], False),
    ],
)
def test_help_that_another_program_gave_assists_the_original(
    oraksil, arcade, original, words, typed, is_assisted, stays_open
):
    oraksil(*words, typed=typed)
    finish(original if stays_open or typed == ["undo"] else arcade.resume(1))
    assert marks(oraksil) == [is_assisted]


def test_a_stale_copy_that_cheats_assists_the_original(oraksil, original):
    with Program("resume") as second:
        original.act("456")
        second.send("cheat")
    finish(original)
    assert marks(oraksil) == [True]


def test_an_export_assists_a_match_that_is_open(oraksil, original, tmp_path):
    assert "will not be ranked" in oraksil("export", 1, tmp_path / "a.json").out
    finish(original)
    assert marks(oraksil) == [True]


@pytest.mark.parametrize(
    ("game", "action", "costs"), [("bridge", "roll", True), ("chess", "e4", False)]
)
def test_only_an_export_with_something_to_tell_assists(
    oraksil, tmp_path, monkeypatch, game, action, costs
):
    monkeypatch.setattr(chess, "GAME", chess.GAME._replace(has_secrets=False))
    oraksil(game, typed=[action])
    assert ("not be ranked" in oraksil("export", 1, tmp_path / "a.json").out) == costs
    assert oraksil("saves", "--json").replies[0][0]["assisted"] == costs


def test_a_failed_export_and_one_after_the_end_cost_nothing(oraksil, original, tmp_path):
    assert oraksil("export", 1, tmp_path / "missing" / "a.json").status == 2
    assert oraksil("export", 1, tmp_path / "a.pgn").status == 2
    finish(original)
    assert oraksil("export", 1, tmp_path / "a.json").status == 0
    assert marks(oraksil) == [False]


@pytest.mark.parametrize("lengths", [(4, 2), (4, 1, 3), (2, 4, 3, 2), (3, 2, 4, 4)])
def test_copies_of_a_score_list_count_once_in_any_order(oraksil, tmp_path, lengths):
    lines = ["Normal:7\n", "Normal:7\n", "Hard:9\n", "Normal:5\n"]
    for length in lengths:
        (tmp_path / "record.txt").write_text("".join(lines[:length]))
        oraksil("import", tmp_path / "record.txt")
    assert [record["score"] for record in oraksil("records", "--json").replies[0]] == [7, 7, 9, 5]


def test_a_programs_games_stay_out_of_peoples_screens(oraksil):
    oraksil("baseball", "--json", "--secret", "421", typed=["421", "new", "123"])
    assert "Continue" not in oraksil().out
    assert "Played" not in oraksil("records").out
    assert "No records yet" in oraksil(typed=["1", "2", "1"]).out
    assert [match["over"] for match in oraksil("saves", "--json").replies[0]] == [True, False]
    assert marks(oraksil) == [True]
    assert oraksil("resume", "--json").replies[0]["guesses"][0]["guess"] == "123"


def test_a_persons_match_stays_in_continue_after_a_program_has_moved(oraksil, original):
    oraksil("resume", "--json", typed=["456"])
    assert "Continue" in oraksil().out


def test_each_action_is_stored_before_its_reply(home):
    with Program("bridge") as game:
        for count in range(1, 6):
            game.send("stay")
            with closing(sqlite3.connect(home / "oraksil.db")) as db:
                assert db.execute("SELECT count(*) FROM actions").fetchone() == (count,)


def test_an_export_of_any_length_is_imported(oraksil, tmp_path, monkeypatch):
    monkeypatch.setattr("oraksil.storage.formats.matchfile.MOST_TICKS", 100)
    oraksil("invaders", "--json", typed=["left*101"])
    oraksil("export", 1, path := tmp_path / "long.json")
    assert oraksil("replay", path, "--json").replies[0]["tick"] == 101
    by_hand = json.loads(path.read_text())
    del by_hand["over"]
    path.write_text(json.dumps(by_hand))
    assert "limit of 100 ticks" in oraksil("import", path).err
