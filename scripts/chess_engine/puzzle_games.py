"""Engines' games, and the blunders in them that look like puzzles.

A shallow Stockfish plays each game. From its level positions the beginner in `puzzle_sieve.cpp`
plays a few moves more, since Stockfish seldom allows a clean combination.
"""

import random
import subprocess
from pathlib import Path

import chess

from oraksil.games.chess import book
from scripts.chess_engine.puzzle_proof import SIEVE, solved

_GAMES_A_BATCH = 120
_TRIES_A_POSITION = {"any": 10, "hard": 25}
_OPENINGS = [line for opening in book.openings() for line in opening.lines]
_PLIES, _LEVEL, _DECIDED = range(14, 120), 200, 600
_MATES_IN_ONE_KEPT = 0.5


def build_sieve(folder):
    source, program = Path(__file__).with_name("puzzle_sieve.cpp"), Path(folder, "puzzle_sieve")
    subprocess.run(["c++", "-O3", "-march=native", "-o", program, source], check=True)
    return program


def _opened(rng):
    board = chess.Board()
    for san in rng.choice(_OPENINGS)[: rng.randrange(4, 16)]:
        board.push_san(san)
    for _ in "wb":
        if moves := list(board.legal_moves):
            board.push(rng.choice(moves))
    return board


def _level_positions(engine, rng):
    """Each with the number of its game."""
    games = {number: _opened(rng) for number in range(_GAMES_A_BATCH)}
    while games:
        fens = {number: board.fen() for number, board in games.items()}
        answers = engine.search(fens.values(), "depth 2", lines=2)
        for (number, fen), depths in zip(fens.items(), answers, strict=True):
            board = games[number]
            is_dull = board.ply() > _PLIES[-1] or board.halfmove_clock > 16
            if not depths or is_dull or abs(score := depths[-1][0].score) > _DECIDED:
                del games[number]
                continue
            if abs(score) < _LEVEL and board.ply() in _PLIES and rng.random() < 0.5:
                yield number, fen
            # A leader who is careless keeps the game level.
            least = score - (150 if score > 50 else 20)
            board.push_uci(rng.choice([x for x in depths[-1] if x.score >= least]).moves[0])


def _blunders(sieve, kind, positions, rng):
    """Those of one game that the same move punishes are much alike, so only the first is told."""
    fens, seen = "\n".join(fen for _, fen in positions), set()
    answers = subprocess.check_output(
        [sieve, str(_TRIES_A_POSITION[kind]), kind], input=fens, text=True
    )
    for (number, fen), finds in zip(positions, answers.splitlines(), strict=True):
        for *moves, blunder, reply in map(str.split, finds.split(",")[:-1]):
            if (number, reply) in seen:
                continue
            seen.add((number, reply))
            board = chess.Board(fen)
            for move in moves:
                board.push_uci(move)
            task = f"{board.fen()},{blunder}"
            board.push_uci(blunder)
            board.push_uci(reply)
            if not board.is_checkmate() or rng.random() < _MATES_IN_ONE_KEPT:
                yield number, task


def candidates(engine, sieve, kind, batch):
    """The name of its game and a task, for each blunder that a shallow search finds a puzzle in."""
    rng = random.Random(batch)
    blunders = list(_blunders(sieve, kind, list(_level_positions(engine, rng)), rng))
    tasks = solved(engine, [task for _, task in blunders], SIEVE)
    found = zip(blunders, tasks, strict=True)
    return [(f"{batch}.{number}", task) for (number, _), task in found if task]
