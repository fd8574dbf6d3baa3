"""The ladder of chess opponents: its steps, its ratings, and what its errors look like."""

from collections import Counter
from contextlib import ExitStack
from itertools import accumulate, islice, pairwise
from pathlib import Path

import chess
import chess.pgn
import numpy as np
from chess.engine import Limit

from benchmarks._chess_games import (
    games_of,
    gap_of,
    material_worth,
    stockfish,
    summary,
)
from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine.oversights import LONG
from oraksil.games.chess.opponents import LADDER

NAMES = [each.name for each in LADDER.opponents]
STEP_GAMES = (160, 120, 100, 100, 80, 80, 60, 60, 60, 50, 40, 60, 48, 8)
"""For each opponent against the one below. A game at the top costs as much as 200 at the bottom."""
FIRST_PLAIN = "raccoon"
"""From this one up they are one engine with ever more nodes, about twice as many a step."""
STOCKFISH_GAMES = {("frog", 1350): 40, ("bear", 1600): 30, ("fox", 1900): 16, ("dragon", 2200): 8}
FORMER_GAMES = 40


def points_of(pair, count):
    return [game["points"] for game in games_of(pair, count)]


def steps(games=None):
    """Each opponent's points against the one below."""
    found = {}
    for (weaker, stronger), count in zip(pairwise(NAMES), STEP_GAMES, strict=True):
        played = games_of((stronger, weaker), games or count)
        found[stronger] = [game["points"] for game in played]
        moves, seconds, longest = zip(*(game["seconds"][0] for game in played), strict=True)
        print(
            f"{stronger} against {weaker}: {summary(found[stronger])}; "
            f"a move {sum(seconds) / sum(moves):.3f} s, at most {max(longest):.2f} s",
            flush=True,
        )
    # The costly steps are alike, so their games are also counted together.
    plain = NAMES[NAMES.index(FIRST_PLAIN) + 1 :]
    together = [points for name in plain for points in found[name]]
    print(f"{', '.join(plain)}, together: {summary(together)}")
    return found | dict.fromkeys(plain, together)


def against_stockfish(games=None):
    found = {}
    for (name, elo), count in STOCKFISH_GAMES.items():
        found[name, elo] = points_of((name, f"stockfish {elo}"), games or count)
        print(f"{name} against Stockfish at {elo}: {summary(found[name, elo])}", flush=True)
    return found


def against_former(games=None):
    """Skills 1 to 3 against what they were, and the weakest opponent against a random mover."""
    pairs = [(LADDER.numbered(skill).name, f"former {skill}") for skill in (1, 2, 3)]
    for pair in [*pairs, (NAMES[0], "random")]:
        print(f"{pair[0]} against {pair[1]}: {summary(points_of(pair, games or FORMER_GAMES))}")


def _gap(points):
    """One draw is added, so that a clean sweep gives a finite gap."""
    return gap_of((sum(points) + 0.5) / (len(points) + 1))


def ratings():
    """The gaps between neighbours, laid along Stockfish's scale.

    An engine beats its own weaker settings more surely than it beats a stranger. So each of
    Stockfish's levels is placed among our opponents, and those between two levels share that
    stretch of its scale. Below the lowest level, a gap counts in full.
    """
    gaps = map(_gap, steps().values())
    heights = dict(zip(NAMES, accumulate(gaps, initial=0), strict=True))
    levels = {elo: heights[name] - _gap(won) for (name, elo), won in against_stockfish().items()}
    lowest = min(levels)
    places, elos = [0, *levels.values()], [lowest - levels[lowest], *levels]
    return {name: int(round(np.interp(heights[name], places, elos), -1)) for name in NAMES}


BLUNDER, DECIDED = 200, 600
"""In hundredths of a pawn: the loss that makes a blunder, and a lead after which none counts."""
ERRORS_JUDGE, ERRORS_PLIES, ERRORS_GAMES = Limit(depth=5), range(6, 60), 30


