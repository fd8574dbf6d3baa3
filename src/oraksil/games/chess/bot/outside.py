"""Another engine, spoken to in UCI. It is trusted neither to answer nor to end."""

import asyncio
import math
import subprocess
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

import chess
import chess.engine

from oraksil.core.bot import SKILLS, IsCancelled
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.rules.seats import OUTSIDE, engine_name, introduce
from oraksil.games.chess.rules.view import View
from oraksil.programs import NO_CONSOLE_WINDOW, arguments_of, kill_process_tree

T = TypeVar("T")
ScoredLine = tuple[list[str], int, int | None]
"""Moves, and their score or the length of their mate."""

MOVE_SECONDS = 1.0
PATIENCE_SECONDS = 8.0
_PATIENCE_TO_LOAD = 8
"""Starting may take this many times `PATIENCE_SECONDS`, as an engine may read a large network."""
_POLL_SECONDS = 0.02
QUIT_SECONDS = 1.0
"""How long an engine has to save its files and leave, before it is killed."""
_SHORT_OF_TIME, _SECONDS_IN_HAND = 20, 1.5
"""An engine that is short of time is told of a little less, since passing its move on takes some.
"""


class OutsideEngine:
    """It is started when it is first needed, and again after any failure."""

    def __init__(self, who: str, skill: int) -> None:
        self._who = who
        self._skill = skill
        self._loop = asyncio.new_event_loop()
        self._running: tuple[asyncio.SubprocessTransport, chess.engine.UciProtocol] | None = None

    def choose(self, view: View, is_cancelled: IsCancelled, seconds: float = math.inf) -> str:
        """It divides up its clock as it likes, or else has a second; but at most `seconds`."""
        board, limit = _board_of(view), _limit_of(view, seconds)
        allowed = clock["left"][view["turn"]] if (clock := view.get("clock")) else MOVE_SECONDS
        move = self._consult(
            lambda engine: self._ask(engine, board, limit), min(allowed, seconds), is_cancelled
        )
        if move not in board.legal_moves:
            raise self._failure("illegal")
        return str(move)

    def analyse(
        self,
        view: View,
        effort: tuple[int, float],
        only: Sequence[str],
        count: int,
        is_cancelled: IsCancelled,
    ) -> list[ScoredLine]:
        """Its best lines. It stops at so many nodes or seconds."""
        board, limit = _board_of(view), chess.engine.Limit(effort[1], nodes=effort[0])
        moves = [board.parse_uci(uci) for uci in only] or None

        async def ask(engine: chess.engine.UciProtocol) -> dict[int, ScoredLine]:
            most = engine.options["MultiPV"].max if "MultiPV" in engine.options else 1
            wanted, lines = min(count, most or 1), {}
            with await engine.analysis(board, limit, multipv=wanted, root_moves=moves) as stream:
                async for told in stream:
                    # A search that is cut short ends on a bound, with hardly a line to it.
                    is_bound = told.get("lowerbound") or told.get("upperbound")
                    if told.get("pv") and "score" in told and not is_bound:
                        score, line = told["score"].relative, [move.uci() for move in told["pv"]]
                        lines[told.get("multipv", 1)] = line, score.score() or 0, score.mate()
            return lines

        if not (lines := self._consult(ask, effort[1], is_cancelled)):
            raise self._failure("no-analysis")
        return [lines[place] for place in sorted(lines)]

    def _consult(
        self,
        question: Callable[[chess.engine.UciProtocol], Coroutine[Any, Any, T]],
        seconds: float,
        is_cancelled: IsCancelled,
    ) -> T:
        try:
            loading = _in_time(self._started(), _PATIENCE_TO_LOAD * PATIENCE_SECONDS, is_cancelled)
            engine = self._loop.run_until_complete(loading)
            asking = _in_time(question(engine), seconds + PATIENCE_SECONDS, is_cancelled)
            return self._loop.run_until_complete(asking)
        except TimeoutError:
            cause = "silent"
        except (OSError, ValueError):
            cause = "missing"
        except chess.engine.EngineTerminatedError:
            cause = "crashed"
        except chess.engine.EngineError:
            cause = "illegal"
        raise self._failure(cause)

    def _failure(self, cause: str) -> Refusal:
        self._end()
        why = Message(f"chess.outside.{cause}")
        return Refusal("engine", "chess.outside.failed", name=engine_name(self._who), cause=why)

    def close(self) -> None:
        self._end()
        self._loop.close()

    async def _started(self) -> chess.engine.UciProtocol:
        if self._running is None:
            self._running = await chess.engine.UciProtocol.popen(
                arguments_of(self._who.removeprefix(OUTSIDE)),
                setpgrp=True,
                stderr=subprocess.DEVNULL,
                **NO_CONSOLE_WINDOW,
            )
        _, engine = self._running
        if not engine.initialized:
            await engine.initialize()
            introduce(self._who, engine.id.get("name", ""))
            engine.send_line("ucinewgame")  # Some put off their loading until now.
            await engine.ping()
        return engine

    async def _ask(
        self, engine: chess.engine.UciProtocol, board: chess.Board, limit: chess.engine.Limit
    ) -> chess.Move:
        options = {}
        if (level := engine.options.get("Skill Level")) and level.max is not None:
            weakest = level.min or 0
            above = (level.max - weakest) * SKILLS.index(self._skill) // (len(SKILLS) - 1)
            options[level.name] = weakest + above
        played = await engine.play(board, limit, options=options)
        return played.move or chess.Move.null()

    def _end(self) -> None:
        running, self._running = self._running, None
        if running is None:
            return
        transport, engine = running
        try:
            if not engine.returncode.done():
                engine.send_line("quit")
                self._loop.run_until_complete(
                    asyncio.wait([engine.returncode], timeout=QUIT_SECONDS)
                )
        finally:  # Even if it has left, since the command may be a script that started others.
            kill_process_tree(transport.get_pid())
        self._loop.run_until_complete(asyncio.wait([engine.returncode], timeout=2))
        transport.close()


def _limit_of(view: View, seconds: float) -> chess.engine.Limit:
    if not (clock := view.get("clock")):
        return chess.engine.Limit(max(0.01, min(MOVE_SECONDS, seconds)))
    left = dict(clock["left"])
    if (own := left[view["turn"]]) < _SHORT_OF_TIME:
        left[view["turn"]] = max(own - _SECONDS_IN_HAND, own / 2)
    return chess.engine.Limit(
        time=None if seconds == math.inf else max(0.01, seconds),
        white_clock=left["white"],
        black_clock=left["black"],
        white_inc=clock["increment"],
        black_inc=clock["increment"],
    )


def _board_of(view: View) -> chess.Board:
    board = chess.Board(view["start"], chess960=view.get("chess960", False))
    for uci in view["history"]:
        board.push_uci(uci)
    return board


async def _in_time(work: Coroutine[Any, Any, T], seconds: float, is_cancelled: IsCancelled) -> T:
    task = asyncio.create_task(work)
    deadline = time.monotonic() + seconds
    while not task.done():
        if time.monotonic() > deadline or is_cancelled():
            task.cancel()
            await asyncio.wait([task])
            raise TimeoutError
        await asyncio.wait([task], timeout=_POLL_SECONDS)
    return task.result()
