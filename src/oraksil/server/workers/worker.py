"""A process that thinks for the server.

It answers each pickled job with a pickled outcome, and perhaps with its progress before that.
Only its own server writes to it.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import BinaryIO

from oraksil.core.message import Refusal
from oraksil.programs import private_input

LENGTH = struct.Struct("!I")
"""Goes before each pickle."""


class _Replies:
    deliver: Callable[[bytes], object] | None = None
    _percent, _told_at = 0, 0.0

    def send(self, frame: bytes) -> None:
        if self.deliver:
            self.deliver(frame)

    def tell_progress(self, share: float) -> None:
        """Even if it hardly rises, since the server ends a job that says nothing for too long."""
        if round(100 * share) != self._percent or time.monotonic() > self._told_at + 0.5:
            self._percent, self._told_at = round(100 * share), time.monotonic()
            self.send(framed(("progress", share)))


replies = _Replies()


def framed(value: object) -> bytes:
    pickled = pickle.dumps(value)
    return LENGTH.pack(len(pickled)) + pickled


def _listen(stream: BinaryIO, jobs: queue.SimpleQueue[bytes]) -> None:
    """In a thread, so that a server's death ends even the longest thought."""
    while header := stream.read(LENGTH.size):
        jobs.put(stream.read(LENGTH.unpack(header)[0]))
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(10)
    stream = os.fdopen(os.dup(1), "wb")

    def deliver(frame: bytes) -> None:
        stream.write(frame)
        stream.flush()

    replies.deliver = deliver
    os.dup2(2, 1)  # A bot's `print` must not land among the replies.
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[private_input(), jobs], daemon=True).start()
    while True:
        carry_out(jobs.get())


def carry_out(pickled: bytes) -> None:
    try:
        job, arguments = pickle.loads(pickled)
        reply = framed(("done", job(*arguments)))
    except Refusal as refusal:
        reply = framed(("refused", (refusal.code, refusal.message)))
    except Exception:
        reply = framed(("failed", traceback.format_exc()))
    replies.send(reply)