def _wins_material(board, move):
    """Whether it takes a piece that is unguarded, or dearer than the taker."""
    victim = material_worth(board.piece_type_at(move.to_square))
    is_guarded = board.is_attacked_by(not board.turn, move.to_square)
    return victim > (material_worth(board.piece_type_at(move.from_square)) if is_guarded else 0)


def _is_hard_to_see(board, move):
    advance = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    is_backward = advance < 0 if board.turn else advance > 0
    return is_backward or chess.square_distance(move.from_square, move.to_square) >= LONG


def _traits(board, move, judge):
    """Of one move. None if the game was as good as over."""
    before = judge.analyse(board, ERRORS_JUDGE)
    score, best = before["score"].relative.score(mate_score=9999), before["pv"][0]
    if abs(score) > DECIDED:
        return None
    reached = board.copy(stack=False)
    reached.push(move)
    after = judge.analyse(reached, ERRORS_JUDGE)
    loss = score + after["score"].relative.score(mate_score=9999)
    traits = {"moves": True, "blunders": move != best and loss >= BLUNDER}
    if _wins_material(board, best):
        kind = "hard" if _is_hard_to_see(board, best) else "easy"
        traits |= {f"{kind} gifts": True, f"{kind} gifts taken": move.to_square == best.to_square}
    if traits["blunders"]:
        is_forcing = board.is_capture(move) or reached.is_check()
        kind = board.piece_type_at(move.from_square)
        is_on_the_rim = kind <= chess.KNIGHT and chess.square_file(move.to_square) in (0, 7)
        rank = chess.square_rank(move.to_square)
        is_home = rank == (0 if board.turn else 7) and kind != chess.ROOK
        is_odd = (is_on_the_rim or is_home or kind == chess.KING) and not board.is_castling(move)
        traits |= {
            "forcing": is_forcing,
            "aimless": is_odd and not (is_forcing or board.is_check()),
        }
    return traits


def _amateurs_moves(path, count):
    """From the odd games, counting from 1."""
    with Path(path).open(encoding="utf-8") as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        for game in islice(games, 0, 2 * count, 2):
            board = game.board()
            for move in game.mainline_moves():
                yield board.copy(stack=False), move
                board.push(move)


def _own_moves(pair, count):
    """Those of the first player."""
    for number, game in enumerate(games_of(pair, count)):
        board = chess.Board()
        for move in map(chess.Move.from_uci, game["moves"]):
            if board.turn == (number % 2 == 0):
                yield board.copy(stack=False), move
            board.push(move)


def errors(amateurs=None, games=None):
    """The weak opponents' moves in their own games, beside amateurs' and random ones."""
    games = games or ERRORS_GAMES
    samples = {name: list(_own_moves((name, below), games)) for below, name in pairwise(NAMES[:5])}
    samples = {NAMES[0]: list(_own_moves((NAMES[0], NAMES[0]), games)), **samples}
    if amateurs:
        samples["amateurs"] = list(_amateurs_moves(amateurs, games // 2))
    # A random mover's own games are lost at once, so it is given the last sample's positions.
    rng = Rng(0, "random")
    boards = [board for board, _ in samples[list(samples)[-1]]]
    samples["random"] = [(board, rng.choice(list(board.legal_moves))) for board in boards]
    with ExitStack() as stack:
        judge = stockfish(stack)
        for name, moves in samples.items():
            counts = Counter()
            for board, move in moves:
                if board.ply() in ERRORS_PLIES:
                    counts.update(_traits(board, move, judge) or {})
            shares = [
                f"{part} {counts[part] / max(1, counts[whole]):.0%} of {counts[whole]:d}"
                for part, whole in (
                    ("blunders", "moves"),
                    ("forcing", "blunders"),
                    ("aimless", "blunders"),
                    ("easy gifts taken", "easy gifts"),
                    ("hard gifts taken", "hard gifts"),
                )
            ]
            print(f"{name}: {'; '.join(shares)}", flush=True)
