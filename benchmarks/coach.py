"""How true the chess coach is: `benchmark coach FILE.pgn [--games N] [--skip N] [--truth FILE]`.

Our own engine reviews real games, and Stockfish judges every move of them.
"""

import argparse
import json
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

import chess.pgn
from chess.engine import Limit, SimpleEngine

from oraksil import registry
from oraksil.arcade.training import reviews
from oraksil.core.contents import no_progress
from oraksil.core.match import Match
from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine import skills
from oraksil.games.chess.bot.engine.thinking import Engine
from oraksil.games.chess.coach.chances import accuracy, chance
from oraksil.games.chess.rules.piece import Side
from oraksil.programs import find_program

JUDGES_NODES = 200_000
PLIES = range(40, 111)


def decisive_games(path):
    """Drawn games between masters have too few mistakes to count."""
    seen = set()
    with path.open(encoding="latin-1") as file:
        while game := chess.pgn.read_game(file):
            moves = tuple(move.uci() for move in game.mainline_moves())
            is_plain = not (game.errors or "FEN" in game.headers or moves in seen)
            seen.add(moves)
            if is_plain and len(moves) in PLIES and game.headers["Result"] in ("1-0", "0-1"):
                yield " ".join(moves)


def score_after(engine, board):
    """For the side that has just moved, and the best reply."""
    told = engine.analyse(board, Limit(nodes=JUDGES_NODES))
    return -told["score"].relative.score(mate_score=100_000), told.get("pv", [None])[0]


def judged(moves):
    """For each position: its score for the side to move, and its best move."""
    board, truth = chess.Board(), []
    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        for uci in [None, *moves.split()]:
            if uci:
                board.push_uci(uci)
            score, best = score_after(engine, board)
            truth.append([-score, str(best)])
    return truth


def true_losses(moves, truth):
    return {
        ply: 0 if uci == best else max(0, chance(score) - chance(-truth[ply][0]))
        for ply, (uci, (score, best)) in enumerate(zip(moves.split(), truth, strict=False), 1)
    }


def is_better(analysis, ply, truth):
    """Whether the move that the coach would have played keeps five points more."""
    board = chess.Board()
    for uci in [*analysis.view["history"][: ply - 1], analysis.faults[ply].good_moves[0]]:
        board.push_uci(uci)
    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        return chance(score_after(engine, board)[0]) - chance(-truth[ply][0]) >= 5


def measured(moves, truth):
    match = Match.begin(registry.load("chess"), {"rules": "standard"})
    match.act_all(moves.split())
    began = time.process_time()
    analysis = reviews.study(match.log(), no_progress, engine="computer", was_played_here=False)
    reviewed = time.process_time()
    skills.play(Engine(), analysis.sheet.boards[:36], 5, Rng(0))
    seconds = reviewed - began, time.process_time() - reviewed
    losses = true_losses(moves, truth)
    told = [ply for ply, fault in analysis.faults.items() if fault.kind != "inaccuracy"]
    by_side = {side: [*losses.values()][first::2] for first, side in enumerate(Side)}
    return {
        "mistakes and blunders that lose 5 points": [losses[ply] >= 5 for ply in told],
        "losses of 15 points that it calls so": [p in told for p in losses if losses[p] >= 15],
        "better moves that keep 5 points more": [is_better(analysis, ply, truth) for ply in told],
        "losses of 30 points that it calls so": [p in told for p in losses if losses[p] >= 30],
        "accuracy": [abs(analysis.accuracy[side] - accuracy(by_side[side])) for side in Side],
        "time": [(seconds[0] * 80 / len(losses), seconds[1])],
    }


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--skip", type=int, default=0)
    parser.add_argument("--truth", type=Path, help="where to keep what Stockfish has said")
    asked = parser.parse_args()
    games = list(islice(decisive_games(asked.pgn), asked.skip, asked.skip + asked.games))
    truths = json.loads(asked.truth.read_text()) if asked.truth and asked.truth.exists() else {}
    with ProcessPoolExecutor() as pool:
        new = [moves for moves in games if moves not in truths]
        truths |= zip(new, pool.map(judged, new), strict=True)
        if asked.truth:
            asked.truth.write_text(json.dumps(truths))
        results = list(pool.map(measured, games, [truths[moves] for moves in games]))
    found = {name: [each for game in results for each in game[name]] for name in results[0]}
    review, move = map(statistics.mean, zip(*found.pop("time"), strict=True))
    print(f"40 moves take {review:.1f} s, which is {review / move:.0f} moves at skill 5")
    print(f"accuracy is off by {statistics.mean(found.pop('accuracy')):.1f} points on average")
    for name, hits in found.items():
        print(f"{name}: {sum(hits)} of {len(hits)}, {sum(hits) / max(1, len(hits)):.0%}")
