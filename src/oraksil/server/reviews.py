"""Reviews of finished matches. Each is worked out once, however many ask."""

import asyncio
from functools import partial
from pathlib import Path

from oraksil import wire
from oraksil.arcade import reviews
from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.server import jobs
from oraksil.server.limits import too_much
from oraksil.server.workers import Workers
from oraksil.text.translator import Translator

_MOST_KEPT = 200
_MOST_WAITING = 40
_SECONDS_TO_ANSWER = 0.5
_Key = tuple[object, ...]


def review_json(review: Review, text: Translator) -> wire.Json:
    return reviews.as_json(review, text)


class Reviews:
    def __init__(self, workers: Workers, home: Path | None = None) -> None:
        self._workers, self._home = workers, home
        self._kept: dict[_Key, asyncio.Task[Review]] = {}
        self._shares_done: dict[_Key, float] = {}
        self._one_at_a_time = asyncio.Lock()
        """A review is long, and must leave a worker for the bots."""

    async def of(self, log: MatchLog) -> Review:
        return await asyncio.shield(self._task(log))

    async def progress_of(self, log: MatchLog) -> float | None:
        """None once it is done."""
        if not (await asyncio.wait([task := self._task(log)], timeout=_SECONDS_TO_ANSWER))[0]:
            return self._shares_done.get(_key_of(log), 0)
        await task
        return None

    def _task(self, log: MatchLog) -> asyncio.Task[Review]:
        if (key := _key_of(log)) not in self._kept:
            if sum(not task.done() for task in self._kept.values()) >= _MOST_WAITING:
                raise too_much("jobs")
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = task = asyncio.create_task(self._work_out(key, log))
            # Whoever asked may have left. A failure that nobody looks at would be logged as a bug.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._kept[key]

    async def _work_out(self, key: _Key, log: MatchLog) -> Review:
        progress = partial(self._shares_done.__setitem__, key)
        try:
            async with self._one_at_a_time:
                return await self._workers.run(jobs.review, log, self._home, progress=progress)
        except Exception:
            self._kept.pop(key, None)
            raise
        finally:
            self._shares_done.pop(key, None)


def _key_of(log: MatchLog) -> _Key:
    return log.game, log.seed, repr(log.options), log.actions
