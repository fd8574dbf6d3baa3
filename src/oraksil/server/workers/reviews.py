"""Reviews of finished matches. Each is worked out once, however many ask."""

import asyncio
import math
from collections.abc import Hashable
from pathlib import Path

from oraksil.arcade.training import reviews
from oraksil.core.bot import Review
from oraksil.core.match import MatchLog
from oraksil.server.clock import ServerClock
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import Ticket
from oraksil.server.workers.pool import Workers

_MOST_KEPT = 200
_SECONDS_UNTIL_ABANDONED = 3
_SECONDS_TO_ANSWER = 0.5
_Key = tuple[object, ...]


class _Job:
    """One review. It is wanted for as long as anyone waits for it, or keeps asking how it goes."""

    task: asyncio.Task[Review]

    def __init__(self, log: MatchLog, asker: Hashable, clock: ServerClock) -> None:
        self._clock = clock
        self.ticket = Ticket(
            "review" if reviews.has_study(log.game) else "quick", asker, self.is_wanted
        )
        self.waiters: list[Ticket] = []
        self.asked_at = -math.inf

    def is_wanted(self) -> bool:
        was_asked_lately = self._clock.monotonic() - self.asked_at < _SECONDS_UNTIL_ABANDONED
        return was_asked_lately or any(waiter.is_wanted() for waiter in self.waiters)


class Reviews:
    def __init__(self, workers: Workers, clock: ServerClock, home: Path) -> None:
        self._workers, self._clock, self._home = workers, clock, home
        self._kept: dict[_Key, _Job] = {}

    async def of(self, log: MatchLog, waiter: Ticket) -> Review:
        job = self._job(log, waiter.asker)
        job.waiters.append(waiter)
        try:
            return await asyncio.shield(job.task)
        finally:
            job.waiters.remove(waiter)

    async def progress_of(self, log: MatchLog, asker: Hashable) -> Ticket | None:
        """None once it is done."""
        job = self._job(log, asker)
        job.asked_at = self._clock.monotonic()
        if not (await asyncio.wait([job.task], timeout=_SECONDS_TO_ANSWER))[0]:
            return job.ticket
        await job.task
        return None

    def _job(self, log: MatchLog, asker: Hashable) -> _Job:
        if (key := _key_of(log)) not in self._kept:
            self._workers.check_room_for_more()
            done = [each for each, job in self._kept.items() if job.task.done()]
            for oldest in done[:-_MOST_KEPT]:
                del self._kept[oldest]
            self._kept[key] = job = _Job(log, asker, self._clock)
            job.task = asyncio.create_task(self._work_out(key, log, job.ticket))
            # Whoever asked may have left. A failure that nobody looks at would be logged as a bug.
            job.task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._kept[key]

    async def _work_out(self, key: _Key, log: MatchLog, ticket: Ticket) -> Review:
        try:
            return await self._workers.run(ticket, jobs.review, log, self._home)
        except Exception:
            del self._kept[key]
            raise


def _key_of(log: MatchLog) -> _Key:
    return log.game, log.seed, repr(log.options), log.actions
