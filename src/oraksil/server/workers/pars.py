"""Par for the daily challenges. Each is played once, however many ask."""

import asyncio

from oraksil.arcade.daily import daily
from oraksil.server.workers.job_queue import Ticket
from oraksil.server.workers.pool import Workers

_MOST_KEPT = 200


class Pars:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: dict[tuple[str, str], asyncio.Task[int]] = {}

    async def of(self, game: str, date: str) -> int:
        task = self._kept.get((game, date))
        if task is None or (task.done() and task.exception()):
            self._workers.check_room_for_more()
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            task = asyncio.create_task(self._workers.run(Ticket("slow"), daily.par, game, date))
            self._kept[game, date] = task
        return await asyncio.shield(task)
