"""Quick jobs go first, people take turns, and nobody works for someone who has left."""

import asyncio

import pytest

from oraksil.core.message import Refusal
from oraksil.server.limits import Limits
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import JobQueue, Ticket
from oraksil.server.workers.pool import Workers
from tests.support import begin


class Jobs:
    """Each runs until it is told to finish."""

    def __init__(self):
        self.queue, self.started, self.tickets, self.tasks = JobQueue(cores=2), [], {}, {}
        self._ends = {}

    async def add(self, name, lane, **more):
        async def job():
            async with self.queue.turn(self.tickets[name]):
                self.started.append(name)
                await self._ends[name].wait()

        self.tickets[name], self._ends[name] = Ticket(lane, name[0], **more), asyncio.Event()
        self.tasks[name] = asyncio.create_task(job())
        await asyncio.sleep(0)

    async def finish(self, name):
        self._ends[name].set()
        await self.tasks[name]
        await asyncio.sleep(0)


async def test_a_quick_job_never_waits_behind_slow_ones():
    waiting = Jobs()
    for number in range(40):
        await waiting.add(f"{number} move", "slow")
        await waiting.add(f"{number} review", "review")
    await waiting.add("easy", "quick")
    assert waiting.started == ["0 move", "0 review", "1 move", "easy"]


async def test_people_take_turns_and_know_their_places():
    waiting = Jobs()
    for name in ("a1", "a2", "a3", "b1", "b2", "c1"):
        await waiting.add(name, "review")
    assert [ticket.place for ticket in waiting.tickets.values()] == [None, 1, 4, 2, 5, 3]
    for _ in range(5):
        await waiting.finish(waiting.started[-1])
    assert waiting.started == ["a1", "b1", "c1", "a2", "b2", "a3"]


async def test_a_job_that_was_abandoned_or_cancelled_is_never_run():
    waiting, here = Jobs(), {"b"}
    await waiting.add("a", "review")
    await waiting.add("b", "review", is_wanted=lambda: "b" in here)
    await waiting.add("c", "review")
    await waiting.add("d", "review")
    here.clear()
    waiting.tasks["c"].cancel()
    await waiting.finish("a")
    assert waiting.started == ["a", "d"]
    with pytest.raises(Refusal, match="abandoned"):
        await waiting.tasks["b"]


async def test_a_long_job_tells_its_progress_and_stops_once_it_is_abandoned(home):
    log, workers = (
        begin("chess", "e4", "e5", "d4", "resign", rules="standard").log(),
        Workers(Limits()),
    )
    ticket = Ticket("review", is_wanted=lambda: not ticket.share_done)
    try:
        with pytest.raises(Refusal, match="abandoned"):
            await workers.run(ticket, jobs.review, log, home)
    finally:
        await workers.close()
    assert 0 < ticket.share_done < 1
