"""A request that is sent twice with the same `Idempotency-Key` is carried out once."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

from oraksil.server.clock import ServerClock

T = TypeVar("T")
_KEPT_SECONDS = 600


class Repeats(Generic[T]):
    def __init__(self, clock: ServerClock) -> None:
        self._clock = clock
        self._answers: dict[Hashable, tuple[float, asyncio.Task[T]]] = {}

    async def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """A repeat gets the first answer. A refusal has changed nothing, so it is not kept."""
        if key not in self._answers:
            self._answers[key] = self._clock.monotonic(), asyncio.create_task(work())
        try:
            return await asyncio.shield(self._answers[key][1])
        except Exception:
            self._answers.pop(key, None)
            raise

    def forget_old(self) -> None:
        long_ago = self._clock.monotonic() - _KEPT_SECONDS
        self._answers = {key: kept for key, kept in self._answers.items() if kept[0] > long_ago}
