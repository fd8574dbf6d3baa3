"""How hard a puzzle is for people: a ridge regression on what makes its line hard to see.

`python -m scripts.chess_engine.puzzle_rating LICHESS.csv` fits it to that file's odd puzzles, and
writes `puzzle_rating.json`. `benchmark puzzles` measures it on the even ones.
"""

import csv
import json
import math
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scripts.chess_engine.batch_search import Stockfish
from scripts.chess_engine.puzzle_proof import ends_in_mate, positions
from scripts.chess_engine.tempting_moves import choice_of, fit_appeal, is_backward, surprise

PATH = Path(__file__).with_suffix(".json")
LICHESS_SPREAD = 467
"""The standard deviation of the ratings in Lichess's whole database, at 1.9 million puzzles."""
_RIDGE = 60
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


def sights_of(tasks):
    steps = [list(positions(task)) for task in tasks]
    fens = [board.fen() for each in steps for board, _ in each]
    with Stockfish(hash_megabytes=1) as engine:
        glances = iter(engine.search(fens, "depth 1", lines=256, afresh=True))
    sights = []
    for task, own in zip(tasks, steps, strict=True):
        facts = {
            "surprise at depth 1": _softened_log(
                sum(_glance_surprise(next(glances)[0], move) for _, move in own)
            ),
            "moves": math.log(len(own)),
            "is a mate": ends_in_mate(task),
            "replies to foresee": sum(math.log(_replies(*step)) for step in own[:-1]),
            "backward moves": sum(is_backward(*step) for step in own),
            "captures on offer": math.log1p(
                sum(len(list(board.generate_legal_captures())) for board, _ in own)
            ),
        }
        sights.append(Sight([choice_of(*step) for step in own], facts))
    return sights


def _features(sight, appeal):
    unseen = sum(surprise(traits @ appeal) for traits in sight.choices)
    return {"surprise at first sight": _softened_log(unseen), **sight.facts}


def widening(sample_spread, error_spread, whole_spread=LICHESS_SPREAD):
    """How much steeper a regression is over all puzzles than in a sample of middling ones.

    Picking puzzles by their rating flattens every slope. If the picking is bell-shaped, it adds
    the same amount to 1 / variance of the ratings and of the errors, and the slopes shrink as the
    errors' variance does. This is Pearson's correction for a restricted range.
    """
    added = max(0, sample_spread**-2 - whole_spread**-2)
    return error_spread**-2 / (error_spread**-2 - added)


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
        # Each error is that of a fit without its puzzle, so that overfitting cannot pass for skill.
        leverages = np.diag(scaled @ solver) + 1 / len(ratings)
        errors = (apart - scaled @ solver @ apart) / (1 - leverages)
        points = solver @ apart / table.std(0) * widening(apart.std(), errors.std())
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
