"""How hard a puzzle is for people: a ridge regression on what makes its line hard to see.

`python -m scripts.chess_engine.puzzle_rating LICHESS.csv` fits it to that file's odd puzzles, and
writes `puzzle_rating.json`. `benchmark puzzles` measures it on the even ones. The file needs some
thousands of puzzles of all ratings: a fit to middling ones alone learns mostly noise.
"""

import csv
import json
import math
import sys
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import chess
import numpy as np

from oraksil.games.chess.tactics.material import gain_of
from scripts.chess_engine.batch_search import Stockfish
from scripts.chess_engine.puzzle_proof import ends_in_mate, positions, set_up
from scripts.chess_engine.tempting_moves import (
    choice_of,
    fit_appeal,
    is_backward,
    surprise,
    traits_of,
)

PATH = Path(__file__).with_suffix(".json")
_RIDGE = 30
_DECIDED, _HAZE = 800, 300
"""In centipawns: scores beyond the first are alike, and moves within the second look alike."""


class Sight(NamedTuple):
    """What is measured of a puzzle. It does not depend on any fitted weight."""

    choices: list[np.ndarray]
    facts: dict[str, float]


def _glance_surprise(lines, move):
    """Of a solver who judges each move by the shallowest search, and that hazily."""
    scores = {line.moves[0]: max(-_DECIDED, min(line.score, _DECIDED)) for line in lines}
    return surprise(np.array([scores.pop(move.uci()), *scores.values()]) / _HAZE)


def _replies(board, move):
    board.push(move)
    count = board.legal_moves.count()
    board.pop()
    return count


def _softened_log(total_surprise):
    return math.log(total_surprise + 0.1)


def _material_won(board, solution):
    """In pawns, over the whole line."""
    board, won = board.copy(), 0
    for ply, move in enumerate(solution):
        won += gain_of(board, move) * (-1) ** ply
        board.push(move)
    return max(0, won)


def _facts(task, steps, glances, depths):
    """`glances` are the shallowest search of each step, and `depths` a deeper one of the first."""
    boards, moves = zip(*steps, strict=True)
    is_mate, last = ends_in_mate(task), traits_of(*steps[-1])
    far_rank = 7 if boards[0].turn == chess.WHITE else 0
    return {
        "surprise at depth 1": _softened_log(sum(map(_glance_surprise, glances, moves))),
        "depths that miss it": math.log1p(
            sum(lines[0].moves[0] != moves[0].uci() for lines in depths)
        ),
        "moves": math.log(len(steps)),
        "is a mate": is_mate,
        "is a mate in one": is_mate and len(steps) == 1,
        "moves to mate": is_mate * math.log(len(steps)),
        "material won": 0 if is_mate else _material_won(*set_up(task)) ** 0.5,
        "last move wins": last["wins"],
        "last move loses": last["loses"],
        "pieces that move": len({m.from_square for m in moves} - {m.to_square for m in moves}),
        "replies to foresee": sum(math.log(_replies(*step)) for step in steps[:-1]),
        "backward moves": sum(is_backward(*step) for step in steps),
        "share on the far rank": fmean(chess.square_rank(m.to_square) == far_rank for m in moves),
        "captures on offer": math.log1p(
            sum(len(list(board.generate_legal_captures())) for board in boards)
        ),
        "checks on offer": math.log1p(
            sum(board.gives_check(move) for board in boards for move in board.legal_moves)
        ),
    }


def sights_of(tasks):
    steps = [list(positions(task)) for task in tasks]
    with Stockfish(hash_megabytes=1) as engine:
        fens = [board.fen() for each in steps for board, _ in each]
        glances = (each[0] for each in engine.search(fens, "depth 1", lines=256, afresh=True))
        searches = engine.search([each[0][0].fen() for each in steps], "depth 7", afresh=True)
    return [
        Sight(
            [choice_of(*step) for step in own],
            _facts(task, own, list(islice(glances, len(own))), depths),
        )
        for task, own, depths in zip(tasks, steps, searches, strict=True)
    ]


def _features(sight, appeal):
    first, *later = surprises = [surprise(traits @ appeal) for traits in sight.choices]
    return {
        "surprise at first sight": _softened_log(sum(surprises)),
        "surprise of the first move": _softened_log(first),
        "surprise of the later moves": _softened_log(sum(later)),
        **sight.facts,
    }


class Model(NamedTuple):
    appeal: list[float]
    """A weight for each of `tempting_moves.traits_of`."""
    base: float
    points: dict[str, float]
    """For a unit of each feature."""

    @classmethod
    def load(cls):
        return cls(**json.loads(PATH.read_text("utf-8")))

    @classmethod
    def fit(cls, sights, ratings):
        appeal = fit_appeal([traits for sight in sights for traits in sight.choices])
        rows = [_features(sight, appeal) for sight in sights]
        table, ratings = np.array([list(row.values()) for row in rows], float), np.array(ratings)
        scaled, apart = (table - table.mean(0)) / table.std(0), ratings - ratings.mean()
        solver = np.linalg.solve(scaled.T @ scaled + _RIDGE * np.eye(table.shape[1]), scaled.T)
        points = solver @ apart / table.std(0)
        base = ratings.mean() - table.mean(0) @ points
        named = dict(zip(rows[0], points.round(1).tolist(), strict=True))
        return cls(appeal.round(3).tolist(), round(float(base), 1), named)

    def rate(self, sight):
        """The mean rating that Lichess would give to puzzles that look like this one."""
        features = _features(sight, np.array(self.appeal))
        return self.base + sum(points * features[name] for name, points in self.points.items())


def read_lichess(path):
    """Its tasks, and their ratings."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [f"{row['FEN']},{row['Moves']}" for row in rows], [int(row["Rating"]) for row in rows]


if __name__ == "__main__":
    tasks, ratings = read_lichess(Path(sys.argv[1]))
    model = Model.fit(sights_of(tasks[::2]), ratings[::2])
    PATH.write_text(json.dumps(model._asdict(), indent=2) + "\n", "utf-8")
