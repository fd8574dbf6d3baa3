"""Our engine behind the Universal Chess Interface, for any chess GUI."""

import re
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from oraksil import __version__
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng, fresh_seed
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine.thinking import (
    MOVES_TO_PLAN_FOR,
    Engine,
    Limits,
    Line,
    on_the_clock,
)
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.text.translator import Translator

STANDARD = RULE_SETS["standard"]
OVERHEAD_SECONDS = 0.03
"""What a move may lose on its way to the GUI."""
UNLIMITED_SECONDS = 3
"""For a `go` that sets no limit at all."""

_NUMBER = re.compile(r"-?[0-9]{1,15}")
"""A longer one is no limit that anybody means to wait for, and is ignored."""
_SWITCHES = {"UCI_Chess960": False, "OwnBook": False}
"""Its options, with their defaults. A GUI usually brings its own book."""
_COMMANDS = (
    *("uci", "isready", "ucinewgame", "position", "go", "stop", "quit"),
    *("debug", "setoption", "register", "ponderhit"),
)


def limits_of(words: Sequence[str], turn: Side) -> Limits:
    """The limits of a `go` command.

    >>> limits_of("depth 3 nodes 500".split(), Side.WHITE)[:2]
    (3, 500)
    """
    given = {name: int(n) for name, n in pairwise(words) if _NUMBER.fullmatch(n)}
    limits = Limits()
    if "depth" in given or "mate" in given:
        limits = limits._replace(depth=max(1, given.get("depth") or 2 * given.get("mate", 0) + 2))
    if "nodes" in given:
        limits = limits._replace(nodes=given["nodes"])
    if (clock := given.get(f"{turn[0]}time")) is not None:
        left = _usable_seconds(clock)
        moves = min(max(0, given.get("movestogo", 0)) or MOVES_TO_PLAN_FOR, MOVES_TO_PLAN_FOR)
        if "movetime" in given:
            return limits._replace(seconds=min(_usable_seconds(given["movetime"]), left / 2))
        timed = on_the_clock(left, max(0, given.get(f"{turn[0]}inc", 0)) / 1000, moves)
        return timed._replace(depth=limits.depth, nodes=limits.nodes)
    if "movetime" in given:
        return limits._replace(seconds=_usable_seconds(given["movetime"]))
    if limits == Limits() and "infinite" not in words:
        return limits._replace(seconds=UNLIMITED_SECONDS)
    return limits


def _usable_seconds(milliseconds: int) -> float:
    return max(milliseconds / 1000 - OVERHEAD_SECONDS, 0.005)


class _Search(NamedTuple):
    answered: Future[None]
    stop: threading.Event
    is_endless: bool


class Uci:
    """Another thread takes the searches in turn, so that commands are always heard."""

    def __init__(self, text: Translator) -> None:
        self._text = text
        self._engine = Engine()
        self._switches = dict(_SWITCHES)
        self._boards = [read_fen(START, STANDARD)]
        self._searcher = ThreadPoolExecutor(max_workers=1)
        self._searches: list[_Search] = []
        """Those that are under way or waiting."""

    def run(self) -> None:
        try:
            for line in sys.stdin:
                command, *words = _from_the_command(line) or [""]
                if command.lower() == "quit":
                    return
                self._obey(command.lower(), words)
            self._stop(only_endless=True)
            self._await_answers()
        finally:
            self._stop()
            self._searcher.shutdown()

    def _obey(self, command: str, words: list[str]) -> None:
        if command == "uci":
            _send(f"id name Oraksil {__version__}\nid author The Oraksil project")
            for name, is_on in _SWITCHES.items():
                _send(f"option name {name} type check default {str(is_on).lower()}")
            _send("uciok")
        elif command == "setoption":
            for name in _SWITCHES:
                if [word.lower() for word in words[:3]] == ["name", name.lower(), "value"]:
                    self._switches[name] = "".join(words[3:]).lower() == "true"
        elif command == "isready":
            _send("readyok")
        elif command == "stop":
            self._stop()
            self._await_answers()
        elif command == "ucinewgame":
            self._stop(only_endless=True)
            self._engine = Engine()
        elif command == "position":
            try:
                self._boards = _boards_of(words, self._switches["UCI_Chess960"])
            except Refusal as refusal:
                self._boards = []  # A move for the previous position would be a silent misread.
                _send(f"info string {self._text(refusal.message)}")
        elif command == "go":
            self._stop(only_endless=True)
            stop, job = threading.Event(), _go_by_the_book if self._switches["OwnBook"] else _go
            answered = self._searcher.submit(job, self._engine, self._boards, words, stop)
            unanswered = [search for search in self._searches if not search.answered.done()]
            self._searches = [*unanswered, _Search(answered, stop, "infinite" in words)]

    def _stop(self, *, only_endless: bool = False) -> None:
        for search in self._searches:
            if search.is_endless or not only_endless:
                search.stop.set()

    def _await_answers(self) -> None:
        for search in self._searches:
            search.answered.result()


def _from_the_command(line: str) -> list[str]:
    """UCI has an engine pass over unknown words.

    >>> _from_the_command("joho go depth 1")
    ['go', 'depth', '1']
    """
    return list(dropwhile(lambda w: w.lower() not in _COMMANDS, line.lstrip("\ufeff").split()))


def _go_by_the_book(
    engine: Engine, boards: list[Board], words: list[str], stop: threading.Event
) -> None:
    is_game = boards and not {"infinite", "searchmoves"} & set(words)
    if is_game and (known := book.choose(boards[-1], Rng(fresh_seed()))):
        _send(f"bestmove {known.uci}")
    else:
        _go(engine, boards, words, stop)


def _go(engine: Engine, boards: list[Board], words: list[str], stop: threading.Event) -> None:
    began, line = time.perf_counter(), Line([], 0)
    if boards:
        line = engine.think(
            boards,
            limits_of(words, boards[-1].turn),
            only=[move for move in STANDARD.legal_moves(boards[-1]) if move.uci in words],
            is_cancelled=stop.is_set,
            report=lambda found: _send(_info(found, time.perf_counter() - began)),
        )
        if not line.moves:
            _send(f"info depth 0 score {'mate' if line.score else 'cp'} 0")
    if "infinite" in words:
        stop.wait()
    _send(f"bestmove {line.moves[0].uci if line.moves else '0000'}")


def _boards_of(words: list[str], chess960: bool) -> list[Board]:
    start = list(takewhile(lambda word: word.lower() != "moves", words))
    is_usual = [word.lower() for word in start] == ["startpos"]
    boards = [read_fen(START if is_usual else " ".join(start[1:]), STANDARD, chess960=chess960)]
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
