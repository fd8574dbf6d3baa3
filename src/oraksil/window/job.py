"""Long work, such as an import, done beside the main loop."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

T = TypeVar("T")

between_frames = threading.Event()
"""Python runs one thread at a time. Jobs wait while a frame is made, so that it is never late."""
between_frames.set()


class Job(Generic[T]):
    """`work` should often call the job's `is_cancelled` or `report`."""

    def __init__(self, work: Callable[["Job[T]"], T]) -> None:
        self.share_done = 0.0
        self.outcome: Future[T] = Future()
        self._is_cancelled = False
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def is_cancelled(self) -> bool:
        between_frames.wait(0.05)
        return self._is_cancelled

    def report(self, share: float) -> None:
        self.share_done = share
        if self.is_cancelled():
            raise CancelledError

    def cancel(self) -> None:
        """Ask the work to stop, and wait until it has."""
        self._is_cancelled = True
        between_frames.set()
        self._thread.join()

    def _run(self, work: Callable[["Job[T]"], T]) -> None:
        try:
            self.outcome.set_result(work(self))
        except Exception as error:
            self.outcome.set_exception(error)
