"""No game is lost to a kill, another process or a failing disk."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from oraksil.storage.database import connection
from oraksil.storage.store import Store
from tests.support import COMMAND

BASEBALL = ["baseball", "--json", "--secret", "421"]
# Forking skips a hundred start-ups. The child is the real program, and is really killed: after its
# first guess, at a call or return that is chosen by count, so that a failure can be repeated.
KILLER = """
import itertools, json, os, random, signal, sys
from oraksil.cli import main
import oraksil.games.baseball, oraksil.pipe

def count_down(*_):
    steps = itertools.count(fatal_step, -1)
    sys.setprofile(lambda *_: next(steps) or os.kill(os.getpid(), signal.SIGKILL))

signal.signal(signal.SIGUSR1, count_down)
for fatal_step in random.Random(1).sample(range(10_000), 100):
    (child_in, to_child), (from_child, child_out) = os.pipe(), os.pipe()
    os.write(to_child, b"123\\n")
    if (pid := os.fork()) == 0:
        os.dup2(child_in, 0), os.dup2(child_out, 1), os.close(to_child)
        os._exit(main(sys.argv[1:]))
    os.close(child_out)
    with open(from_child) as replies:
        shown = [replies.readline(), replies.readline()]
        os.kill(pid, signal.SIGUSR1)
        os.write(to_child, b"123\\n" * 500), os.close(to_child)
        shown += [line for line in replies if line.endswith("\\n")]
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
    os.close(child_in)
    print(len(json.loads(shown[-1])["guesses"]), flush=True)
"""


def start(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *arguments], text=True, **pipes)


@pytest.mark.slow
def test_a_hundred_kills_lose_no_action_that_was_shown(oraksil, home):
    shown = subprocess.check_output([sys.executable, "-c", KILLER, *BASEBALL], text=True).split()
    stored = oraksil("saves", "--json").replies[0]
    assert len(shown) == len(stored) == 100
    for count, match in zip(shown, stored, strict=True):
        [view] = oraksil("replay", match["id"], "--json").replies
        assert 0 < int(count) <= len(view["guesses"]) == match["actions"]
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.slow
def test_four_processes_at_once_lose_no_record(oraksil):
    processes = [start(*BASEBALL) for _ in range(4)]
    for process in processes:
        process.stdin.write("123\n421\nnew\n" * 25)
        process.stdin.flush()
    assert [process.communicate(timeout=100)[1] for process in processes] == [""] * 4
    assert [record["score"] for record in oraksil("records", "--json").replies[0]] == [2] * 100


def test_two_that_resume_one_match_both_keep_their_play(oraksil):
    oraksil(*BASEBALL, typed=["123"])
    first, second = start("resume", "--json"), start("resume", "--json")
    first.stdout.readline(), second.stdout.readline()
    assert first.communicate("456\n")[1] == ""
    assert "goes on as match 2" in second.communicate("789\n987\n")[1]
    views = [oraksil("replay", number, "--json").replies[0] for number in (1, 2)]
    guesses = [[clue["guess"] for clue in view["guesses"]] for view in views]
    assert guesses == [["123", "456"], ["123", "789", "987"]]


def play_twice(oraksil):
    """Two rounds in the console. Returns all that was said."""
    run = oraksil("baseball", "--secret", "421", typed=["123", "456", "421", "123", "135"])
    assert run.status == 0
    assert "You got it in 3 tries" in run.out
    return run.out + run.err


def test_a_full_disk_is_told_once(oraksil, monkeypatch):
    connect = sqlite3.connect

    def connect_to_a_full_disk(*arguments, **how):
        connection = connect(*arguments, **how)
        connection.execute("PRAGMA max_page_count = 2")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_to_a_full_disk)
    assert play_twice(oraksil).count("is full. You can play on") == 1


def test_an_unwritable_folder_is_told_once(oraksil, home):
    home.write_text("A file in the folder's place stops even root.")
    assert play_twice(oraksil).count("You can play on") == 1


def test_a_lock_is_told_once_and_the_match_is_saved_when_it_lifts(oraksil, home, monkeypatch):
    oraksil(*BASEBALL, typed=["123"])
    monkeypatch.setattr(connection, "PATIENCE_MS", 10)
    other = sqlite3.connect(home / "oraksil.db", isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    close = Store.close
    monkeypatch.setattr(Store, "close", lambda store: (other.close(), close(store)))
    assert play_twice(oraksil).count("has locked") == 1
    assert oraksil("records", "--json").replies[0][0]["score"] == 3


@pytest.mark.parametrize("intact", [0, 4096])
def test_a_corrupt_database_is_set_aside(oraksil, home, intact):
    oraksil(*BASEBALL, typed=["123"])
    path = home / "oraksil.db"
    damaged = path.read_bytes()[:intact] + random.Random(1).randbytes(path.stat().st_size - intact)
    path.write_bytes(damaged)
    assert play_twice(oraksil).count("was damaged") == 1
    assert [aside.read_bytes() for aside in home.glob("*.corrupt-*")] == [damaged]
    assert oraksil("records", "--json").replies[0][0]["score"] == 3


def test_a_newer_database_is_left_untouched(oraksil, home):
    oraksil(*BASEBALL, typed=["123"])
    with closing(sqlite3.connect(home / "oraksil.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = (home / "oraksil.db").read_bytes()
    assert play_twice(oraksil).count("newer version") == 1
    listing = oraksil("saves", "--json")
    assert (listing.status, listing.out, listing.err.count("newer version")) == (2, "", 1)
    assert (home / "oraksil.db").read_bytes() == before


def test_a_connection_outlasts_its_own_checkpoints(tmp_path):
    """Connecting again would hold up a server for milliseconds, every few hundred moves."""

    def write_more_than_the_log_holds(db):
        db.execute("CREATE TABLE filler AS SELECT zeroblob(5000000)")
        return db

    with closing(connection.Database(tmp_path / "oraksil.db")) as database:
        first = database.write(write_more_than_the_log_holds)
        assert database.path.stat().st_size > 5_000_000
        assert database.read(lambda db: db) is first
