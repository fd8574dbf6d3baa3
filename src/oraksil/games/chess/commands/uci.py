"""Our engine behind the Universal Chess Interface, for any chess GUI."""

import re
import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import dropwhile, pairwise
from operator import attrgetter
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
from oraksil.games.chess.commands.uci_position import NULL_MOVE, boards_of
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import START, read_fen
from oraksil.games.chess.rules.move import Move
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
_SWITCHES = {"UCI_Chess960": False, "OwnBook": False, "Ponder": False}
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
    """One `go` command."""

    engine: Engine
    boards: list[Board]
    words: list[str]
    switches: dict[str, bool]
    stop: threading.Event
    pondering_ended: threading.Event
    """Set by `ponderhit` and by `stop`, and from the start if it does not ponder."""

    @property
    def is_endless(self) -> bool:
        return "infinite" in self.words or not self.pondering_ended.is_set()


class Uci:
    """Another thread takes the searches in turn, so that commands are always heard."""

    def __init__(self, text: Translator) -> None:
        self._text = text
        self._engine = Engine()
        self._switches = dict(_SWITCHES)
        self._boards = [read_fen(START, STANDARD)]
        self._searcher = ThreadPoolExecutor(max_workers=1)
        self._searches: list[tuple[_Search, Future[None]]] = []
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
        elif command == "ponderhit":
            for search, _ in self._searches:
                search.pondering_ended.set()
        elif command == "ucinewgame":
            self._stop(only_endless=True)
            self._engine = Engine()
        elif command == "position":
            try:
                self._boards = boards_of(words, self._switches["UCI_Chess960"])
            except Refusal as refusal:
                self._boards = []  # A move for the previous position would be a silent misread.
                _send(f"info string {self._text(refusal.message)}")
        elif command == "go":
            self._stop(only_endless=True)
            self._start_search(words)

    def _start_search(self, words: list[str]) -> None:
        events = threading.Event(), threading.Event()
        search = _Search(self._engine, self._boards, words, dict(self._switches), *events)
        if "ponder" not in words:
            search.pondering_ended.set()
        unanswered = [(each, answer) for each, answer in self._searches if not answer.done()]
        self._searches = [*unanswered, (search, self._searcher.submit(_go, search))]

    def _stop(self, *, only_endless: bool = False) -> None:
        for search, _ in self._searches:
            if search.is_endless or not only_endless:
                search.stop.set()
                search.pondering_ended.set()

    def _await_answers(self) -> None:
        for _, answer in self._searches:
            answer.result()


def _from_the_command(line: str) -> list[str]:
    """UCI has an engine pass over unknown words.

    >>> _from_the_command("joho go depth 1")
    ['go', 'depth', '1']
    """
    return list(dropwhile(lambda w: w.lower() not in _COMMANDS, line.lstrip("\ufeff").split()))


def _go(search: _Search) -> None:
    moves = _book_move(search) or _best_line(search)
    search.pondering_ended.wait()
    if "infinite" in search.words:
        search.stop.wait()
    expected = f" ponder {moves[1].uci}" if search.switches["Ponder"] and len(moves) > 1 else ""
    _send(f"bestmove {moves[0].uci if moves else NULL_MOVE}{expected}")


def _book_move(search: _Search) -> list[Move]:
    is_game = search.boards and not {"infinite", "searchmoves"} & set(search.words)
    if not (is_game and search.switches["OwnBook"]):
        return []
    known = book.choose(search.boards[-1], Rng(fresh_seed()))
    return [known] if known else []


def _best_line(search: _Search) -> Sequence[Move]:
    if not search.boards:
        return []
    began, board = time.perf_counter(), search.boards[-1]
    limits = limits_of(search.words, board.turn)
    think = partial(
        search.engine.think,
        search.boards,
        only=[move for move in STANDARD.legal_moves(board) if move.uci in search.words],
        report=lambda found: _send(_info(found, time.perf_counter() - began)),
    )
    pondered = Line([], 0)
    if "ponder" in search.words:
        # Its clock starts only at `ponderhit`. The second search reuses what this one has found.
        untimed = Limits(limits.depth, limits.nodes)
        pondered = think(untimed, is_cancelled=search.pondering_ended.is_set)
        search.pondering_ended.wait()
    line = max(think(limits, is_cancelled=search.stop.is_set), pondered, key=attrgetter("depth"))
    if not line.moves:
        _send(f"info depth 0 score {'mate' if line.score else 'cp'} 0")
    return line.moves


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
