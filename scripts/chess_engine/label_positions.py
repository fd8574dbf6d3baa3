"""Stockfish plays itself, and labels each quiet position: `label_positions FOLDER [GAMES]`.

`fit_network` reads the folder.
"""

import os
import random
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import chess
import numpy as np

from oraksil.games.chess import book
from oraksil.programs import find_program

GAMES, BATCHES = 64_000, 2
DEPTH = 4
LOPSIDED, DECIDED = 450, 1100
LINES = [line for opening in book.openings() for line in opening.lines]
VERDICT = re.compile(r" score (cp|mate) (-?\d+).*\nbestmove (\S+)")


def judged(boards, depth=DEPTH, place=1):
    """The score of each one's best move, or that in another `place`; and its best move.

    Asking for one position at a time would take longer than these searches do.
    """
    with TemporaryDirectory() as folder:
        fens, answers = Path(folder, "fens"), Path(folder, "answers")
        fens.write_text("\n".join(board.fen() for board in boards))
        orders = f"setoption name UCI_Chess960 value true\nsetoption name MultiPV value {place}\n"
        orders += f"bench 16 1 {depth} {fens} depth NNUE\n"
        with answers.open("w") as output:
            streams = {"input": orders, "stdout": output, "stderr": subprocess.DEVNULL}
            subprocess.run(find_program("stockfish"), text=True, check=True, **streams)
        return VERDICT.findall(answers.read_text())


class Game:
    """Random moves bring the odd positions that a search meets. The leader makes most of them,
    which keeps the game alive."""

    def __init__(self, rng):
        self.rng, self.board = rng, chess.Board(chess960=True)
        if rng.random() < 0.1:
            self.board.set_chess960_pos(rng.randrange(960))
        elif rng.random() < 0.8:
            for san in rng.choice(LINES)[: rng.randrange(4, 24)]:
                self.board.push_san(san)
        self.wild_until = self.board.ply() + rng.randrange(1, 8)
        self.carelessness = rng.choice((0.005, 0.02, 0.06))

    def goes_on(self, score, best):
        board, rng = self.board, self.rng
        if abs(score) > DECIDED or board.halfmove_clock > 24:
            return False
        chance = 0.5 if board.ply() < self.wild_until else self.carelessness
        is_careless = score > -150 and rng.random() < chance * (3 if score > 200 else 1)
        board.push(rng.choice(list(board.legal_moves)) if is_careless else best)
        board.clear_stack()
        return abs(score) < LOPSIDED or rng.random() > 0.05


def seen_by_mover(board):
    seen = board if board.turn else board.mirror()
    kinds = seen.pawns, seen.knights, seen.bishops, seen.rooks, seen.queens, seen.kings
    return *kinds, seen.occupied_co[chess.WHITE]


def play_batch(folder, count, batch):
    rng = random.Random(batch)
    games, ply = [Game(rng) for _ in range(count)], 0
    while len(games) > count // 50:
        verdicts, going, boards, scores = judged(game.board for game in games), [], [], []
        for game, (unit, score, uci) in zip(games, verdicts, strict=True):
            if unit == "mate" or uci == "(none)":
                continue
            board, best = game.board, chess.Move.from_uci(uci)
            if not (board.is_capture(best) or best.promotion or board.is_check()):
                boards.append(seen_by_mover(board))
                scores.append(int(score))
            if game.goes_on(int(score), best):
                going.append(game)
        np.savez(folder / f"{batch}-{ply}.npz", boards=np.uint64(boards), scores=np.int16(scores))
        games, ply = going, ply + 1


if __name__ == "__main__":
    folder, games = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else GAMES
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(partial(play_batch, folder, games // BATCHES), range(BATCHES)))
