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
from oraksil.games.chess.rules.seats import OUTSIDE, engine_name
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.seat_options import find_program

T = TypeVar("T")

MOVE_SECONDS = 1.0
PATIENCE_SECONDS = 8.0
_POLL_SECONDS = 0.02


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
            move = self._loop.run_until_complete(_in_time(self._ask(board), is_cancelled))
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

    async def _ask(self, board: chess.Board) -> chess.Move:
        if self._running is None:
            self._running = await chess.engine.UciProtocol.popen(
                _arguments(self._who), setpgrp=True, stderr=subprocess.DEVNULL
            )
        _, engine = self._running
        if not engine.initialized:
            await engine.initialize()
        options = {}
        if (level := engine.options.get("Skill Level")) and level.max:
            options[level.name] = level.max * SKILLS.index(self._skill) // (len(SKILLS) - 1)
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
    program, *rest = [command] if find_program(command) else shlex.split(command)
    return [find_program(program) or program, *rest]


async def _in_time(work: Coroutine[Any, Any, T], is_cancelled: IsCancelled) -> T:
    task = asyncio.create_task(work)
    deadline = time.monotonic() + MOVE_SECONDS + PATIENCE_SECONDS
    while not task.done():
        if time.monotonic() > deadline or is_cancelled():
            task.cancel()
            await asyncio.wait([task])
            raise TimeoutError
        await asyncio.wait([task], timeout=_POLL_SECONDS)
    return task.result()
