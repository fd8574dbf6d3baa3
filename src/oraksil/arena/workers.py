"""A referee on each core. As a program, this file is one of them.

Closing a worker's input is the only way that it is ever stopped. So it tidies up in the same way
after the last game, after Ctrl-C, and after the death of the tournament's own process.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from queue import SimpleQueue
from typing import IO, Any

from oraksil.arena.child import Cancelled
from oraksil.arena.plan import Fixture, Plan
from oraksil.arena.referee import Played, Referee
from oraksil.core.message import Refusal
from oraksil.programs import NO_CONSOLE_WINDOW, kill_process_tree, private_input

Worker = subprocess.Popen[bytes]
_COMMAND = [sys.executable, "-P", "-m", "oraksil.arena.workers"]
_SECONDS_TO_TIDY = 10


def play_all(plan: Plan, count: int) -> Generator[Played, None, None]:
    """Yields each game as it ends. Close it, and no process is left."""
    fixtures, workers, busy = plan.fixtures(), list[Worker](), 0
    results: SimpleQueue[tuple[Worker, Played | None]] = SimpleQueue()
    try:
        for _, fixture in zip(range(count), fixtures, strict=False):
            workers.append(_start(plan, results))
            busy += _hand(workers[-1], fixture)
        while busy:
            worker, played = results.get()
            if played is None:
                raise Refusal("worker", "arena.refused.worker")
            busy += _hand(worker, next(fixtures, None)) - 1
            yield played
    finally:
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


def _hand(worker: Worker, work: Plan | Fixture | None) -> bool:
    """Send a worker its work, and return whether there was any to send."""
    assert worker.stdin
    if work:
        with suppress(OSError):  # If it has died, its listening thread reports that.
            _send(worker.stdin, work)
    return work is not None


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
