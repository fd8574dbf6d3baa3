"""Outside engines, and our own as one."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import chess
import chess.engine
import psutil
import pytest

from oraksil import programs
from oraksil.core.rng import Rng
from oraksil.games.chess.bot import GameBot, outside
from oraksil.games.chess.commands.uci import limits_of
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.setup import seat_options
from tests.support import COMMAND, begin, wait_until

pytestmark = pytest.mark.slow

MOCK = Path(__file__).with_name("mock_engine.py")
STANDARD = ("chess", "--rules", "standard")


@pytest.fixture
def mock(tmp_path, monkeypatch):
    """Makes the seat for a mock engine, and checks afterwards that its process is gone."""
    monkeypatch.setattr(outside, "QUIT_SECONDS", 0.01)  # It ignores `quit`, so waiting is no use.
    pid_file = tmp_path / "pid"
    yield lambda habit: "uci:" + shlex.join([sys.executable, str(MOCK), habit, str(pid_file)])
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid_file.read_text()), 0)


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("mute", "did not answer"),
        ("hang", "did not answer"),
        ("crash", "stopped unexpectedly"),
        ("e7e4", "illegal move"),
        ("0000", "illegal move"),
        ("(none)", "illegal move"),
        ("pardon?", "illegal move"),
    ],
)
def test_a_faulty_engine_is_reported_and_the_match_is_kept(
    oraksil, mock, monkeypatch, habit, cause
):
    if cause == "did not answer":
        monkeypatch.setattr(outside, "PATIENCE_SECONDS", 0.5)
    run = oraksil(*STANDARD, "--black", mock(habit), typed=["e4", "q"])
    assert (run.status, run.err) == (0, "")
    assert cause in run.out
    assert oraksil("replay", 1, "--json").replies[0]["history"] == ["e2e4"]


@pytest.mark.parametrize("command", ["no-such-engine", "'unclosed", "/"])
def test_a_missing_engine_is_reported(oraksil, command):
    reply = oraksil(*STANDARD, "--black", f"uci:{command}", "--json", typed=["e4"]).replies[-1]
    assert (reply["error"], reply["history"]) == ("engine", ["e2e4"])
    assert "cannot be started" in reply["message"]


def test_an_engine_may_promote_to_a_knight(oraksil, mock):
    fen = "4k3/P6p/8/8/8/8/8/4K3 w"
    [view] = oraksil(*STANDARD, "--fen", fen, "--white", mock("a7a8n"), "--json").replies
    assert view["fen"].startswith("N3k3/")


def has_started(folder):
    return (folder / "pid").exists() and (folder / "pid").read_text()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_engine_behind(mock, tmp_path, number):
    command = [*COMMAND, *STANDARD, "--white", mock("hang")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        wait_until(lambda: has_started(tmp_path) or process.poll() is not None)
        process.send_signal(number)
        assert process.wait(30) == 128 + number


def test_leaving_the_window_ends_a_hung_engine(window, mock, tmp_path):
    window.begin("chess", rules="standard", white=mock("hang"))
    wait_until(lambda: has_started(tmp_path), meanwhile=lambda: window.wait(0.1))
    window.press("escape")
    assert not window.shell.scenes


def test_outside_engines_play_standard_only(oraksil):
    run = oraksil("chess", "--black", "uci:stockfish")
    assert run.status == 2
    assert "--rules standard" in run.err


@pytest.mark.parametrize("found", ["/somewhere/stockfish", None])
def test_set_up_offers_stockfish_if_it_is_installed(oraksil, monkeypatch, found):
    monkeypatch.setattr(seat_options, "find_program", lambda name: found)
    assert ("Stockfish" in oraksil(typed=["4", "1", "2"]).out) == bool(found)
    assert "Stockfish" not in oraksil(typed=["4", "1", "1"]).out


def test_a_match_file_starts_no_program(oraksil, tmp_path):
    options = {"rules": "standard", "black": f"uci:touch {tmp_path / 'ran'}", "skill": 1}
    document = {"format": "oraksil-match", "version": 1, "game": "chess", "seed": 1}
    (tmp_path / "m.json").write_text(json.dumps(document | {"options": options, "actions": ["e4"]}))
    oraksil("import", tmp_path / "m.json")
    [view] = oraksil("resume", 1, "--json").replies
    assert (view["seats"]["black"], len(view["history"])) == ("computer", 2)
    assert not (tmp_path / "ran").exists()


def test_our_engine_serves_a_uci_client():
    mate_in_two = chess.Board("k7/8/2K5/8/8/8/8/7R w - - 0 1")
    with chess.engine.SimpleEngine.popen_uci([*COMMAND, "uci"], timeout=60) as engine:
        info = engine.analyse(mate_in_two, chess.engine.Limit(depth=5))
        assert info["score"].white().mate() == 2
        assert engine.analyse(chess.Board(), chess.engine.Limit(nodes=300))["nodes"] < 400
        for limit in ({"time": 0.05}, {"white_clock": 0.5, "black_clock": 0.5}):
            assert engine.play(chess.Board(), chess.engine.Limit(**limit)).move
        with engine.analysis(chess.Board()) as endless:
            assert endless.get()["depth"] == 1
            endless.stop()
            assert endless.wait().move in chess.Board().legal_moves


@pytest.mark.parametrize(
    "position", ["fen junk", "startpos moves e2e5", "", "fen 7k/5Q2/6K1/8/8/8/8/8 b"]
)
def test_a_bad_or_finished_uci_position_gets_no_move(oraksil, position):
    run = oraksil("uci", typed=["nonsense", f"position {position}", "go depth 1"])
    assert (run.status, run.out.splitlines()[-1]) == (0, "bestmove 0000")


@pytest.mark.parametrize(
    ("low", "high", "skill", "level"),
    [(3, 11, 1, 3), (3, 11, 3, 7), (-20, 20, 1, -20), (-20, 0, 5, 0)],
)
def test_skills_spread_over_the_engines_own_range(oraksil, mock, tmp_path, low, high, skill, level):
    who = mock(f"skills:{low}:{high}")
    run = oraksil(*STANDARD, "--black", who, "--skill", skill, typed=["e4"])
    assert (tmp_path / "option").read_text() == f"setoption name Skill Level value {level}\n"
    assert "Mock Turtle 2: 1... e5" in run.out
    assert "Mock Turtle 2" in oraksil("saves").out


def test_an_engine_gets_longer_to_load_than_to_move(oraksil, mock, monkeypatch):
    monkeypatch.setattr(outside, "MOVE_SECONDS", 0.1)
    monkeypatch.setattr(outside, "PATIENCE_SECONDS", 1.5)
    reply = oraksil(*STANDARD, "--black", mock("slow"), "--json", typed=["e4"]).replies[-1]
    assert reply["history"] == ["e2e4", "e7e5"]


def test_a_command_may_start_with_a_tilde(oraksil, mock, tmp_path):
    script = tmp_path / "my engine"
    script.write_text(f"#!/bin/sh\nexec {mock('e7e5').removeprefix('uci:')}\n")
    script.chmod(0o700)
    for command in ("~/my engine", "'~/my engine' --quiet"):
        reply = oraksil(*STANDARD, "--black", f"uci:{command}", "--json", typed=["e4"]).replies[-1]
        assert reply["history"] == ["e2e4", "e7e5"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\engines\x.exe", [r"C:\engines\x.exe"]),
        (r'"C:\My Engines\x.exe" -w D:\nets\a', [r"C:\My Engines\x.exe", "-w", r"D:\nets\a"]),
    ],
)
def test_a_windows_path_keeps_its_backslashes(monkeypatch, command, words):
    monkeypatch.setattr(programs, "_BACKSLASH_IS_IN_PATHS", True)
    assert programs.arguments_of(command) == words


@pytest.mark.parametrize(("between", "answers"), [("ucinewgame", 1), ("go depth 50", 2)])
def test_our_engine_never_stops_listening(between, answers):
    typed = f"go depth 50\n{between}\nisready\nstop\n"
    run = subprocess.run([*COMMAND, "uci"], input=typed, capture_output=True, text=True, timeout=60)
    said = [line.split()[0] for line in run.stdout.splitlines() if not line.startswith("info")]
    assert said == ["readyok", *["bestmove"] * answers]


def test_searches_that_are_sent_together_are_each_finished(oraksil):
    out = oraksil("uci", typed=["go depth 2", "ucinewgame", "go depth 2"]).out
    assert (out.count("info depth 2"), out.count("bestmove")) == (2, 2)


def test_the_clock_outranks_the_time_for_a_move():
    assert limits_of(["wtime", "300", "movetime", "1500"], Side.WHITE).seconds < 0.3
    assert 1.4 < limits_of(["wtime", "60000", "movetime", "1500"], Side.WHITE).seconds <= 1.5


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("position startpos moves f2f3 e7e5 g2g4 d8h4|go depth 1", "info depth 0 score mate 0\n"),
        ("position fen 7k/5Q2/6K1/8/8/8/8/8 b|go depth 1", "info depth 0 score cp 0\n"),
        ("joho isready", "readyok\n"),
        ("setoption name quit value go|isready", "readyok\n"),
        pytest.param(f"go depth 1 movetime {'9' * 400}", "bestmove ", id="400 digits"),
        pytest.param(f"go depth 1 wtime {'9' * 5000}", "bestmove ", id="5000 digits"),
    ],
)
def test_our_engine_answers_odd_commands(oraksil, typed, said):
    assert said in oraksil("uci", typed=typed.split("|")).out


@pytest.mark.parametrize(
    ("clock", "arena_seconds", "told"),
    [
        ("off", None, "go movetime 1000"),
        ("15+10", None, "go wtime 900000 btime 900000 winc 10000 binc 10000"),
        ("0.1+0", None, "go wtime 6000 btime 4500 winc 0 binc 0"),
        ("off", 0.25, "go movetime 250"),
        ("15+10", 0.25, "go wtime 900000 btime 900000 winc 10000 binc 10000 movetime 250"),
    ],
)
def test_an_engine_is_told_its_time_and_asked_to_quit(
    mock, tmp_path, monkeypatch, clock, arena_seconds, told
):
    monkeypatch.setattr(outside, "QUIT_SECONDS", 60)
    match = begin("chess", "e4", rules="standard", black=mock("polite"), clock=clock)
    with closing(GameBot(match.options)) as bot:
        if arena_seconds:
            bot.delegate(mock("polite"), arena_seconds)
        assert bot.choose(match.view(), Rng(0)) == "e7e5"
    assert (tmp_path / "heard").read_text().splitlines()[-2:] == [told, "quit"]


def test_an_engine_may_think_for_as_long_as_its_clock_allows(mock, monkeypatch):
    patience, in_time = [], outside._in_time

    def watched(work, seconds, is_cancelled):
        patience.append(seconds)
        return in_time(work, seconds, is_cancelled)

    monkeypatch.setattr(outside, "_in_time", watched)
    match = begin("chess", "e4", rules="standard", black=mock("e7e5"), clock="15+10")
    with closing(GameBot(match.options)) as bot:
        bot.choose(match.view(), Rng(0))
    assert patience[-1] >= 15 * 60


def test_an_engine_behind_a_script_is_ended_with_it(tmp_path):
    engine = shlex.join([sys.executable, str(MOCK), "e7e5", str(tmp_path / "pid")])
    who = "uci:" + shlex.join(["sh", "-c", f"{engine}; exit"])
    match = begin("chess", "e4", rules="standard", black=who)
    with closing(GameBot(match.options)) as bot:
        bot.choose(match.view(), Rng(0))
        process = psutil.Process(int((tmp_path / "pid").read_text()))
    _, left = psutil.wait_procs([process], timeout=10)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in left)  # Some hosts reap no orphan.
