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
import traceback
from typing import BinaryIO

from oraksil.core.message import Refusal

LENGTH = struct.Struct("!I")
"""Goes before each pickle."""


class _Replies:
    stream: BinaryIO | None = None
    _percent = 0

    def send(self, frame: bytes) -> None:
        if self.stream:
            self.stream.write(frame)
            self.stream.flush()

    def tell_progress(self, share: float) -> None:
        if round(100 * share) != self._percent:
            self._percent = round(100 * share)
            self.send(framed(("progress", share)))


replies = _Replies()


def framed(value: object) -> bytes:
    pickled = pickle.dumps(value)
    return LENGTH.pack(len(pickled)) + pickled


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """In a thread, so that a server's death ends even the longest thought."""
    while header := sys.stdin.buffer.read(LENGTH.size):
        jobs.put(sys.stdin.buffer.read(LENGTH.unpack(header)[0]))
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(10)
    replies.stream = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A bot's `print` must not land among the replies.
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    while True:
        try:
            job, arguments = pickle.loads(jobs.get())
            reply = framed(("done", job(*arguments)))
        except Refusal as refusal:
            reply = framed(("refused", (refusal.code, refusal.message)))
        except Exception:
            reply = framed(("failed", traceback.format_exc()))
        replies.send(reply)
