"""A real-time game on the server, which does the ticking. Players send the keys that they hold."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from oraksil.arcade.room import Room
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.protocol.client_messages import Keys, Pause, Resume, Skip
from oraksil.protocol.server_messages import Frame, State
from oraksil.server.channel.connection import Connection
from oraksil.server.table import upkeep
from oraksil.server.table.table import Table
from oraksil.web.reel import TICKS_A_FRAME, changes

_FRAME_SECONDS = TICKS_A_FRAME / TICKS_PER_SECOND
_TICKS_BETWEEN_SAVES = 3 * TICKS_PER_SECOND
_MOST_TICKS_AHEAD = TICKS_PER_SECOND // 2
_LONGEST_SILENCE_SECONDS = 1.5
"""A page that is silent for this long has gone. TCP would notice only after its ship was shot."""
_MOST_LATE_SECONDS = 0.25
"""After a longer stall the time is lost, so that nobody is shot during a catch-up."""


class _Change(NamedTuple):
    tick: int
    held: frozenset[str]


class RealTimeTable(Table):
    _ticking: asyncio.Task[None] | None = None
    _crew: Sequence[Seat] = ()
    """Those who were here when it last began to run. It pauses if one of them goes."""

    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._ticks = sum(room.game.rules.unfold(action)[1] for action in room.match.actions)
        self._stored_ticks = self._ticks
        self._shown: dict[str, Any] = {}
        self._stand_still()

    def _stand_still(self) -> None:
        self.is_running = False
        self._ready: list[Seat] = []
        self._action = ""
        """What the held keys amount to, until they change."""
        self._held: dict[Seat, frozenset[str]] = dict.fromkeys(self.match.seats, frozenset())
        self._coming: dict[Seat, deque[_Change]] = {seat: deque() for seat in self._held}

    def add_own_fields(self, message: State) -> None:
        message.paused, message.ready, message.tick = not self.is_running, self._ready, self._ticks

    def seconds_to_choose(self) -> float | None:
        """Until a party ends the match. A phone that has slept has less time than its ticks say."""
        if not (terms := self.state.party):
            return None
        return max(0, terms.started_at + terms.seconds_allowed - self.clock.now())

    async def hold_keys(self, _: Connection, seat: Seat, message: Keys) -> None:
        """A page that draws ahead of the server names the tick from which its keys count."""
        held, keys = message.held, self.match.game.rules.keys
        if not all(key in keys for key in held):
            raise Refusal("message", "server.refused.keys", allowed=keys)
        if self.is_shared:
            seat = message.seat or seat
            if seat not in self._coming:
                raise Refusal("seat", "common.no-such-seat", seat=seat, seats=self.match.seats)
        if held and self.state.party and self.is_running and seat not in self.state.acted:
            self.state.acted[seat] = self.state.revision  # A party's page resumes by itself.
            await self.save()
        tick = min(message.tick, self._ticks + _MOST_TICKS_AHEAD)
        coming = self._coming[seat]
        if len(coming) >= _MOST_TICKS_AHEAD or (coming and not self.is_running):
            coming.popleft()
        coming.append(_Change(tick, frozenset(held)))

    async def resume(self, _: Connection, seat: Seat, _message: Resume) -> None:
        """It runs once everyone who is here is ready. A mate who has gone holds nobody up."""
        if self.payoffs:
            raise Refusal("over", "common.over")
        if not self.is_full:
            raise Refusal("turn", "server.refused.not-full")
        if not self.is_running:
            self._ready = [*self._held] if self.is_shared else [*{*self._ready, seat}]
            self.is_running = set(filter(self.is_here, self._held)) <= set(self._ready)
            self._crew = list(self._ready)
            if not self.state.party:
                self.state.acted[seat] = self.state.revision
            await self.save_and_publish()

    async def skip(self, _: Connection, _seat: Seat, _message: Skip) -> None:
        if self.is_running and (ticks := self.match.idle_ticks):
            await self._send_frame([event for _ in range(ticks) for event in self._tick()])

    async def pause(self, _: Connection, _seat: Seat, _message: Pause) -> None:
        await self._pause()

    async def _pause(self) -> None:
        if self.is_running:
            self._stand_still()
            await self.save_and_publish()

    async def play_unasked(self, action: str, seat: Seat | None) -> None:
        events = self.room.play(action, seat)
        self._stand_still()
        await self.save_and_publish(*events)

    async def on_shutdown(self) -> None:
        await self._pause()

    async def after_change(self) -> None:
        self.wake_in(await upkeep.run(self))
        self.tell_listeners()
        if self.is_running and not all(map(self.is_here, self._crew)):
            await self._pause()
        present = set(filter(self.is_here, self._held))
        if self._ready and not self.is_running and not set(self._ready) < present:
            self._ready = []  # Someone has gone before all were ready, so the rest are asked again.
            await self.save_and_publish()
        if self.is_running and (self._ticking is None or self._ticking.done()):
            self._ticking = self.in_background(self._keep_time())

    async def _keep_time(self) -> None:
        # Every room wakes at the same moments, so that the server sleeps between them.
        due = self.clock.monotonic() // _FRAME_SECONDS * _FRAME_SECONDS
        while self.is_running:
            due = max(due + _FRAME_SECONDS, self.clock.monotonic() - _MOST_LATE_SECONDS)
            await self.clock.sleep(due - self.clock.monotonic())
            await self.exclusively(self._play_frame)

    async def _play_frame(self) -> None:
        if not self.is_running:
            return
        for connection in self.connections:
            is_silent = self.clock.monotonic() - connection.heard_at > _LONGEST_SILENCE_SECONDS
            is_flying = connection.heard_at and self.seat_of(connection.caller.account)
            if connection.hello.page and is_flying and is_silent:
                connection.socket.abort()  # Its leaving pauses the game.
        events: list[Message] = []
        for _ in range(TICKS_A_FRAME):
            if not self.match.over:
                events += self._tick()
        if self.match.over:
            self._stand_still()
            await self.save_and_publish(*events)
            return
        if self._ticks - self._stored_ticks >= _TICKS_BETWEEN_SAVES:
            self._stored_ticks = self._ticks
            await self.save()
        await self._send_frame(events)

    def _tick(self) -> Sequence[Message]:
        for seat, coming in self._coming.items():
            if coming and coming[0].tick <= self._ticks:  # One a tick, so that no tap is lost.
                self._held[seat], self._action = coming.popleft().held, ""
        self._ticks += 1
        self._action = self._action or self.match.game.rules.holding(tuple(self._held.values()))
        return self.room.tick(self._action)

    async def _send_frame(self, events: Sequence[Message]) -> None:
        view = self.match.view()
        changed, self._shown = changes(view, self._shown), view
        await self.tell_all(Frame(self._ticks, changed, events))
