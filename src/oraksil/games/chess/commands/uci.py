"""Our engine behind the Universal Chess Interface, for any chess GUI."""

import sys
import threading
import time
from collections.abc import Sequence
from itertools import pairwise, takewhile

from oraksil import __version__
from oraksil.core.message import Refusal
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.text.translator import Translator

STANDARD = RULE_SETS["standard"]
MOVES_TO_PLAN_FOR = 28
OVERHEAD_SECONDS = 0.03
"""What a move may lose on its way to the GUI."""
UNLIMITED_SECONDS = 3
"""For a `go` that sets no limit at all."""


def limits_of(words: Sequence[str], turn: Side) -> Limits:
    """The limits of a `go` command.

    >>> limits_of("depth 3 nodes 500".split(), Side.WHITE)[:2]
    (3, 500)
    """
    given = {name: int(n) for name, n in pairwise(words) if n.removeprefix("-").isdecimal()}
    limits = Limits()
    if "depth" in given or "mate" in given:
        limits = limits._replace(depth=max(1, given.get("depth") or 2 * given.get("mate", 0) + 2))
    if "nodes" in given:
        limits = limits._replace(nodes=given["nodes"])
    if "movetime" in given:
        return limits._replace(seconds=max(given["movetime"] / 1000 - OVERHEAD_SECONDS, 0.005))
    if (clock := given.get(f"{turn[0]}time")) is not None:
        left = max(clock / 1000 - OVERHEAD_SECONDS, 0.005)
        moves = min(given.get("movestogo") or MOVES_TO_PLAN_FOR, MOVES_TO_PLAN_FOR)
        share = left / moves + 0.8 * given.get(f"{turn[0]}inc", 0) / 1000
        return limits._replace(seconds=min(2.5 * share, left / 2), aim_seconds=0.6 * share)
    if limits == Limits() and "infinite" not in words:
        return limits._replace(seconds=UNLIMITED_SECONDS)
    return limits


class Uci:
    """Commands are read while another thread searches. Unknown ones are ignored, as UCI asks."""

    def __init__(self, text: Translator) -> None:
        self._text = text
        self._engine = Engine()
        self._boards = [read_fen(START, STANDARD)]
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._is_endless = False

    def run(self) -> None:
        try:
            for line in sys.stdin:
                command, *words = line.lstrip("\ufeff").split() or [""]
                if command.lower() == "quit":
                    return
                self._obey(command.lower(), words)
            self._finish()
        finally:
            self._stop.set()
            self._finish()

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "uci":
            _send(f"id name Oraksil {__version__}\nid author The Oraksil project\nuciok")
        elif command == "isready":
            _send("readyok")
        elif command == "stop":
            self._stop.set()
            self._finish()
        elif command == "ucinewgame":
            self._finish()
            self._engine = Engine()
        elif command == "position":
            try:
                self._boards = _boards_of(words)
            except Refusal as refusal:
                self._boards = []  # A move for the previous position would be a silent misread.
                _send(f"info string {self._text(refusal.message)}")
        elif command == "go":
            self._finish()
            self._stop.clear()
            self._is_endless = "infinite" in words
            self._thread = threading.Thread(target=self._go, args=[self._boards, words])
            self._thread.start()

    def _finish(self) -> None:
        """Wait for the search under way. One that would never end is stopped."""
        if self._is_endless:
            self._stop.set()
        if self._thread:
            self._thread.join()

    def _go(self, boards: list[Board], words: list[str]) -> None:
        began, line = time.perf_counter(), Line([], 0)
        if boards:
            line = self._engine.think(
                boards,
                limits_of(words, boards[-1].turn),
                only=[move for move in STANDARD.legal_moves(boards[-1]) if move.uci in words],
                is_cancelled=self._stop.is_set,
                report=lambda found: _send(_info(found, time.perf_counter() - began)),
            )
        if "infinite" in words:
            self._stop.wait()
        _send(f"bestmove {line.moves[0].uci if line.moves else '0000'}")


def _boards_of(words: list[str]) -> list[Board]:
    start = list(takewhile(lambda word: word.lower() != "moves", words))
    is_usual = [word.lower() for word in start] == ["startpos"]
    boards = [read_fen(START if is_usual else " ".join(start[1:]), STANDARD)]
    for word in words[len(start) + 1 :]:
        boards.append(STANDARD.play(boards[-1], read_move(word, boards[-1], STANDARD)))
    return boards


def _info(line: Line, seconds: float) -> str:
    score = f"cp {line.score}" if line.mate_in is None else f"mate {line.mate_in}"
    return (
        f"info depth {line.depth} score {score} nodes {line.nodes} "
        f"nps {line.nodes / max(seconds, 0.001):.0f} time {seconds * 1000:.0f} "
        f"pv {' '.join(move.uci for move in line.moves)}"
    )


def _send(line: str) -> None:
    sys.stdout.write(f"{line}\n")  # In one piece, since two threads write.
    sys.stdout.flush()
