"""How well our puzzle ratings agree with people's: `benchmark puzzles LICHESS.csv [--all]`.

The model was fitted on the odd puzzles of a file, so this rates the even ones. `--all` is for a
file that it has never seen. It needs Stockfish.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from oraksil.games.chess.puzzles import built_in
from scripts.chess_engine.mine_puzzles import ratings_of
from scripts.chess_engine.puzzle_rating import read_lichess

TARGET = 0.6


def ranks(values):
    """Equal values share the mean of their places."""
    rising = np.sort(values)
    return (np.searchsorted(rising, values) + np.searchsorted(rising, values, "right") + 1) / 2


def rank_correlation(ours, theirs):
    return np.corrcoef(ranks(ours), ranks(theirs))[0, 1]


def interval(ours, theirs):
    """Of 95%, by drawing the puzzles again with replacement."""
    draws = np.random.default_rng(0).integers(len(ours), size=(1000, len(ours)))
    return np.percentile(
        [rank_correlation(ours[each], theirs[each]) for each in draws], [2.5, 97.5]
    )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("csv", type=Path)
    parser.add_argument("--all", action="store_true")
    asked = parser.parse_args()
    tasks, ratings = read_lichess(asked.csv)
    unseen = slice(None) if asked.all else slice(1, None, 2)
    ours, theirs = np.array(ratings_of(tasks[unseen])), np.array(ratings[unseen])
    low, high = interval(ours, theirs)
    print(f"{len(ours)} puzzles")
    print(
        f"rank correlation: {rank_correlation(ours, theirs):.2f} ({low:.2f} to {high:.2f}),"
        f" where the target is {TARGET}"
    )
    for name, values in ("Lichess's", theirs), ("ours", ours), ("ours less theirs", ours - theirs):
        print(f"{name}: mean {values.mean():.0f}, standard deviation {values.std():.0f}")
    print(f"a point of ours is worth {np.polyfit(ours, theirs, 1)[0]:.2f} of theirs")
    bands = Counter(puzzle.rating // 100 * 100 for puzzle in built_in())
    print(f"our own {bands.total()}, by band:", dict(sorted(bands.items())))
