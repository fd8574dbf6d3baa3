"""Full disks, locks, read-only folders and closed streams cost no more than they must."""

import json
import os
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from oraksil.arcade.arcade import Arcade
from oraksil.games import baseball
from oraksil.storage.database import connection
from oraksil.storage.store import Store
from oraksil.text.translator import Translator
from tests.program import Program
from tests.support import COMMAND

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and file modes")
BASEBALL = ["baseball", "--secret", "421"]
LOCK = "BEGIN IMMEDIATE"
# Root ignores file modes. It first runs as itself, to load code that another user may not read.
AS_A_USER = """
import hashlib, urllib.parse
import contextlib, io, os, sys
from oraksil.cli import main
if os.getuid() == 0:
    home, os.environ["ORAKSIL_HOME"] = os.environ["ORAKSIL_HOME"], os.environ["HOME"] + "/spare"
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        main(["baseball"]), main(["saves"]), main(["replay", "1"]), main(["export", "1", "x"])
    import shutil, tempfile
    os.environ["ORAKSIL_HOME"] = home
    os.setgid(65534), os.setuid(65534)
sys.exit(main(sys.argv[1:]))
"""


def shell(line):
    script = f'oraksil() {{ {shlex.join(COMMAND)} "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", script], input="", capture_output=True, text=True)


def as_a_user(*words):
    command = [sys.executable, "-c", AS_A_USER, *map(str, words)]
    return subprocess.run(command, input="", capture_output=True, text=True)


@pytest.fixture
def open_folder():
    """One that another user can reach, unlike `tmp_path`."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@posix
@pytest.mark.parametrize(
    "words", ["export 1 old.pgn", "export 2 old.json", "records --output old", "backup old"]
)
def test_a_full_disk_leaves_the_old_file(oraksil, tmp_path, monkeypatch, words):
    oraksil("chess", typed=["e4"])
    oraksil("baseball", "--digits", 5, typed=["12345"])
    before = oraksil("saves", "--json").replies
    (folder := tmp_path / "files").mkdir()
    monkeypatch.chdir(folder)
    (old := folder / words.split()[-1]).write_text("precious")
    done = shell(f"ulimit -f 0; oraksil {words} --force")
    assert (done.returncode, "Cannot write old" in done.stderr) == (2, True)
    assert (list(folder.iterdir()), old.read_text()) == ([old], "precious")
    assert oraksil("saves", "--json").replies == before


@posix
def test_an_export_keeps_a_link_and_the_mode(oraksil, tmp_path):
    oraksil("chess", typed=["e4"])
    (real := tmp_path / "real.pgn").touch(0o600)
    (link := tmp_path / "link.pgn").symlink_to(real)
    oraksil("export", 1, link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert "1. e4" in real.read_text()


@posix
def test_a_write_protected_file_is_not_replaced(open_folder, monkeypatch):
    open_folder.chmod(0o777)
    monkeypatch.setenv("ORAKSIL_HOME", str(open_folder))
    (old := open_folder / "old.csv").write_text("precious")
    old.chmod(0o444)
    assert as_a_user("records", "--output", old).returncode == 2
    assert old.read_text() == "precious"


@pytest.mark.slow
@posix
@pytest.mark.parametrize("left", [(), ("-wal",), ("-wal", "-shm")])
def test_a_read_only_folder_opens_with_every_action(home, open_folder, monkeypatch, left):
    """A killed program leaves its latest actions in the write-ahead log."""
    with Program(*BASEBALL) as game:
        game.send("123"), game.send("456")
        if left:
            game.process.kill()
    for ending in ("", *left):
        shutil.copy(home / f"oraksil.db{ending}", open_folder)
    for path in (*open_folder.iterdir(), open_folder):
        path.chmod(0o555)
    before = {path: path.read_bytes() for path in open_folder.iterdir()}
    monkeypatch.setenv("ORAKSIL_HOME", str(open_folder))
    done = as_a_user("saves", "--json")
    assert (done.stderr, [match["actions"] for match in json.loads(done.stdout)]) == ("", [2])
    assert {path: path.read_bytes() for path in open_folder.iterdir()} == before


@posix
def test_a_full_disk_hides_no_action_that_a_killed_program_stored():
    with Program(*BASEBALL) as game:
        game.send("123"), game.send("456")
        game.process.kill()
    for limit in ("0", "unlimited"):
        listing = json.loads(shell(f"ulimit -f {limit}; oraksil saves --json").stdout)
        assert [match["actions"] for match in listing] == [2]


@pytest.mark.slow
@posix
@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7, 8])
def test_an_older_database_opens_in_a_read_only_folder(open_folder, monkeypatch, version):
    with closing(sqlite3.connect(path := open_folder / "oraksil.db")) as db:
        db.executescript((Path(__file__).parent / f"golden/database-{version}.sql").read_text())
        [(count,)] = db.execute("SELECT count(*) FROM matches")
    path.chmod(0o444), open_folder.chmod(0o555)
    monkeypatch.setenv("ORAKSIL_HOME", str(open_folder))
    lists = (as_a_user("saves", "--json", *only).stdout for only in ([], ["--only", "arena"]))
    assert sum(len(json.loads(listed)) for listed in lists) == count


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "lines"),
    [
        ("records --csv >/dev/full", 2, 1),
        ("records >/dev/full", 2, 1),
        ("baseball --json >/dev/full", 2, 1),
        ("--help >/dev/full", 2, 1),
        ("records --output /dev/full", 2, 1),
        ("nonsense 2>/dev/full", 2, 0),
        ("import missing 2>/dev/full", 2, 0),
        ("saves >&-", 0, 0),
        ("records --csv >&-", 0, 0),
        ("baseball <&-", 0, 0),
        ("baseball --json <&- >&- 2>&-", 0, 0),
    ],
)
def test_a_full_or_closed_stream_gives_one_line_at_most(line, status, lines):
    done = shell(f"unset PYTHONUNBUFFERED; oraksil {line}")
    assert (done.returncode, len(done.stderr.splitlines())) == (status, lines), done.stderr


@pytest.fixture
def locked_twice(home, monkeypatch):
    """A store, closed after a lock that came and went, and another that stayed."""

    def play():
        monkeypatch.setattr(connection, "PATIENCE_MS", 10)
        store = Store(home)
        live = Arcade(Translator("en"), store).begin(baseball.GAME, {"secret": "421"})
        live.act("123")
        with closing(sqlite3.connect(home / "oraksil.db", isolation_level=None)) as other:
            for statement, guess in [(LOCK, "456"), ("END", "789"), (LOCK, "456")]:
                other.execute(statement)
                live.act(guess)
            store.close()
        return [Translator("en")(notice) for notice in store.notices()]

    return play


def test_a_lock_that_lasts_leaves_a_match_file(oraksil, locked_twice):
    first, second, last = locked_twice()
    assert first == second
    assert "has locked" in first
    assert oraksil("import", last.partition("oraksil import ")[2]).status == 0
    clues = oraksil("replay", 2, "--json").replies[0]["guesses"]
    assert [clue["guess"] for clue in clues] == ["123", "456", "789", "456"]


def test_a_match_that_nothing_can_hold_is_said_to_be_lost(locked_twice, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert "no file could be written" in locked_twice()[-1]


def test_the_exit_names_the_file_that_it_left_elsewhere(oraksil, home, tmp_path):
    home.write_text("A file in the folder's place stops even root.")
    run = oraksil(*BASEBALL, typed=["123"])
    [rescued] = tmp_path.glob("oraksil-unsaved-*.json")
    assert f"oraksil import {rescued}" in run.err
