"""Files go out and come back whole, and nothing that was there is lost on the way."""

import io
import json
import os
import sqlite3
import stat
import sys
import tracemalloc
from contextlib import closing
from datetime import datetime
from pathlib import Path

import chess.pgn
import pytest

from oraksil.console.io import Console
from oraksil.games.chess.files import puzzle_csv
from oraksil.storage.database import connection
from oraksil.storage.imports import importing
from oraksil.storage.store import Store
from oraksil.storage.tables import listings, saving
from tests.program import Program

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

pytestmark = pytest.mark.usefixtures("quick_looks")

FOOLS_MATE = ["f3", "e5", "g4", "Qh4"]
NAMED = ["chess", "--rules", "standard", "--name", "Kim", "--name", "영희"]
ANNOTATED = '[White "A"]\n[Black "B"]\n\n1. e4 {best} e5 2. Nf3 (2. f4 {bold}) Nc6 {solid} *\n\n'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def games_in(name):
    stream = io.StringIO(Path(name).read_text("utf-8"))
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def saves(oraksil):
    return oraksil("saves", "--json").replies[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        "export 1 old.pgn",
        "export 1 old.json",
        "review 1 --export old.pgn",
        "records --output old.csv",
        "map new --output old.map",
        "backup old.db",
        "arena chess --starter old.py",
        "arena chess random random --games 1 --report old.html",
    ],
)
def test_no_command_replaces_a_file_unasked(oraksil, monkeypatch, words):
    oraksil(*NAMED, typed=FOOLS_MATE)
    old = Path(words.split()[-1])

    def is_replaced(*more, typed=()):
        old.write_text("precious")
        status = oraksil(*words.split(), *more, typed=typed).status
        assert status == (2 if old.read_bytes() == b"precious" else 0)
        return not status

    assert not is_replaced(typed=["y"])
    assert is_replaced("--force")
    monkeypatch.setattr(Console, "can_ask", True)
    assert not is_replaced(typed=["n"])
    assert is_replaced(typed=["y"])


def test_a_review_written_over_its_own_file_keeps_the_other_games(oraksil):
    write("all.pgn", "".join(ANNOTATED.replace('"A"', f'"{name}"') for name in "XYZ"))
    assert oraksil("review", "all.pgn", "--export", "all.pgn", "--force", typed=["2"]).status == 0
    assert [game.headers["White"] for game in games_in("all.pgn")] == ["X", "Y", "Z"]


def test_a_review_is_not_written_over_a_file_that_was_only_partly_read(oraksil):
    write("all.pgn", text := ANNOTATED + ANNOTATED.replace("Nc6", "Ke2"))
    done = oraksil("review", "all.pgn", "--skip-bad", "--json", "--export", "all.pgn", "--force")
    assert (done.status, Path("all.pgn").read_text()) == (2, text)


@pytest.mark.parametrize("words", ["export 1 out.pgn", "review 1 --export out.pgn"])
def test_pgn_has_the_players_and_the_date(oraksil, time_machine, words):
    time_machine.move_to(datetime(2026, 3, 14, 12).astimezone(), tick=False)
    oraksil(*NAMED, typed=FOOLS_MATE)
    oraksil(*words.split())
    [game] = games_in("out.pgn")
    assert [game.headers[tag] for tag in ("White", "Black", "Date")] == [
        "Kim",
        "영희",
        "2026.03.14",
    ]


def test_names_and_the_date_come_back_from_a_match_file(
    oraksil, monkeypatch, tmp_path, time_machine
):
    time_machine.move_to(datetime(2026, 3, 14, 12).astimezone(), tick=False)
    oraksil(
        "bridge", "--players", 3, "--bots", 1, "--name", "Kim", "--name", "영희", typed=["stay"]
    )
    oraksil("export", 1, "out.json")
    assert "1 was here already" in oraksil("import", "out.json").out
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "elsewhere"))
    oraksil("import", "out.json")
    listed = oraksil("saves").out
    assert "2026-03-14 12:00" in listed
    assert "Kim, 영희, Computer" in listed
    oraksil("export", 1, "again.json")
    first, second = (
        json.loads(Path(name).read_text("utf-8")) for name in ("out.json", "again.json")
    )
    assert second == first | {"assisted": True}


@pytest.mark.parametrize(
    "wrong",
    [
        {"date": "soon"},
        {"date": 5},
        {"players": [1]},
        {"players": {"9": {}}},
        {"players": {"1": 2}},
    ],
)
def test_a_wrong_name_or_date_is_refused_by_its_field(oraksil, wrong):
    oraksil("baseball", "--secret", "421", typed=["421"])
    oraksil("export", 1, "out.json")
    write("out.json", json.dumps(json.loads(Path("out.json").read_text()) | wrong))
    done = oraksil("import", "out.json")
    assert (done.status, f'"{next(iter(wrong))}"' in done.err) == (2, True)


