"""Chess matches: `benchmark strength [earlier] [sunfish] [skills] [stockfish]`.

It takes `--games N` and `--clock SECONDS`.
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

from benchmarks._peers import installed, source_at
from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.programs import find_program

CLOCK = 5.0
EARLIER = "dadbb31"
"""The last commit whose engine went by rules of thumb alone."""
INCREMENT_SHARE = 1 / 50
STOCKFISH_SECONDS = 0.05
RESIGNING_MATERIAL, RESIGNING_PLIES = 9, 6
"""A side that stays a queen's worth behind for this long has lost."""
ELO_RIVALS = {1: 1350, 2: 1350, 3: 1700, 4: 2000, 5: 2200}
MAIN_LINES = [
    "e4 e5 Nf3 Nc6", "e4 c5 Nf3 d6", "e4 e6 d4 d5", "e4 c6 d4 d5", "e4 d6 d4 Nf6",
    "d4 d5 c4 e6", "d4 d5 c4 c6", "d4 Nf6 c4 g6", "c4 e5 Nc3 Nf6", "Nf3 d5 g3 Nf6",
]  # fmt: skip


def opening(number):
    """A main line, and a quiet move each that the number picks."""
    board, rng = chess.Board(), Rng(number, "opening")
    for san in MAIN_LINES[number % len(MAIN_LINES)].split():
        board.push_san(san)
    for _ in "wb":
        calm = [
            move
            for move in board.legal_moves
            if board.piece_type_at(move.from_square) < chess.ROOK
            and not board.is_attacked_by(not board.turn, move.to_square)
            and not board.gives_check(move)
        ]
        board.push(rng.choice(calm))
    return board


def player(name, number, increment, stack):
    """A function from a board and both clocks to a move."""
    if isinstance(name, int):
        return partial(skill_move, name, number)
    if name.startswith("stockfish"):
        engine = stack.enter_context(SimpleEngine.popen_uci(find_program("stockfish")))
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": int(name.split()[1])})
        return lambda board, _: engine.play(board, Limit(STOCKFISH_SECONDS)).move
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


def skill_move(skill, number, board, _clocks):
    earlier, boards = board.copy(), []
    for _ in range(min(board.halfmove_clock + 1, board.ply())):
        boards.insert(0, read_fen(earlier.fen(), RULE_SETS["standard"]))
        earlier.pop()
    line = skills.play(Engine(), boards, skill, Rng(number, board.ply()))
    return chess.Move.from_uci(line.moves[0].uci)


def material_lead(board):
    worths = zip(chess.PIECE_TYPES, (1, 3, 3, 5, 9, 0), strict=True)
    return sum(
        worth * (len(board.pieces(kind, chess.WHITE)) - len(board.pieces(kind, chess.BLACK)))
        for kind, worth in worths
    )


def play(pair, clock, number):
    """The first player's points, and the seconds of each move of each player."""
    board, ours = opening(number // 2), number % 2 == 0
    clocks, increment, seconds, leads = [clock, clock], clock * INCREMENT_SHARE, ([], []), []
    with ExitStack() as stack:
        players = [player(name, number, increment, stack) for name in pair]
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


def main():
    matches = {
        "earlier": [(("oraksil uci", EARLIER), 200)],
        "sunfish": [(("oraksil uci", "sunfish"), 100)],
        "skills": [((skill + 1, skill), 16 if skill == 4 else 40) for skill in range(1, 5)],
        "stockfish": [((skill, f"stockfish {elo}"), 20) for skill, elo in ELO_RIVALS.items()],
    }
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int)
    parser.add_argument("--clock", type=float, default=CLOCK)
    arguments = parser.parse_args()
    installed("sunfish==2026.1")
    source_at(EARLIER)
    with ProcessPoolExecutor() as pool:
        for name in arguments.names or matches:
            if name == "stockfish" and not find_program(name):
                print("Stockfish is not installed.")
                continue
            for pair, games in matches[name]:
                match(pool, pair, arguments.games or games, arguments.clock)
