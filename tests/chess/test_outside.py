"""Outside engines, and our own as one."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import chess
import chess.engine
import pytest

from oraksil.games.chess.bot import outside
from oraksil.games.chess.setup import seat_options
from tests.support import COMMAND

MOCK = Path(__file__).with_name("mock_engine.py")
STANDARD = ("chess", "--rules", "standard")


@pytest.fixture
def mock(tmp_path):
    """Makes the seat for a mock engine, and checks afterwards that its process is gone."""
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


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_engine_behind(mock, tmp_path, number):
    command = [*COMMAND, *STANDARD, "--white", mock("hang")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        while not (tmp_path / "pid").exists() or not (tmp_path / "pid").read_text():
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(number)
        assert process.wait(30) == 128 + number


def test_leaving_the_window_ends_a_hung_engine(window, mock, tmp_path):
    window.begin("chess", rules="standard", white=mock("hang"))
    while not (tmp_path / "pid").exists() or not (tmp_path / "pid").read_text():
        window.wait(0.1)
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