def test_playing_on_in_an_imported_game_makes_a_copy(oraksil):
    oraksil("import", write("in.pgn", ANNOTATED))
    oraksil("export", 1, "before.pgn")
    assert "in a copy" in oraksil("resume", 1, typed=["Bb5", *["undo"] * 4]).out
    oraksil("resume", 1, typed=["undo"] * 4)
    oraksil("export", 1, "after.pgn")
    assert Path("after.pgn").read_text() == Path("before.pgn").read_text()
    assert [match["actions"] for match in saves(oraksil)] == [4, 1]


def test_a_position_with_comments_and_no_moves_survives_everything(oraksil, monkeypatch, tmp_path):
    chapter = '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n[SetUp "1"]\n\n{Take the opposition.} *\n\n'
    oraksil("import", write("study.pgn", chapter + ANNOTATED))
    oraksil("resume", 1, "--json", typed=["hint", "e4", "undo"])
    oraksil("export", 1, "out.json")
    oraksil("review", "study.pgn", "--json", "--export", "reviewed.pgn")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "elsewhere"))
    oraksil("import", "out.json")
    oraksil("export", 1, "out.pgn")
    for name in ("out.pgn", "reviewed.pgn"):
        assert games_in(name)[0].comments == ["Take the opposition."]


def test_two_playings_of_the_same_moves_are_two_games_and_two_archives_are_one(oraksil):
    def game(tags, clock):
        return f'[White "A"]\n[Black "B"]\n{tags}\n1. f3 {{[%clk {clock}]}} e5 2. g4 Qh4# 0-1\n\n'

    first, second = (game(f'[UTCTime "10:0{n}:00"]\n', f"0:0{n}:00") for n in (1, 2))
    assert "Imported 2 " in oraksil("import", write("a.pgn", first + second)).out
    other_archive = second.replace("e5", "e5 {fine}") + first + game("", "0:01:00")
    assert "3 were here already" in oraksil("import", write("b.pgn", other_archive)).out
    oraksil("export", "all", "out.pgn")
    found = [(each.next().clock(), each.next().next().comments) for each in games_in("out.pgn")]
    assert found == [(60, []), (120, ["fine"])]


@pytest.mark.parametrize("comment", ['{"Best by test"}', "{}", '{"key": 1}'])
def test_a_comment_that_looks_like_json_opens_a_pgn(oraksil, comment):
    for text in (f"{comment} 1. e4 e5 *", f"{comment}\n{ANNOTATED}"):
        [view] = oraksil("replay", write("in.pgn", text), "--json").replies
        assert view["history"][:2] == ["e2e4", "e7e5"]


def puzzles(count):
    fen = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 0 1"
    rows = (f"p{n},{fen},a2a3 b1b8,{600 + n % 2000},{'x' * 900}\n" for n in range(count))
    return "".join(["PuzzleId,FEN,Moves,Rating,Themes\n", *rows]).encode()


@pytest.mark.slow
def test_a_compressed_list_past_the_size_limit_is_streamed_with_progress(home, monkeypatch):
    monkeypatch.setattr(puzzle_csv, "MOST_PUZZLES", 200)
    skippable_frame = bytes.fromhex("502a4d18 04000000 00000000")
    Path("all.csv.zst").write_bytes(skippable_frame + zstd.compress(puzzles(70_000)))
    shares = []
    with closing(Store(home)) as store:
        tracemalloc.start()
        report = importing.import_file(store.database, Path("all.csv.zst"), shares.append)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    ratings = sorted(puzzle.rating for puzzle in report.contents.puzzles)
    assert (len(ratings), ratings[0] < 700, ratings[-1] > 2500) == (200, True, True)
    assert peak < 40 * 2**20  # The list is 65 MB.
    assert len(shares) > 5
    assert shares == sorted(shares)


def test_a_download_that_was_cut_off_adds_nothing(oraksil, home):
    Path("cut.csv.zst").write_bytes(zstd.compress(puzzles(3000))[:-200])
    done = oraksil("import", "cut.csv.zst")
    assert (done.status, "damaged or cut off" in done.err) == (2, True)
    assert not (home / "oraksil.db").exists()


def many_games():
    return Path(write("many.pgn", "".join(ANNOTATED.replace('"A"', f'"{n}"') for n in range(6))))


def test_others_store_moves_during_an_import_and_see_none_of_it_until_the_end(
    oraksil, home, monkeypatch
):
    monkeypatch.setattr(connection, "_TURN_SECONDS", 0)
    seen = []

    def play_meanwhile(share):
        if share > 0.8:  # It is storing.
            seen.append(other.database.read(listings.count))
            other.database.patient = False
            other.database.write(lambda db: db.execute("REPLACE INTO settings VALUES ('a', '1')"))
            if len(seen) == 3:
                oraksil("chess", typed=["e4"])

    with closing(Store(home)) as store, closing(Store(home)) as other:
        importing.import_file(store.database, many_games(), play_meanwhile)
    assert seen == [0, 0, 0, 1, 1, 1]
    assert [match["actions"] for match in saves(oraksil)] == [4] * 6 + [1]


