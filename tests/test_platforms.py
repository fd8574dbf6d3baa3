"""What Windows, its shells and other locales ask for, as far as it can be tried anywhere."""

import json
import logging
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from oraksil.storage.home import start_log
from oraksil.text import lines
from tests.support import COMMAND, run_process

RUN = Path(__file__).parents[1] / "run.py"
# The game takes a while to save: longer than `subprocess` waits before it gives a child up.
INTERRUPTED = """
import os, time
try:
    os.write(1, b"playing\\n"), time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5), print("saved"), exit(130)
"""
AS_ON_WINDOWS = """
import os, runpy, signal, subprocess, sys, types
signal.signal(signal.SIGINT, signal.default_int_handler)
wait = subprocess.Popen.wait
def tell_and_wait(child, timeout=None):
    subprocess.Popen.wait = wait
    os.write(1, b"waiting\\n")
    return wait(child, timeout)
subprocess.Popen.wait = tell_and_wait
become = runpy.run_path(sys.argv[1])["become"]
become.__globals__["os"] = types.SimpleNamespace(name="nt")
sys.exit(become([sys.executable, "-c", sys.argv[2]]))
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_under_run_py_lets_the_game_save():
    command = [sys.executable, "-c", AS_ON_WINDOWS, RUN, INTERRUPTED]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as run:
        assert {run.stdout.readline(), run.stdout.readline()} == {"playing\n", "waiting\n"}
        os.killpg(run.pid, signal.SIGINT)  # A console interrupts the whole group.
        said = run.communicate(timeout=60)
    assert (run.returncode, *said) == (130, "saved\n", "")


@pytest.mark.parametrize(
    ("system", "typed", "path"),
    [
        ("nt", r"C:\a.map", r"C:\a.map"),
        ("nt", r'"C:\my maps\a#1.map"', r"C:\my maps\a#1.map"),
        ("nt", r"\\server\a.map", r"\\server\a.map"),
        ("posix", r"my\ a.map", "my a.map"),
    ],
)
def test_a_backslash_means_what_the_systems_shell_makes_of_it(
    oraksil, monkeypatch, system, typed, path
):
    monkeypatch.setattr(lines, "os", SimpleNamespace(name=system))
    assert path in oraksil("bridge", "--json", typed=[f"new --map {typed}"]).replies[1]["message"]


@pytest.mark.slow
@pytest.mark.parametrize("expected", ["utf-8", "cp949", "cp1252"])
@pytest.mark.parametrize(("flags", "won"), [(["--json"], b'"over": true'), ([], b"You got it")])
def test_a_byte_order_mark_on_the_pipe_is_no_part_of_the_first_line(expected, flags, won):
    said = subprocess.check_output(
        [*COMMAND, "baseball", "--secret", "421", *flags],
        input=b"\xef\xbb\xbf421\r\n",
        env=os.environ | {"PYTHONIOENCODING": expected},
    )
    assert won in said


@pytest.mark.slow
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_the_pipe_takes_any_line_ends(end):
    command = [*COMMAND, "baseball", "--secret", "421", "--json"]
    replies = subprocess.check_output(command, input=b"123" + end + b"421" + end).splitlines()
    assert [len(json.loads(reply)["guesses"]) for reply in replies] == [0, 1, 2]


@pytest.mark.parametrize("start", ["", "new ", "new --secret ", "ㄱ"])
def test_a_megabyte_line_gets_a_short_refusal(oraksil, start):
    typed = [start + "1" * 2**20, "123"]
    _, refused, view = oraksil("baseball", "--json", "--secret", "421", typed=typed).replies
    assert (refused["error"], len(json.dumps(refused)) < 200) == ("line", True)
    assert len(view["guesses"]) == 1
    assert len(oraksil("baseball", typed=typed).out) < 1000


def fill_log(count):
    for number in range(count):
        logging.getLogger("test").info("%s %d", "x" * 1000, number)


def test_the_log_rotates(home):
    start_log(verbose=False)
    fill_log(2000)
    sizes = {path.name: path.stat().st_size for path in home.iterdir()}
    assert sorted(sizes) == ["oraksil.log", "oraksil.log.1", "oraksil.log.2"]
    assert max(sizes.values()) < 502_000
    assert (home / "oraksil.log").read_text().endswith(" 1999\n")


def test_a_log_that_another_program_holds_loses_no_line(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "in use")

    monkeypatch.setattr(os, "rename", refuse)
    start_log(verbose=False)
    fill_log(600)
    assert len((home / "oraksil.log").read_text().splitlines()) == 600


def test_import_expands_a_pattern_unless_a_file_has_that_name(oraksil, tmp_path):
    for name, move in [("a.pgn", "e4"), ("b.pgn", "d4"), ("[a].pgn", "c4")]:
        (tmp_path / name).write_text(f'[White "Kim"]\n\n1. {move} *\n')
    assert oraksil("import", tmp_path / "[a].pgn").out.startswith("[a].pgn: Imported 1")
    assert oraksil("import", tmp_path / "*.pgn").out.count("Imported 1") == 2
    assert "no such file" in oraksil("import", tmp_path / "*.json").err


def test_csv_goes_to_a_named_file_without_control_codes(oraksil, tmp_path):
    (tmp_path / "scores").write_text("\u202e=가\x1b[2J\u2066\x9b\x07나\n50\n", "utf-8")
    oraksil("import", tmp_path / "scores")
    assert oraksil("records", "--csv", "--output", tmp_path / "a.csv").status == 0
    data = (tmp_path / "a.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfGame,")
    assert data.decode().split("\r\n")[1].split(",")[2:4] == ["50", "'=가[2J나"]


@pytest.mark.parametrize(
    ("wishes", "title"),
    [("ko", "오락실"), ("fr:ko_KR.UTF-8:en", "오락실"), ("en:ko", "Oraksil"), ("kok", "Oraksil")],
)
def test_the_language_variable_is_heeded(oraksil, monkeypatch, wishes, title):
    monkeypatch.setenv("LANGUAGE", wishes)
    assert title in oraksil().out


@pytest.mark.slow
@pytest.mark.parametrize("words", [(), ("baseball",), ("bridge",), ("chess",)])
def test_the_first_prompt_waits_for_no_heavy_library(words):
    report = run_process(*words, PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "oraksil.cli" in loaded
    assert not loaded & {"chardet", "rich", "pygame", "logging.handlers", "importlib.metadata"}
