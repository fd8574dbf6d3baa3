"""The `oraksil` command, with notes on what holds its event loop up. It is for `serve`.

SIGUSR1 starts the notes. A second one prints them as a line of JSON.
"""

import asyncio
import gc
import json
import signal
import time

from oraksil.cli import main

_SECONDS_BETWEEN_CHECKS = 0.005


class Pauses:
    def __init__(self):
        self.stalls, self.collections = [], []
        self._collection_began = None

    def start(self):
        gc.callbacks.append(self._note_collection)
        self._check(time.perf_counter())

    def _check(self, due):
        """A timer that fires late shows for how long the loop could do nothing else."""
        now = time.perf_counter()
        self.stalls.append(max(0, now - due))
        loop = asyncio.get_running_loop()
        loop.call_later(_SECONDS_BETWEEN_CHECKS, self._check, now + _SECONDS_BETWEEN_CHECKS)

    def _note_collection(self, phase, _details):
        if phase == "start":
            self._collection_began = time.perf_counter()
        else:
            self.collections.append(time.perf_counter() - self._collection_began)


def _on_signal(*_):
    if pauses.stalls:
        print(json.dumps({"stalls": pauses.stalls, "collections": pauses.collections}), flush=True)
    else:
        asyncio.get_running_loop().call_soon_threadsafe(pauses.start)


if __name__ == "__main__":
    pauses = Pauses()
    signal.signal(signal.SIGUSR1, _on_signal)
    main()
