import re
import signal
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oraksil import __version__, registry
from tests.support import COMMAND, run_process

TURN_GAMES = [name for name in registry.GAMES if not registry.load(name).real_time]


def test_the_launcher_asks_again_and_is_returned_to(oraksil):
    run = oraksil(typed=["0", "x", "1", "1", "", "", "q", "q"])
    assert run.status == 0
    assert run.out.count("Enter a number from 1 to") == 2
    assert "Normal (3 digits) | try 1" in run.out
    assert run.out.count("  4  Chess") == 2


def test_the_launcher_is_in_the_order_of_what_people_come_for(oraksil):
    lines = [line.strip() for line in oraksil(typed=["q"]).out.splitlines()]
    marks = ["Play now", "1  Number baseball", "4  Chess", "Today", "Get better", "More"]
    assert [line for line in lines if line in marks] == marks


def test_an_empty_launcher_says_so(oraksil, monkeypatch):
    monkeypatch.setattr(registry, "GAMES", {})
    assert oraksil().out == "No games are installed.\n"


@pytest.mark.parametrize("length", range(9))
@pytest.mark.parametrize("keys", ["12213", "211111111", "411111111"])
def test_end_of_input_at_any_prompt_is_a_clean_exit(oraksil, keys, length):
    assert oraksil(typed=keys[:length])[::2] == (0, "")


@pytest.mark.parametrize("game", TURN_GAMES)
@settings(max_examples=15)
@given(lines=st.lists(st.text() | st.sampled_from(["2", "help", "moves x", "move", "new", "undo"])))
def test_no_line_gives_a_traceback(oraksil, game, lines):
    assert oraksil(game, "--no-save", typed=lines)[::2] == (0, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tetris"], 'no command "tetris"'),
        (["baseball", "--digits", "6"], "3, 4, 5"),
        (["baseball", "--digits"], "--digits: a value is missing"),
        (["baseball", "--secret", "112"], "repeated"),
        (["baseball", "--secret", "123", "--digits", "4"], "4 digits"),
        (["chess", "--seed", "x"], "whole number"),
        (["chess", "--fast"], "--fast"),
        (["records", "go"], "baseball"),
        (["--lang", "fr"], "ko, en"),
    ],
)
def test_a_bad_option_names_its_cause(oraksil, arguments, cause):
    run = oraksil(*arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize("command", [[], ["records"], *([name] for name in registry.GAMES)])
def test_help_and_version_work_everywhere(oraksil, command):
    assert oraksil(*command, "--help").out.startswith("usage: oraksil")
    assert oraksil("--lang", "KO", *command, "-h").out.startswith("사용법: oraksil")
    assert oraksil(*command, "--version").out == f"oraksil {__version__}\n"


def test_the_first_score_makes_the_data_folder_and_nothing_else(oraksil, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    oraksil("baseball", "--secret", "421", typed=["123", "421"])
    [[record]] = oraksil("records", "baseball", "--json").replies
    assert (record["score"], record["digits"], record["assisted"]) == (2, 3, True)
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    assert "assisted" in oraksil("records", "baseball").out


def test_no_save_stores_nothing(oraksil):
    oraksil("baseball", "--secret", "421", "--no-save", typed=["421"])
    assert oraksil("records", "--json").replies == [[]]


def test_the_log_has_times_and_verbose_prints_it(oraksil, home):
    run = oraksil("baseball", "--secret", "421", "--verbose", typed=["421"])
    assert re.search(r" \d\d?:\d\d:\d\d INFO baseball: over", run.err)
    assert (home / "oraksil.log").read_text() == run.err


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp949", "ascii"])
@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_narrow_encoding_does_no_harm(game, encoding):
    done = run_process(game, "--lang", "ko", typed=["help", "♟é"], PYTHONIOENCODING=encoding)
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout


def test_ctrl_c_exits_with_130():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A test run in the background would pass on its deafness to Ctrl-C.
    hear = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*COMMAND, "baseball", "--json"], preexec_fn=hear, **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert process.stderr.read().strip() == b""


def test_with_no_display_a_window_is_refused():
    done = run_process(
        "invaders", "--window", DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr
