"""How true the chess coach is: `benchmark coach FILE.pgn [--half odd|even] [--games N] [--skip N]`.

Our own engine reviews real games, and Stockfish judges every move of them. With `--half` it takes
every other game, and without it only decisive games of a middling length. `--cache FILE` keeps what
both engines have found, and `--list` prints each remark that is false and each blunder not found.
"""

import argparse
import statistics
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path

import chess.pgn
from chess.engine import Cp, Limit, Mate, SimpleEngine

from benchmarks._statements import Statement
from benchmarks._training import HALVES, Cache, reviewed
from oraksil.games.chess.coach.chances import accuracy, chance
from oraksil.games.chess.rules.piece import Side
from oraksil.programs import find_program
from oraksil.text.translator import Translator

FIRST_LOOK, JUDGES_NODES = 25_000, 200_000
WORTH_JUDGING = 8
"""A move gets the judge's full search if it seems to lose so much, or if the coach faults it."""
PLIES = range(40, 111)


def games_in(path):
    with path.open(encoding="latin-1") as file:
        while game := chess.pgn.read_game(file):
            yield game


def decisive(games):
    """Drawn games between masters have too few mistakes to count."""
    seen = set()
    for game in games:
        moves = tuple(game.mainline_moves())
        is_plain = not (game.errors or "FEN" in game.headers or moves in seen)
        seen.add(moves)
        if is_plain and len(moves) in PLIES and game.headers["Result"] in ("1-0", "0-1"):
            yield game


class Stockfish:
    def __init__(self, engine, cache):
        self._engine, self._cache = engine, cache

    def __call__(self, board, nodes=JUDGES_NODES):
        """The score for the side to move, and the best line."""
        name = f"stockfish {nodes} {board.fen()}"
        mate, centipawns, line = self._cache.get(name, lambda: self._search(board, nodes))
        return Cp(centipawns) if mate is None else Mate(mate), line

    def chance_after(self, board, move, nodes=JUDGES_NODES):
        """For the side that plays it."""
        after = board.copy()
        after.push(move)
        return 100 - chance(self(after, nodes)[0].score(mate_score=100_000))

    def loss(self, board, move, nodes=JUDGES_NODES):
        score, line = self(board, nodes)
        if line[:1] == [move.uci()]:
            return 0
        before = chance(score.score(mate_score=100_000))
        return max(0, before - self.chance_after(board, move, nodes))

    def _search(self, board, nodes):
        # As a new game each time, so that no verdict depends on which were cached.
        told = self._engine.analyse(board, Limit(nodes=nodes), game=object())
        score = told["score"].relative
        return score.mate(), score.score(), [move.uci() for move in told.get("pv", [])]


def measure(game, analysis, judge, note):
    """Calls `note(what, whether it was so, a description)` for each thing that can be right."""
    losses, board = [], game.board()
    for ply, move in enumerate(game.mainline_moves(), 1):
        fault, loss = analysis.faults.get(ply), judge.loss(board, move, FIRST_LOOK)
        if fault or loss >= WORTH_JUDGING:
            loss = judge.loss(board, move)
        losses.append(loss)
        about = f"{board.fen()} {board.san(move)} loses {loss:.0f}"
        for least in (15, 30):
            if loss >= least:
                note(f"losses of {least} points that it remarks on", bool(fault), about)
        if fault:
            reason = analysis.reasons[ply]
            said = Statement(Translator("en")(reason.message), board, move, reason.line)
            about, holds = f"{about}: {said.sentence}", said.holds(judge)
            note(
                "remarks that are true: 5 points lost, and the sentence holds", loss >= 5 and holds
            )
            note("remarks whose move loses 5 points", loss >= 5, about)
            note("remarks whose move loses 10 points", loss >= 10)
            note("remarks that name a mate or material", said.topic != "line")
            note(f"sentences that hold, of those on {said.topic}", holds, about)
            if said.topic == "material":
                survives = said.survives_best_defence(judge)
                note("material that is won against Stockfish's defence too", survives, about)
            better = chess.Move.from_uci(fault.good_moves[0])
            kept = judge.chance_after(board, better) - judge.chance_after(board, move)
            note("better moves that keep 5 points more", kept >= 5)
        board.push(move)
    return [
        abs(analysis.accuracy[side] - accuracy(losses[first::2])) for first, side in enumerate(Side)
    ]


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pgn", type=Path)
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--games", type=int, default=75)
    parser.add_argument("--skip", type=int, default=0)
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--list", action="store_true")
    asked = parser.parse_args()
    games = games_in(asked.pgn)
    games = list(games)[HALVES[asked.half]] if asked.half else decisive(games)
    games = list(islice(games, asked.skip, asked.skip + asked.games))
    cache, found, errors, seconds, plies = Cache(asked.cache), defaultdict(list), [], 0, 0

    def note(what, is_so, about=None):
        found[what].append(is_so)
        if asked.list and about and not is_so:
            print(f"not among {what}: {about}")

    with SimpleEngine.popen_uci(find_program("stockfish")) as engine:
        for game in games:
            moves, began = [move.uci() for move in game.mainline_moves()], time.process_time()
            analysis = reviewed(moves, cache)
            seconds, plies = seconds + time.process_time() - began, plies + len(moves)
            errors += measure(game, analysis, Stockfish(engine, cache), note)
    print(f"{len(games)} games. 40 moves take {seconds * 80 / plies:.1f} s, unless they are cached")
    print(f"accuracy is off by {statistics.mean(errors):.1f} points on average")
    for what, hits in sorted(found.items()):
        print(f"{what}: {sum(hits)} of {len(hits)}, {sum(hits) / len(hits):.0%}")
