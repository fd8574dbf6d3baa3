"""Plays changed settings against today's: `tune_search GAMES NODES futility=80 delta=200 ...`.

Both sides search the same number of positions a move, so a busy machine changes no result.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from oraksil.core.rng import Rng
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine.search import TUNED
from oraksil.games.chess.bot.engine.thinking import Engine, Limits
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.ruleset import Standard

RULES = Standard()
WON, LEVEL, PLIES_TO_AGREE = 400, 15, 6
EARLIEST_DRAW, LATEST_DRAW = 70, 220


def play(tuning, nodes, number):
    """The candidate's points. It has White in the even games."""
    boards, rng, scores = [read_fen(START, RULES)], Rng(number // 2), []
    while len(boards) < 9 and (move := book.choose(boards[-1], rng)):
        boards.append(RULES.play(boards[-1], move))
    engines = [Engine(tuning=tuning), Engine()]
    while len(boards) < LATEST_DRAW and sum(b.position == boards[-1].position for b in boards) < 3:
        mover = (len(boards) - 1 + number) % 2
        liking = {move: rng.below(30) for move in RULES.legal_moves(boards[-1]) if len(boards) < 13}
        line = engines[mover].think(boards, Limits(nodes=nodes), liking=liking)
        scores = [*scores, -line.score if mover else line.score][-PLIES_TO_AGREE:]
        if not line.moves or min(scores) > WON or max(scores) < -WON:
            return 0.5 if not scores[-1] else float(scores[-1] > 0)
        if len(boards) > EARLIEST_DRAW and max(map(abs, scores)) < LEVEL:
            break
        boards.append(RULES.play(boards[-1], line.moves[0]))
    return 0.5


if __name__ == "__main__":
    games, nodes = map(int, sys.argv[1:3])
    changes = {name: int(value) for name, value in (word.split("=") for word in sys.argv[3:])}
    with ProcessPoolExecutor() as pool:
        points = list(pool.map(partial(play, TUNED._replace(**changes), nodes), range(games)))
    margin = 1.96 * statistics.stdev(points) / games**0.5
    print(f"{changes}: {statistics.mean(points):.1%} ± {margin:.1%}")
