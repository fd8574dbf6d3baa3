"""Whether we name the tactics that Lichess does: `benchmark motifs FILE.csv [--half odd|even]`.

The file has Lichess's puzzles. Each begins with a blunder, and its themes are the truth.
`--cache FILE` keeps what our engine has found.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import chess

from benchmarks._training import HALVES, Cache, reviewed
from oraksil.games.chess.tactics.motifs import motifs_of

SIX = ("mate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack")


def from_their_line(puzzle):
    board = chess.Board(puzzle["FEN"])
    blunder, *line = map(chess.Move.from_uci, puzzle["Moves"].split())
    board.push(blunder)
    return motifs_of(board, line)


def from_our_review(puzzle, cache):
    """The coach sees a game that ends with the blunder. If it finds no fault, it names nothing."""
    remarks = reviewed(puzzle["Moves"].split()[:1], cache, puzzle["FEN"]).review.remarks
    return remarks[0].facts["motifs"] if remarks else []


def report(title, puzzles, named):
    ours, theirs, both = Counter(), Counter(), Counter()
    for puzzle, motifs in zip(puzzles, named, strict=True):
        themes = puzzle["Themes"].split()
        ours.update(motif for motif in SIX if motif in motifs)
        theirs.update(motif for motif in SIX if motif in themes)
        both.update(motif for motif in SIX if motif in motifs and motif in themes)
    print(f"{title}, {len(puzzles)} puzzles")
    rows = [(motif, both[motif], ours[motif], theirs[motif]) for motif in SIX]
    for name, right, said, true in (*rows, ("all six", both.total(), ours.total(), theirs.total())):
        print(
            f"  {name:17} precision {right} of {said}, {right / max(1, said):.0%};"
            f" recall {right} of {true}, {right / max(1, true):.0%}"
        )


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("csv", type=Path)
    parser.add_argument("--half", choices=HALVES, default="even")
    parser.add_argument("--cache", type=Path)
    asked = parser.parse_args()
    with asked.csv.open(encoding="utf-8", newline="") as file:
        puzzles = list(csv.DictReader(file))[HALVES[asked.half]]
    cache = Cache(asked.cache)
    report("From Lichess's line", puzzles, map(from_their_line, puzzles))
    report("From our own review", puzzles, [from_our_review(each, cache) for each in puzzles])
