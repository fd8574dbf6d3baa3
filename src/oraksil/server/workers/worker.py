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
from typing import BinaryIO

from oraksil.core.message import Refusal
from oraksil.programs import private_input

LENGTH = struct.Struct("!I")
"""Goes before each pickle."""


class _Replies:
    stream: BinaryIO | None = None
    _percent, _told_at = 0, 0.0

    def send(self, frame: bytes) -> None:
        if self.stream:
            self.stream.write(frame)
            self.stream.flush()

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
    replies.stream = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A bot's `print` must not land among the replies.
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[private_input(), jobs], daemon=True).start()
    while True:
        try:
            job, arguments = pickle.loads(jobs.get())
            reply = framed(("done", job(*arguments)))
        except Refusal as refusal:
            reply = framed(("refused", (refusal.code, refusal.message)))
        except Exception:
            reply = framed(("failed", traceback.format_exc()))
        replies.send(reply)
