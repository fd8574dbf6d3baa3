"""What the release stored still means the same, and the release respects what we store."""

import io
import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.core.options import Option
from oraksil.core.seating import Occupant, Sitting
from oraksil.games import chess
from oraksil.storage.database import schema
from oraksil.storage.database.migration_13_ratings import on_the_new_scale
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.program import Program
from tests.support import run_process

ROOT = Path(__file__).parents[1]
GOLDEN = ROOT / "tests" / "golden"
RELEASE = "37227f0"
FILES = {
    "a.pgn": '[White "Kim"]\n[Black "Lee"]\n\n1. e4 e5 2. Nf3 1-0\n',
    "record.txt": "Normal:7\nHard:9\n",
    "scores": "KIM\n50\nKIM\n50\n",
}
MATCHES = ["baseball-duel", "bridge-once", "invaders-classic", "chess-computers"]
# What the release wrote into its database when it imported those.
FINGERPRINTS = {
    "22d6aeaa570c742a102533ecb9ac492c3064946bdcb686cb8705b8b2adf01ce6",
    "9d7774755bad144f1983f91e897080b46ce132b38c255deef97af27794448dc8",
    "33c6312d929deda2bd28f4324c8414251a4bf0d0678f24fa7e702f860654832a",
    "576b3e903daeebbb73751a7862b0aaea6941bdabd4367d053167aef3a37f3bee",
    "c3ae2adc8384dd5ed44d7e49ccb9bf97f610bcb2364eaa2e6a52a9ef21ab3be7",
    "47dda86885c47b792f3c545ef0180136674a9ffd7c65ef4c08f222f64ce961f1",
    "49dc0c2ad3d2f00d63fa6c8c722e85b93ec9c46d39b20a4a7447690795d263bf/1",
    "49dc0c2ad3d2f00d63fa6c8c722e85b93ec9c46d39b20a4a7447690795d263bf/2",
}


