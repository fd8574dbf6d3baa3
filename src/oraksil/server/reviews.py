"""Reviews of finished matches. Each is worked out once, however many ask."""

import asyncio

from oraksil import wire
from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.server import worker
from oraksil.server.limits import too_much
from oraksil.server.workers import Workers
from oraksil.text.translator import Translator

_MOST_KEPT = 200
_MOST_WAITING = 40


def review_json(review: Review, text: Translator) -> wire.Json:
    remarks = [{"step": remark.step, "message": text(remark.message)} for remark in review.remarks]
    return {"summary": text(review.summary), "remarks": remarks, "curve": review.curve}


class Reviews:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: dict[tuple[object, ...], asyncio.Task[Review]] = {}
        self._one_at_a_time = asyncio.Lock()
        """A review is long, and must leave a worker for the bots."""

    async def of(self, log: MatchLog) -> Review:
        key = log.game, log.seed, repr(log.options), log.actions
        if key not in self._kept:
            if sum(not task.done() for task in self._kept.values()) >= _MOST_WAITING:
                raise too_much("jobs")
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = asyncio.create_task(self._work_out(key, log))
        return await asyncio.shield(self._kept[key])

    async def _work_out(self, key: tuple[object, ...], log: MatchLog) -> Review:
        try:
            async with self._one_at_a_time:
                return await self._workers.run(worker.review, log)
        except Exception:
            self._kept.pop(key, None)
            raise
