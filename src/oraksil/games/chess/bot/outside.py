"""Another program as an opponent, spoken to in UCI. It is trusted neither to answer nor to end."""

import asyncio
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import chess
import chess.engine

from oraksil.core.bot import SKILLS, IsCancelled
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.rules.seats import OUTSIDE, engine_name, introduce
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.seat_options import find_program

T = TypeVar("T")

MOVE_SECONDS = 1.0
PATIENCE_SECONDS = 8.0
_PATIENCE_TO_LOAD = 8
"""Times as much, since an engine may have a large network to read."""
_POLL_SECONDS = 0.02
_BACKSLASH_IS_IN_PATHS = os.name == "nt"


class OutsideEngine:
    """It is started when it is first needed, and again after any failure."""

    def __init__(self, who: str, skill: int) -> None:
        self._who = who
        self._skill = skill
        self._loop = asyncio.new_event_loop()
        self._running: tuple[asyncio.SubprocessTransport, chess.engine.UciProtocol] | None = None

    def choose(self, view: View, is_cancelled: IsCancelled) -> str:
        board = chess.Board(view["start"])
        for uci in view["history"]:
            board.push_uci(uci)
        try:
            loading = _in_time(self._started(), _PATIENCE_TO_LOAD * PATIENCE_SECONDS, is_cancelled)
            engine = self._loop.run_until_complete(loading)
            asking = _in_time(
                self._ask(engine, board), MOVE_SECONDS + PATIENCE_SECONDS, is_cancelled
            )
            move = self._loop.run_until_complete(asking)
        except TimeoutError:
            cause = "silent"
        except (OSError, ValueError):
            cause = "missing"
        except chess.engine.EngineTerminatedError:
            cause = "crashed"
        except chess.engine.EngineError:
            cause = "illegal"
        else:
            if move in board.legal_moves:
                return str(move)
            cause = "illegal"
        self._kill()
        why = Message(f"chess.outside.{cause}")
        raise Refusal("engine", "chess.outside.failed", name=engine_name(self._who), cause=why)

    def close(self) -> None:
        self._kill()
        self._loop.close()

    async def _started(self) -> chess.engine.UciProtocol:
        if self._running is None:
            self._running = await chess.engine.UciProtocol.popen(
                _arguments(self._who), setpgrp=True, stderr=subprocess.DEVNULL
            )
        _, engine = self._running
        if not engine.initialized:
            await engine.initialize()
            introduce(self._who, engine.id.get("name", ""))
            engine.send_line("ucinewgame")  # Some put off their loading until now.
            await engine.ping()
        return engine

    async def _ask(self, engine: chess.engine.UciProtocol, board: chess.Board) -> chess.Move:
        options = {}
        if (level := engine.options.get("Skill Level")) and level.max is not None:
            weakest = level.min or 0
            above = (level.max - weakest) * SKILLS.index(self._skill) // (len(SKILLS) - 1)
            options[level.name] = weakest + above
        played = await engine.play(board, chess.engine.Limit(MOVE_SECONDS), options=options)
        return played.move or chess.Move.null()

    def _kill(self) -> None:
        running, self._running = self._running, None
        if running is None:
            return
        transport, engine = running
        with suppress(ProcessLookupError):
            if sys.platform == "win32":
                transport.kill()
            else:  # The whole group, in case the command is a script around the engine.
                os.killpg(transport.get_pid(), signal.SIGKILL)
        self._loop.run_until_complete(asyncio.wait([engine.returncode], timeout=2))
        transport.close()


def _arguments(who: str) -> list[str]:
    command = who.removeprefix(OUTSIDE)
    if whole := find_program(_expanded(command)):  # A path may hold spaces.
        return [whole]
    if _BACKSLASH_IS_IN_PATHS:
        words = [word.strip("\"'") for word in shlex.split(command, posix=False)]
    else:
        words = shlex.split(command)
    program, *rest = map(_expanded, words)
    return [find_program(program) or program, *rest]


def _expanded(word: str) -> str:
    """No shell sees a "~" that follows "uci:"."""
    return os.path.expanduser(word)  # noqa: PTH111 (A Path would drop the "./" of a program.)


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