@pytest.fixture
def files(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return [*(tmp_path / name for name in FILES), *(GOLDEN / f"{name}.json" for name in MATCHES)]


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """Runs the released program itself, out of the repository's history."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", RELEASE, "src"]
    if not shutil.which("git") or (done := subprocess.run(command, capture_output=True)).returncode:
        pytest.skip("needs the repository's history")
    folder = tmp_path_factory.mktemp("release")
    with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder)
    if sys.version_info < (3, 11, 5):  # There a fault in `re` keeps the release from reading tags.
        tokens = folder / "src/oraksil/games/chess/pgn_tokens.py"
        tokens.write_bytes(tokens.read_bytes().replace(rb"\] ) )*+ )", rb"\] ) )* )"))
    return lambda *words, **how: run_process(*words, PYTHONPATH=str(folder / "src"), **how)


def restore(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.executescript((GOLDEN / f"database-{version}.sql").read_text("utf-8"))


@pytest.mark.parametrize("younger", [(), (Option("board", "wood"),)])
def test_fingerprints_are_the_released_ones_whatever_options_are_added(
    oraksil, home, files, monkeypatch, younger
):
    game = chess.GAME._replace(options=(*chess.GAME.options, *younger))
    # These two keep their own reference, and would keep this game if they were loaded later.
    monkeypatch.setattr("oraksil.games.chess.files.pgn_reader.GAME", game)
    monkeypatch.setattr("oraksil.games.chess.files.pgn_writer.GAME", game)
    monkeypatch.setattr(chess, "GAME", game)
    assert oraksil("import", *files).status == 0
    query = "SELECT fingerprint FROM matches UNION SELECT fingerprint FROM imported_scores"
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        assert {fingerprint for (fingerprint,) in db.execute(query)} >= FINGERPRINTS


def test_what_the_release_imported_or_played_is_not_imported_again(
    release, oraksil, files, tmp_path
):
    release("import", *files)
    release("chess", typed=["d4"])
    release("export", 6, tmp_path / "own.json")
    before = release("saves", "--json").stdout, release("records", "--json").stdout
    assert oraksil("import", *files, tmp_path / "own.json").out.count("Imported 0") == 8
    assert (oraksil("saves", "--json").out, oraksil("records", "--json").out) == before


def test_the_release_leaves_our_database_untouched_and_reads_our_files(
    release, oraksil, home, tmp_path
):
    oraksil("chess", typed=["e4"])
    oraksil("export", 1, tmp_path / "ours.json")
    before = (home / "oraksil.db").read_bytes()
    assert "newer version" in release("baseball", "--secret", "421", typed=["421"]).stdout
    assert release("import", tmp_path / "ours.json").returncode == 2
    assert (home / "oraksil.db").read_bytes() == before
    assert json.loads(release("replay", tmp_path / "ours.json", "--json").stdout)["history"] == [
        "e2e4"
    ]


def test_the_matches_of_database_1_get_their_seats(home):
    restore(home, 1)
    person = Occupant()
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        assert [arcade.seating(number) for number in (1, 2, 3, 4)] == [
            (Sitting("1", person, -2),),
            (Sitting("1", person), Sitting("2", person)),
            (Sitting("1", person),),
            (Sitting("white", person), Sitting("black", person)),
        ]
        assert arcade.load(1).stored.seating == (Sitting("1", person, -2),)


def test_a_version_2_database_opens_whole(oraksil, home):
    restore(home, 2)
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        assert [tuple(sitting.payoff for sitting in arcade.seating(n)) for n in (1, 2, 3)] == [
            (1, -1), (None, None, None), (1, -1),
        ]  # fmt: skip
        assert [who.skill for who in arcade.resume(2).occupants.values()] == [None, 1, 2]
        assert [sitting.occupant.name for sitting in arcade.seating(3)] == ["Kim", "Lee"]
    assert oraksil("replay", 1, "--json").replies[0]["versus"]["secrets"] == {
        "1": "421",
        "2": "975",
    }
    assert [record["mode"] for record in oraksil("records", "--json").replies[0]] == ["versus"]


def test_a_version_3_database_opens_whole(oraksil, home, files):
    restore(home, 3)
    stored = oraksil("saves", "--json").replies[0]
    assert [(match["game"], match["over"], match["actions"]) for match in stored] == [
        ("baseball", True, 2), ("baseball", True, 1), ("baseball", False, 1), ("chess", False, 1),
    ]  # fmt: skip
    assert [record["score"] for record in oraksil("records", "--json").replies[0]] == [2, 1, 7, 9]
    # A program played matches 2 and 3.
    assert "Played 3 (1 assisted)" in oraksil("records", "baseball").out
    with closing(Store(home)) as store:
        arcade = Arcade(Translator("en"), store)
        assert [match.id for match in arcade.unfinished(9)] == [4]
        assert arcade.last_set_up(registry.load("baseball")) == {"digits": "4"}
    files[1].write_text("Normal:7\n")
    assert "Imported 0 scores" in oraksil("import", files[1]).out


def test_a_version_8_database_keeps_the_arenas_games_apart(oraksil, home):
    restore(home, 8)
    assert [match["id"] for match in oraksil("saves", "--json").replies[0]] == [1]
    listed = oraksil("saves", "--only", "arena", "--json").replies[0]
    assert [(match["id"], match["over"]) for match in listed] == [(2, True), (3, True)]
    assert "computer:1" in oraksil("replay", 2).out


@pytest.mark.parametrize("is_killed", [False, True])
def test_the_release_harms_no_write_ahead_log(release, oraksil, home, is_killed):
    with Program("baseball", "--secret", "421") as game:
        game.send("123")
        before = [(home / name).read_bytes() for name in ("oraksil.db", "oraksil.db-wal")]
        if is_killed:
            game.process.kill()
        assert "newer version" in release("baseball", "--secret", "421", typed=["421"]).stdout
        # With nobody else there, SQLite moves the log's pages into the file as it closes.
        if not is_killed:
            assert [(home / n).read_bytes() for n in ("oraksil.db", "oraksil.db-wal")] == before
    assert [match["actions"] for match in oraksil("saves", "--json").replies[0]] == [1]
    assert oraksil("records", "--json").replies == [[]]


def test_a_version_6_database_opens_whole(oraksil, home):
    restore(home, 6)
    page = oraksil("players", "영희").out
    rating = f"Rating {on_the_new_scale(1079.405):.0f}"
    assert all(part in page for part in ("Kim: 1 won, 0 drawn, 0 lost", rating, "Moves: 2"))
    [day] = oraksil("daily", "--date", "2026-12-25", "--json").replies
    assert (day["games"][0]["score"], day["games"][0]["share"][-4:]) == (2, "🟡🟡🟡🟡")


def rows_of(path, tables):
    with closing(sqlite3.connect(path)) as db:
        return {
            table: Counter(db.execute(f"SELECT {', '.join(columns)} FROM {table}"))
            for table, columns in tables.items()
        }


def tables_of(path):
    query = """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table'"""
    tables = {}
    with closing(sqlite3.connect(path)) as db:
        for table, column in db.execute(query):
            tables.setdefault(table, []).append(column)
    return tables


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_an_upgrade_keeps_every_row_and_a_copy_of_the_old_file(oraksil, home, version):
    restore(home, version)
    tables = tables_of(path := home / "oraksil.db")
    before, copy_before = rows_of(path, tables), shutil.copy(path, home / "before")
    assert oraksil("saves", "--json").replies[0]
    # Database 10 has moved these elsewhere. server/test_upgraded_rooms.py checks that none is lost.
    moved = {"rooms", "room_actions", "room_players", "match_players", "room_records", "rivalries"}
    gone = {("dailies", "room"), ("seats", "name")}
    gone |= {("standings", "rating"), ("ratings", "rating")}  # See test_rating_scale.py.
    kept = {t: [c for c in tables[t] if (t, c) not in gone] for t in tables.keys() - moved}
    after = rows_of(path, kept)
    for table, rows in rows_of(copy_before, kept).items():
        assert table == "sqlite_sequence" or rows <= after[table], table
    copies = list(home.glob("*.version-*"))
    assert len(copies) == (version < len(schema.MIGRATIONS))
    for copy in copies:
        assert (copy.name, tables_of(copy)) == (f"oraksil.db.version-{version}", tables)
        assert rows_of(copy, tables) == before


def test_a_score_that_was_claimed_before_database_9_is_still_the_next_best(oraksil, home):
    restore(home, 6)
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.execute(
            """INSERT INTO records (game, category, score, won, assisted, details)
            SELECT game, category, score, 1, 0, '{}' FROM bests WHERE game = 'chess'"""
        )
    oraksil("delete", "1-99", "--yes")
    assert "Moves: 2" in oraksil("players", "영희").out
    oraksil("delete", "--scores", "chess", "--yes")
    assert "Moves: 2" not in oraksil("players", "영희").out


@pytest.mark.parametrize(
    ("change", "player", "stays"),
    [
        ("SELECT 1", "영희", True),
        ("DELETE FROM seats; DELETE FROM records", "영희", True),
        ("UPDATE actions SET action = 'wait @9000' WHERE number = 3", "영희", False),
        (
            """UPDATE dailies SET assisted = 0; UPDATE records SET assisted = 0;
            UPDATE matches SET assisted = 0, tallied = 1;
            INSERT INTO bests SELECT player, game, '4', score FROM dailies""",
            "Kim",
            False,
        ),
    ],
    ids=["mate", "deleted match", "win on time", "daily"],
)
def test_an_upgrade_drops_only_the_bests_that_do_not_count(home, change, player, stays):
    restore(home, 6)
    query = "SELECT score FROM bests JOIN players ON id = player WHERE name = ?"
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.executescript(change)
        assert db.execute(query, (player,)).fetchall() == [(2,)]
        schema.migrate(db)
        assert db.execute(query, (player,)).fetchall() == ([(2,)] if stays else [])


def test_a_database_that_cannot_be_copied_is_not_upgraded_but_is_read(oraksil, home):
    restore(home, 8)
    (home / "oraksil.db.version-8").mkdir()
    before = (home / "oraksil.db").read_bytes()
    assert [match["id"] for match in oraksil("saves", "--json").replies[0]] == [1]
    assert (home / "oraksil.db").read_bytes() == before
