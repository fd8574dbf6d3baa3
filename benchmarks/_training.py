"""What the benchmarks of the chess coach share: the halves of a sample, and a cache."""

import json
from pathlib import Path

from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.progress import no_progress
from oraksil.games.chess import coach

HALVES = {"odd": slice(0, None, 2), "even": slice(1, None, 2)}
"""Counting from 1. The odd half is for tuning, and the even half for the figures."""


class Cache:
    """Results by name, in a file that gains a line for each. Without a file, only in memory."""

    def __init__(self, path: Path | None):
        self._path = path
        lines = path.read_text().splitlines() if path and path.exists() else []
        self._known = dict(map(json.loads, lines))

    def get(self, name, work_out):
        if name not in self._known:
            self._known[name] = work_out()
            if self._path:
                with self._path.open("a") as file:
                    file.write(json.dumps([name, self._known[name]]) + "\n")
        return self._known[name]


def reviewed(moves, cache, fen=None):
    """A game as our own engine reviews it. Only the search is cached, never the words."""
    options = {"rules": "standard"} | ({"fen": fen} if fen else {})
    match = Match.begin(registry.load("chess"), options)
    match.act_all(moves)
    name = f"findings {coach.METHOD} {fen} {' '.join(moves)}"
    findings = cache.get(name, lambda: coach.examine(match.view(), "computer", no_progress))
    return coach.study_of(match.log(), match.view(), "computer", findings)
