"""A process that thinks for the server: `python -m oraksil.server.worker`.

It answers each pickled job with a pickled outcome. Only its own server writes to it.
"""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from contextlib import closing
from typing import Any

from oraksil import registry
from oraksil.arcade import reviews
from oraksil.core.bot import Hint, Review
from oraksil.core.contents import no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng

LENGTH = struct.Struct("!I")
"""Goes before each pickle."""


def choose(game: str, options: Options, view: Any, rng: Rng) -> str:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.choose(view, rng)


def hint(game: str, options: Options, view: Any) -> Hint:
    with closing(registry.bot_part(game).GameBot(options)) as bot:
        return bot.hint(view)


def review(log: MatchLog) -> Review:
    return reviews.review(log, no_progress)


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
    replies = os.fdopen(os.dup(1), "wb")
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
        replies.write(reply)
        replies.flush()


if __name__ == "__main__":
    main()
