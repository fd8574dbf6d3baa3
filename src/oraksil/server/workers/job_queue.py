"""Whose job gets a worker next.

Quick jobs have workers of their own, so they never wait behind a chess engine or a long review.
Within each lane, people take turns: someone with ten jobs gets one, and then goes to the back.
"""

import asyncio
import os
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from oraksil.core.message import Refusal

Lane = Literal["quick", "slow", "review", "import"]


def _always() -> bool:
    return True


@dataclass(eq=False)
class Ticket:
    """Who has asked for a job, and how it is getting on."""

    lane: Lane
    asker: Hashable = None
    is_wanted: Callable[[], bool] = _always
    """Once nobody waits for the answer, the job is dropped."""
    on_new_place: Callable[[], object] = _always
    extra_seconds: float = 0
    """How much longer than usual it may take, as an engine may that has time on its clock."""
    place: int | None = None
    """In the queue, from 1. None unless it is waiting."""
    share_done: float = 0


def abandoned() -> Refusal:
    return Refusal("abandoned", "server.refused.abandoned")


class JobQueue:
    def __init__(self, cores: int | None = None) -> None:
        cores = max(2, cores or os.cpu_count() or 1)
        sizes: dict[Lane, int]
        sizes = {"quick": cores, "slow": cores, "review": cores // 2, "import": 1}
        self._lanes = {lane: _Lane(size) for lane, size in sizes.items()}

    @property
    def is_crowded(self) -> bool:
        return any(lane.waiting for lane in self._lanes.values())

    def drop_unwanted(self) -> None:
        for lane in self._lanes.values():
            lane.advance()

    @asynccontextmanager
    async def turn(self, ticket: Ticket) -> AsyncIterator[None]:
        """Waits until the job may run. Raises a Refusal if it has been abandoned by then."""
        lane, called = self._lanes[ticket.lane], asyncio.get_running_loop().create_future()
        lane.waiting.setdefault(ticket.asker, deque()).append((ticket, called))
        try:
            lane.advance()
            await called
            yield
        finally:
            called.cancel()
            lane.leave(ticket)


_Waiter = tuple[Ticket, asyncio.Future[None]]


class _Lane:
    def __init__(self, size: int) -> None:
        self._size = size
        self._running: set[Ticket] = set()
        self.waiting: dict[Hashable, deque[_Waiter]] = {}
        """Each asker's jobs. The askers are in the order of their turns."""

    def leave(self, ticket: Ticket) -> None:
        self._running.discard(ticket)
        ticket.place = None
        if theirs := self.waiting.pop(ticket.asker, None):
            self.waiting[ticket.asker] = theirs  # Whoever came meanwhile goes before their next.
        self.advance()

    def advance(self) -> None:
        for ticket, called in self._in_order():
            if not called.done() and not ticket.is_wanted():
                called.set_exception(abandoned())
        kept = (
            (who, deque(w for w in theirs if not w[1].done()))
            for who, theirs in self.waiting.items()
        )
        self.waiting = {who: theirs for who, theirs in kept if theirs}
        while self.waiting and len(self._running) < self._size:
            theirs = self.waiting.pop(asker := next(iter(self.waiting)))
            ticket, called = theirs.popleft()
            if theirs:
                self.waiting[asker] = theirs
            self._running.add(ticket)
            called.set_result(None)
            _move(ticket, None)
        for place, (ticket, _) in enumerate(self._in_order(), 1):
            _move(ticket, place)

    def _in_order(self) -> Iterator[_Waiter]:
        return (waiter for turn in zip_longest(*self.waiting.values()) for waiter in turn if waiter)


def _move(ticket: Ticket, place: int | None) -> None:
    if ticket.place != place:
        ticket.place = place
        ticket.on_new_place()
