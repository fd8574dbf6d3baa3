"""Our own engine, as a GUI speaks to it. python-chess says which answers are legal."""

import subprocess
import sys

import chess
import chess.engine
import pytest

from tests.support import COMMAND

pytestmark = pytest.mark.slow


def read_until(process, word):
    """The lines up to the first that begins with that word."""
    lines = []
    while not (lines and lines[-1].startswith(word)):
        lines.append(process.stdout.readline())
        assert lines[-1], lines
    return lines


@pytest.mark.parametrize("release", ["ponderhit", "stop"])
@pytest.mark.parametrize(("limit", "depth"), [("depth 2", 2), ("wtime 50 btime 50", 5)])
def test_pondering_gives_no_move_until_it_is_ended(release, limit, depth):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "uci"], text=True, bufsize=1, **pipes) as process:
        print(f"position startpos\ngo ponder {limit}", file=process.stdin)
        said = read_until(process, (f"info depth {depth}", "bestmove"))
        print("isready", file=process.stdin)
        said += read_until(process, "readyok")
        assert not any(line.startswith("bestmove") for line in said)
        print(release, file=process.stdin)
        move = read_until(process, "bestmove")[-1].split()[1]
        assert chess.Move.from_uci(move) in chess.Board().legal_moves


def test_pondering_ends_with_the_input(oraksil):
    assert oraksil("uci", typed=["go ponder"]).out.count("bestmove") == 1


def test_a_client_that_ponders_can_play_on():
    board = chess.Board()
    with chess.engine.SimpleEngine.popen_uci([*COMMAND, "uci"], timeout=60) as engine:
        for _ in range(3):
            played = engine.play(board, chess.engine.Limit(depth=3), ponder=True)
            for move in (played.move, played.ponder):
                assert move in board.legal_moves
                board.push(move)


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        (chess.STARTING_FEN, "0000"),
        (chess.STARTING_FEN, "e2e4 0000 e4e5 d7d5 0000 0000"),
        ("4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1", ""),
        ("4k3/8/8/8/4P3/8/8/4K3 w - e3 0 1", "e4e5"),
    ],
)
def test_a_null_move_or_a_stale_en_passant_square_gets_a_legal_answer(oraksil, fen, moves):
    board = chess.Board(fen)
    board.ep_square = None
    for move in moves.split():
        board.push_uci(move)
    out = oraksil("uci", typed=[f"position fen {fen} moves {moves}", "go depth 2"]).out
    assert chess.Move.from_uci(out.split()[-1]) in board.legal_moves


def test_rights_by_file_do_not_change_how_castling_is_written(oraksil):
    typed = ["position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1", "go depth 1 searchmoves e1g1"]
    assert oraksil("uci", typed=typed).out.endswith("bestmove e1g1\n")


def test_no_search_loads_numpy():
    """On Windows, that would deadlock with the thread that reads commands (numpy#24290)."""
    typed = "setoption name OwnBook value true\ngo depth 1\ngo depth 3 searchmoves e2e4\n"
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "uci"]
    run = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert (run.stdout.count("bestmove"), "chess.bot.engine" in run.stderr) == (2, True)
    assert "numpy" not in run.stderr
