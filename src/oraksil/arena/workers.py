"""A referee on each core. As a program, this file is one of them.

Closing a worker's input is the only way that it is ever stopped. So it tidies up in the same way
after the last game, after Ctrl-C, and after the death of the tournament's own process.
"""

import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from oraksil.arena.child import Cancelled
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.played import Played
from oraksil.arena.referee import Referee
from oraksil.core.message import Refusal
from oraksil.programs import NO_CONSOLE_WINDOW, kill_process_tree, private_input

Worker = subprocess.Popen[bytes]
_COMMAND = [sys.executable, "-P", "-m", "oraksil.arena.workers"]
_SECONDS_TO_TIDY = 10


class Referees:
    """Each is started when there is first a game for it. Close them, and no process is left."""

    def __init__(self, plan: Plan, count: int) -> None:
        self.count = count
        self._plan = plan
        self._workers: list[Worker] = []
        self._results: SimpleQueue[tuple[Worker, Played | None]] = SimpleQueue()

    def play(self, fixtures: Iterator[Fixture], until: float = math.inf) -> Iterator[Played]:
        """Yields each game as it ends. Those that are unfinished at the time `until` are dropped.

        A fixture is taken only once a referee is free for it.
        """
        idle, busy = list(self._workers), 0
        while True:
            while busy < self.count and (fixture := next(fixtures, None)):
                if not idle:
                    self._workers.append(_start(self._plan, self._results))
                _hand(idle.pop() if idle else self._workers[-1], fixture)
                busy += 1
            if not busy:
                return
            try:
                patience = None if until == math.inf else max(0, until - time.monotonic())
                worker, played = self._results.get(timeout=patience)
            except Empty:
                self.close()
                return
            if played is None:
                raise Refusal("worker", "arena.refused.worker")
            idle.append(worker)
            busy -= 1
            yield played

    def close(self) -> None:
        workers, self._workers, self._results = self._workers, [], SimpleQueue()
        _end(workers)


def _start(plan: Plan, results: SimpleQueue[tuple[Worker, Played | None]]) -> Worker:
    worker = subprocess.Popen(
        _COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
        **NO_CONSOLE_WINDOW,
    )

    def listen() -> None:
        assert worker.stdout
        with worker.stdout:
            for played in _received(worker.stdout):
                results.put((worker, played))
        results.put((worker, None))

    threading.Thread(target=listen, daemon=True).start()
    _hand(worker, plan)
    return worker


def _hand(worker: Worker, work: Plan | Fixture) -> None:
    assert worker.stdin
    with suppress(OSError):  # If it has died, its listening thread reports that.
        _send(worker.stdin, work)


def _end(workers: list[Worker]) -> None:
    for worker in workers:
        assert worker.stdin
        with suppress(OSError):
            worker.stdin.close()
    for worker in workers:
        try:
            worker.wait(_SECONDS_TO_TIDY)
        except subprocess.TimeoutExpired:
            kill_process_tree(worker.pid)


def _send(stream: IO[bytes], value: object) -> None:
    pickle.dump(value, stream)
    stream.flush()


def _received(stream: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(stream)


def _work() -> None:
    orders, results = private_input(), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A plug-in's rules may print.
    inbox: SimpleQueue[Any] = SimpleQueue()
    is_over = threading.Event()

    def listen() -> None:
        for order in _received(orders):
            inbox.put(order)
        is_over.set()
        inbox.put(None)

    threading.Thread(target=listen, daemon=True).start()
    if plan := inbox.get():
        with (
            closing(Referee(plan, is_over.is_set)) as referee,
            suppress(Cancelled, BrokenPipeError),
        ):
            for fixture in iter(inbox.get, None):
                _send(results, referee.play(fixture))


if __name__ == "__main__":
    _work()
