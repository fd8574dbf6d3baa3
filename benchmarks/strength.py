"""Chess: `benchmark strength [earlier] [sunfish] [skills] [stockfish] [former] [errors]`.

The first two are on a clock, and the others measure the ladder of opponents.
It takes `--games N`, `--clock SECONDS`, and for `errors` people's games: `--amateurs PGN`.
python-chess is the referee. Each opening is played twice, with colours swapped.
"""

import argparse
import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial

import chess
from chess.engine import Limit, SimpleEngine

from benchmarks import _ladder
from benchmarks._chess_games import material_lead, opening
from benchmarks._peers import installed, source_at
from oraksil.programs import find_program

CLOCK = 5.0
EARLIER = "dadbb31"
"""The last commit whose engine went by rules of thumb alone."""
INCREMENT_SHARE = 1 / 50
RESIGNING_MATERIAL, RESIGNING_PLIES = 9, 6
"""A side that stays a queen's worth behind for this long has lost."""


def player(name, increment, stack):
    """A function from a board and both clocks to a move."""
    # Left to itself, Sunfish keeps back 200 ms a move for network lag.
    variables = os.environ | {"PYTHONPATH": installed("sunfish==2026.1"), "TM_OVERHEAD_MS": "10"}
    if name == EARLIER:
        name, variables["PYTHONPATH"] = "oraksil uci", source_at(EARLIER)
    command = [sys.executable, "-m", *name.split()]
    engine = stack.enter_context(SimpleEngine.popen_uci(command, timeout=60, env=variables))

    def move(board, clocks):
        white, black = clocks[chess.WHITE], clocks[chess.BLACK]
        limit = Limit(
            white_clock=white, black_clock=black, white_inc=increment, black_inc=increment
        )
        return engine.play(board, limit).move

    return move


def play(pair, clock, number):
    """The first player's points, and the seconds of each move of each player."""
    board, ours = opening(number // 2), number % 2 == 0
    clocks, increment, seconds, leads = [clock, clock], clock * INCREMENT_SHARE, ([], []), []
    with ExitStack() as stack:
        players = [player(name, increment, stack) for name in pair]
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            index, began = board.turn != ours, time.perf_counter()
            move = players[index](board, clocks)
            seconds[index].append(time.perf_counter() - began)
            # Nobody loses on time: the result is about moves, and the time used is reported.
            clocks[board.turn] = max(clocks[board.turn] - seconds[index][-1], 0) + increment
            board.push(move)
            leads = [*leads, material_lead(board)][-RESIGNING_PLIES:]
            if min(leads) >= RESIGNING_MATERIAL or max(leads) <= -RESIGNING_MATERIAL:
                return float((leads[0] > 0) == ours), seconds
    return float(board.turn != ours) if board.is_checkmate() else 0.5, seconds


def match(pool, pair, games, clock):
    points, seconds = zip(*pool.map(partial(play, pair, clock), range(games)), strict=True)
    margin = 1.96 * statistics.stdev(points) / games**0.5
    tally = "+{} ={} -{}".format(*map(points.count, (1, 0.5, 0)))
    print(f"{pair[0]} against {pair[1]}: {statistics.mean(points):.1%} ± {margin:.1%} ({tally})")
    for index, name in enumerate(pair):
        moves = [each for game in seconds for each in game[index]]
        print(
            f"  {name}: {sum(moves):.0f} s in all; a move {statistics.mean(moves):.3f} s, "
            f"at most {max(moves):.2f} s",
            flush=True,
        )


def on_the_clock(rival, games, arguments):
    installed("sunfish==2026.1")
    source_at(EARLIER)
    with ProcessPoolExecutor() as pool:
        match(pool, ("oraksil uci", rival), arguments.games or games, arguments.clock)


def main():
    measures = {
        "earlier": lambda: on_the_clock(EARLIER, 200, arguments),
        "sunfish": lambda: on_the_clock("sunfish", 100, arguments),
        "skills": lambda: _ladder.steps(arguments.games),
        "stockfish": lambda: _ladder.against_stockfish(arguments.games),
        "former": lambda: _ladder.against_former(arguments.games),
        "errors": lambda: _ladder.errors(arguments.amateurs, arguments.games),
    }
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int)
    parser.add_argument("--clock", type=float, default=CLOCK)
    parser.add_argument("--amateurs")
    arguments = parser.parse_args()
    for name in arguments.names or measures:
        if name in ("earlier", "sunfish") or find_program("stockfish"):
            measures[name]()
        else:
            print(f"Stockfish is not installed, and {name} needs it as a judge or a rival.")
