"""How much a server takes from strangers, and how long it waits for them."""

from collections.abc import Hashable
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.server.clock import ServerClock

_DAY = 24 * 60 * 60


class Limits(NamedTuple):
    """`oraksil serve --limit NAME=NUMBER` changes one. docs/server.md says what each means."""

    body_bytes: int = 128 * 1024
    message_bytes: int = 16 * 1024
    unread_bytes: int = 1024 * 1024
    match_actions: int = 20_000

    guests: int = 100_000
    rooms: int = 50_000
    open_rooms: int = 5_000
    real_time_rooms: int = 50
    sockets: int = 12_000
    watchers: int = 200
    sockets_a_player: int = 4
    waiting_jobs: int = 200
    job_seconds: int = 120

    # So many at once, and as many again in every ten minutes.
    new_guests: int = 1_000
    new_rooms: int = 2_000
    new_rooms_a_guest: int = 200
    wrong_codes: int = 200
    # Likewise, for each socket, in every minute.
    messages: int = 3_000
    offers: int = 60

    hello_seconds: int = 10
    idle_seconds: int = 60
    first_move_seconds: int = 30
    gone_seconds: int = 120
    thinking_seconds: int = 600
    slow_seconds: int = 7 * _DAY
    keep_seconds: int = 30 * _DAY


def too_much(what: str) -> Refusal:
    return Refusal("limit", f"server.limit.{what}")


class TokenBucket:
    """A rate limit: `size` may be taken at once, and it fills up again over `seconds`."""

    __slots__ = ("_clock", "_cost", "_full_at", "_seconds")

    def __init__(self, size: int, seconds: float, clock: ServerClock) -> None:
        self._clock = clock
        self._seconds = seconds
        self._cost = seconds / size
        self._full_at = 0.0

    @property
    def is_full(self) -> bool:
        return self._full_at <= self._clock.monotonic()

    @property
    def is_spent(self) -> bool:
        return max(self._full_at - self._clock.monotonic(), 0) + self._cost > self._seconds

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._full_at = max(self._full_at, self._clock.monotonic()) + self._cost
        return True


class TokenBuckets(dict[Hashable, TokenBucket]):
    """One for each address or guest. Each fills up in ten minutes."""

    def __init__(self, size: int, clock: ServerClock) -> None:
        self._size, self._clock = size, clock

    def __missing__(self, whose: Hashable) -> TokenBucket:
        return self.setdefault(whose, TokenBucket(self._size, 600, self._clock))

    def forget_full(self) -> None:
        for whose in [whose for whose, bucket in self.items() if bucket.is_full]:
            del self[whose]
