import io
import json
import random
from contextlib import closing

import chess
import chess.pgn
import pytest

from oraksil import registry
from oraksil.arcade import room, stopwatch
from oraksil.cli import main
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.games.chess import files
from oraksil.games.chess.bot import GameBot
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Standard
from tests.support import begin
from tests.terminal import PseudoTerminal


@pytest.fixture
def passes(monkeypatch):
    """`passes(seconds)` is all the time that a stopwatch sees."""
    now = [0.0]
    monkeypatch.setattr(room, "Stopwatch", lambda _: stopwatch.Stopwatch(lambda: now[0]))
    return lambda seconds: now.append(now.pop() + seconds)


def test_a_move_costs_its_time_and_earns_the_increment():
    match = begin("chess", "e4 @9000", "e5 @4000", "Nf3 @61500", clock="5+3")
    left = {"white": 300 - 61.5 + 3, "black": 300 - 4 + 3}  # The first move starts the clock.
    assert match.view()["clock"] == {"left": left, "increment": 3, "running": "black"}
    game = chess.pgn.read_game(io.StringIO(files.write(match.log())))
    assert [node.clock() for node in game.mainline()] == [300, 299, 241.5]
    assert game.headers["TimeControl"] == "300+3"


@pytest.mark.parametrize("typed", ["0+0", "5+", "+3", "five", "5+3+1", "181", "-1+0", "nan"])
def test_a_bad_clock_is_refused(typed):
    with pytest.raises(Refusal, match="clock"):
        begin("chess", clock=typed)


@pytest.mark.parametrize(
    ("rules", "men", "result"),
    [
        ("standard", "4k3/p7/8/8/8/8/P7/4K3", "1-0"),
        ("standard", "4k3/q7/8/8/8/8/8/4K3", "1/2-1/2"),
        ("standard", "4k3/p7/8/8/8/8/N7/4K3", "1-0"),
        ("king-capture", "4k3/q7/8/8/8/8/8/4K3", "1-0"),
    ],
)
def test_a_fallen_flag_loses_unless_the_other_side_cannot_mate(rules, men, result):
    match = begin("chess", "Kd1", "Kd8 @60000", rules=rules, clock="1+0", fen=f"{men} w - - 0 1")
    assert (match.view()["result"], match.view()["history"]) == (result, ["e1d1"])


def test_who_could_mate_agrees_with_the_oracle():
    rng, answers = random.Random(0), set()
    for _ in range(1500):
        board, letters = chess.Board.empty(), "Kk" + "".join(rng.choices("NBbnBbrqpR", k=3))
        for letter, square in zip(
            letters, rng.sample(range(8, 56), rng.randint(2, 5)), strict=False
        ):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid():
            could = Standard().could_win(read_fen(board.fen(), Standard()), Side.WHITE)
            assert could != board.has_insufficient_material(chess.WHITE), board.fen()
            answers.add(could)
    assert answers == {True, False}


def test_the_clock_stops_while_a_game_is_saved(window, passes):
    arcade = window.shell.arcade
    live = arcade.begin(registry.load("chess"), {"clock": "1+0"})
    live.act("e4")
    passes(20)
    live.close()
    passes(3600)
    resumed = arcade.resume(live.id)
    passes(5)
    resumed.act("e5")
    assert resumed.view()["clock"]["left"] == {"white": 60, "black": 35}
    resumed.undo()
    resumed.undo()
    assert resumed.view()["history"] == []


def test_a_player_cannot_name_their_own_time(window, passes):
    live = window.begin("chess", "e4", clock="1+0")
    passes(10)
    with pytest.raises(Refusal):
        live.act("e5 @1")
    live.act("e5")
    assert live.match.actions[-1] == "e7e5 @10000"


def test_the_window_counts_down_and_ends_the_game(window, passes):
    live = window.begin("chess", "e4", rules="standard", clock="1+0")
    passes(18)
    window.post()
    assert {"1:00", "0:42"} <= set(window.texts)
    window.check_layout()
    passes(42)
    window.settle()
    assert (live.view()["reason"], window.shows("White wins on time")) == ("time", True)


def test_the_computer_cuts_its_thinking_short(monkeypatch):
    match = begin("chess", "a3", "a6 @59000", "h3", rules="standard", clock="1+0", skill=5)
    ticks = iter(range(10**9))
    monkeypatch.setattr("time.perf_counter", lambda: next(ticks) / 1000)
    assert GameBot(match.options).choose(match.view(), Rng(0)) in match.legal_actions()
    assert next(ticks) < 1000


@pytest.mark.slow
def test_the_console_ticks_and_tells_when_time_is_up():
    with closing(PseudoTerminal("chess", "--rules", "standard", "--clock", "0.02+0")) as terminal:
        terminal.wait_for("White to move")
        terminal.type("e4\r")
        terminal.wait_for("Time is up")
        terminal.type("e5\r")
        terminal.wait_for("White wins on time")


def test_the_clock_runs_on_the_pipe(passes, monkeypatch, capsys):
    class Program(io.StringIO):
        def __iter__(self):
            yield "e4\n"
            passes(7)
            yield "e5\n"

    monkeypatch.setattr("sys.stdin", Program())
    assert main(["chess", "--clock", "1+0", "--json"]) == 0
    last = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert last["clock"]["left"] == {"white": 60, "black": 53}
