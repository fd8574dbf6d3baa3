"""Stockfish, asked about many positions at once.

Waiting for each answer, as python-chess does, takes longer than a shallow search itself.
"""

import re
import subprocess
from threading import Thread
from typing import NamedTuple

from oraksil.programs import find_program

MATE = 100_000
"""Less the number of moves to it."""
_INFO = re.compile(r"info depth (\d+) .*multipv (\d+) score (cp|mate) (-?\d+) nodes .* pv (.*)")


class Line(NamedTuple):
    score: int
    moves: list[str]

    @property
    def mate_in(self):
        return MATE - self.score if self.score > MATE / 2 else None


def _score(unit, number):
    return number if unit == "cp" else (MATE if number > 0 else -MATE) - number


class Stockfish:
    def __init__(self, hash_megabytes=16):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(find_program("stockfish"), text=True, **pipes)
        self._send(f"setoption name Hash value {hash_megabytes}\n")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def search(self, fens, limit, lines=1, *, afresh=False):
        """For each position, and each depth from 1, its best `lines`. `limit` is as UCI's `go`.

        With `afresh`, an answer does not depend on what was asked before it.
        """
        forget = "ucinewgame\n" * afresh
        orders = f"setoption name MultiPV value {lines}\n"
        orders += "".join(f"{forget}position fen {fen}\ngo {limit}\n" for fen in fens)
        # A pipe holds little, so the answers must be read while the questions are being written.
        writer = Thread(target=self._send, args=[orders], daemon=True)
        writer.start()
        answers = [self._answer() for _ in fens]
        writer.join()
        return answers

    def _send(self, orders):
        self.process.stdin.write(orders)
        self.process.stdin.flush()

    def _answer(self):
        reports = []
        for text in self.process.stdout:
            if text.startswith("bestmove"):
                return _finished_depths(reports)
            if found := _INFO.match(text):
                depth, place, unit, number, moves = found.groups()
                line = Line(_score(unit, int(number)), moves.split())
                reports.append((int(depth), int(place), line))
        raise RuntimeError("Stockfish has stopped.")


def _finished_depths(reports):
    """A node limit stops a search in the middle of a depth, where the lines cannot be compared."""
    depths = {}
    for depth, place, line in reports:
        depths.setdefault(depth, {}).setdefault(place, line)
    width = len(depths.get(1, ()))
    return [[each[n] for n in sorted(each)] for each in depths.values() if len(each) == width]