def test_an_import_that_is_stopped_leaves_nothing(oraksil, home, monkeypatch):
    def stop(share):
        if share > 0.9:
            raise KeyboardInterrupt

    monkeypatch.setattr(connection, "_TURN_SECONDS", 0)
    with closing(Store(home)) as store, pytest.raises(KeyboardInterrupt):
        importing.import_file(store.database, many_games(), stop)
    assert saves(oraksil) == []
    assert "Imported 6 " in oraksil("import", "many.pgn").out
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        assert db.execute("SELECT count(*) FROM actions").fetchone() == (6 * 4,)


def test_a_backup_taken_in_mid_play_brings_everything_back(oraksil, monkeypatch, tmp_path):
    def everything():
        commands = ("saves", "records", "players Kim")
        return [oraksil(*words.split()).out for words in commands]

    oraksil(*NAMED, typed=FOOLS_MATE)
    with Program("baseball", "--secret", "421") as game:
        game.send("123")  # It is still in the write-ahead log, which a copied file would lack.
        assert oraksil("backup", "arcade.backup").status == 0
    before = everything()
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "new"))
    Path("few.csv").write_bytes(puzzles(3))
    oraksil("import", "few.csv")  # That is not playing.
    assert "whole backup: 2 matches" in oraksil("import", "arcade.backup").out
    assert everything() == before
    assert "2 were here already" in oraksil("import", "arcade.backup").out
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "used"))
    oraksil("bridge", typed=["stay"])
    assert "2 new matches and 2 new players" in oraksil("import", "arcade.backup").out
    assert [match["game"] for match in saves(oraksil)] == ["bridge", "chess", "baseball"]


def test_a_backup_cannot_name_a_program_to_start(oraksil, monkeypatch, tmp_path):
    oraksil("chess", "--rules", "standard", "--black", "uci:no-such-engine", typed=["e4"])
    with closing(Store(Path(os.environ["ORAKSIL_HOME"]))) as store:
        store.remember("set-up chess", {"black": "uci:no-such-engine"})
    oraksil("backup", "theirs")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "new"))
    oraksil("import", "theirs")
    assert oraksil("replay", 1, "--json").replies[0]["seats"]["black"] == "computer"
    with closing(Store(tmp_path / "new")) as store:
        assert "uci" not in str(store.settings())


def test_a_backup_adds_no_older_copy_of_a_match_that_has_gone_on(oraksil):
    oraksil("bridge", typed=["stay"])
    oraksil("backup", "earlier")
    oraksil("resume", typed=["stay"])
    oraksil("import", "earlier")
    assert [match["actions"] for match in saves(oraksil)] == [2]


def test_a_damaged_or_newer_backup_changes_nothing(oraksil, monkeypatch, tmp_path):
    oraksil(*NAMED, typed=FOOLS_MATE)
    oraksil("backup", "newer")
    Path("cut").write_bytes(Path("newer").read_bytes()[:50_000])
    with closing(sqlite3.connect("newer")) as db:
        db.execute("PRAGMA user_version = 99")
    monkeypatch.setenv("ORAKSIL_HOME", str(tmp_path / "new"))
    assert "is damaged" in oraksil("import", "cut").err
    assert "newer Oraksil" in oraksil("import", "newer").err
    assert saves(oraksil) == []


def test_a_persons_turn_waits_for_the_disk_and_a_programs_does_not(oraksil, monkeypatch):
    modes, save = [], saving.save

    def noting(db, *arguments, **how):
        modes.append(db.execute("PRAGMA synchronous").fetchone()[0])
        return save(db, *arguments, **how)

    monkeypatch.setattr("oraksil.storage.tables.saving.save", noting)
    oraksil("chess", typed=["e4"])
    oraksil("chess", "--json", typed=["e4"])
    assert modes == [2, 1]  # SQLite's FULL and NORMAL.


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
def test_only_the_owner_can_read_the_data_and_its_backup(oraksil, home):
    usual = os.umask(0o022)
    try:
        oraksil("chess", typed=["e4"])
        oraksil("backup", "arcade.backup")
    finally:
        os.umask(usual)
    paths = home, home / "oraksil.db", Path("arcade.backup")
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600, 0o600]


def test_a_deleted_match_leaves_no_trace_in_the_file(oraksil, home):
    oraksil("import", write("in.pgn", ANNOTATED.replace("best", "a private remark")))
    oraksil("review", 1, "--json")
    with closing(sqlite3.connect(home / "oraksil.db")) as db, db:
        db.execute("INSERT INTO studies SELECT 'from database 8', findings, NULL FROM studies")
    oraksil("delete", 1, "--yes")
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        assert db.execute("SELECT * FROM studies").fetchall() == []
    assert not any(b"a private remark" in path.read_bytes() for path in home.iterdir())
