"""A turn game on the server: it checks, plays and saves each action."""

from collections.abc import Collection, Sequence
from functools import cached_property

from oraksil.arcade.room import Room
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import RESIGN, Seat
from oraksil.protocol.client_messages import Act
from oraksil.protocol.server_messages import Clock, State
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.table import deadlines, offers, party_table, patience, upkeep
from oraksil.server.table.computer import Computer
from oraksil.server.table.table import Table
from oraksil.server.table.timekeeper import Timekeeper
from oraksil.storage.formats import matchfile
from oraksil.storage.tables.matches import Turn


class TurnTable(Table):
    @cached_property
    def _computer(self) -> Computer:
        return Computer(self)

    @cached_property
    def _timekeeper(self) -> Timekeeper:
        return Timekeeper(self)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._timekeeper.seconds_to_flag() is not None

    def set_room(self, room: Room) -> None:
        super().set_room(room)
        room.stopwatch.run(self._timekeeper.should_run())

    def add_own_fields(self, message: State) -> None:
        match, terms = self.match, self.state.party
        if match.over and not self.is_sealed:
            message.match = matchfile.as_json(match.log())
        if terms and (terms.form != "pairs" or self.payoffs):
            message.can_resign = False
        else:
            # Baseball alone takes `resign` too, though it is offered only as the last way out.
            message.can_resign = match.can_resign or (self.is_endless and not match.over)

    async def act(self, sender: Connection, seat: Seat, message: Act) -> None:
        words, state = message.action.lower().split(), self.state
        word = words[0] if words else ""
        if terms := state.party:
            if self.payoffs:
                raise Refusal("over", "common.over")
            # Giving up a heat would show its secret, to be passed on.
            ends = (RESIGN, terms.time_up) if terms.time_up else ()
            if word in ("cheat", "hint", "undo", *ends):
                raise Refusal("forbidden", "server.party.not-at-a-party")
            # An offer would count as their first move, and the clock does not run before that.
            if word in ("draw", "decline") and seat in self.never_acted:
                raise Refusal("forbidden", "server.party.move-first")
        if word in ("cheat", "hint", "undo"):
            self.room.forbid_against_people(self.held_to(seat))
        if not self.is_full:
            raise Refusal("turn", "server.refused.not-full")
        # One may resign at any time. But at a shared screen a late one would be the next player's.
        is_timeless = word == RESIGN and not self.is_shared
        earliest = state.began if is_timeless else state.answerable_from(self.held_to(seat))
        if not earliest <= message.revision <= state.revision:
            raise Refusal("stale", "server.refused.stale")
        if word == "undo" or words == ["draw"]:
            sender.check_rate_limit()
        if word == "hint":
            await self._computer.give_hint(sender, seat)
        elif word == "undo":
            await offers.take_back(self, seat)
        else:
            lag = self._timekeeper.lag_of(message.thought, sender.heard_at)
            await self._play(seat, message.action, lag=lag)

    async def _play(self, seat: Seat, action: str, lag: int) -> None:
        if self.is_endless and action.strip().lower() != RESIGN:
            raise too_much("actions")
        is_idle, terms = self.match.is_idle(action), self.state.party
        before = terms and terms.is_timed and self.match.payoffs_so_far
        was_awaited = seat in self.to_act
        events = self.room.play(action, seat, lag)
        if terms and before and before != self.match.payoffs_so_far:
            terms.scored_after = self.clock.now() - terms.started_at
        if was_awaited and not (is_idle and seat in self.to_act):  # Their turn has ended.
            self.charge_time([seat])
        is_plain = self.state.missed.pop(seat, None) is None
        await self.played(seat, events, is_idle=is_idle, is_plain=is_plain)

    async def play_unasked(self, action: str, seat: Seat | None) -> None:
        events, state = self.room.play(action, seat), self.state
        state.revision += 1
        state.note_turn(seat, self.match.to_act, self.clock.now())
        await self.save()
        await self.publish(events, played=seat or self.match.seats[0])

    def charge_time(self, seats: Collection[Seat]) -> None:
        if terms := self.state.party:
            for seat in terms.time_left.keys() & seats:
                terms.time_left[seat] = deadlines.left_after_waiting(self, seat)

    def clock_reading(self) -> Clock | None:
        if left := deadlines.time_left(self):
            return Clock(left, next(iter(self.to_act), None))
        return super().clock_reading()

    def seconds_to_choose(self) -> float | None:
        return deadlines.seconds_to_choose(self)

    def seconds_for_idlers(self) -> dict[Seat, float]:
        return deadlines.seconds_for_idlers(self)

    async def played(
        self, seat: Seat, events: Sequence[Message], *, is_idle: bool, is_plain: bool = True
    ) -> None:
        match, state, now = self.match, self.state, self.clock.now()
        state.revision += 1
        state.note_action(seat, match.actions[-1], match.to_act, now, is_idle=is_idle)
        saving = self.save_action(Turn(seat, state.revision, now)) if is_plain else self.save()
        if match.clock:  # The wait for the disk, or for another program's lock, is nobody's time.
            was_running = (stopwatch := self.room.stopwatch).is_running
            stopwatch.run(False)
            await saving
            stopwatch.run(was_running if is_idle else self._timekeeper.should_run())
            for newcomer in () if is_idle else self.never_acted:
                state.give_more_time(newcomer, self.clock.now())
        else:
            await saving
        await self.publish(events, played=seat)

    def place_in_queue(self) -> int | None:
        return self._computer.place_in_queue

    def claims(self) -> dict[Seat, int]:
        if self.is_alone or self.match.over or self.match.seconds_to_choose:
            return super().claims()
        return patience.seconds_until_overdue(self)

    def news_for(self, seat: Seat | None) -> Sequence[Message]:
        return self._timekeeper.news_for(seat) if seat else ()

    async def resign_for(self, seat: Seat, why: Message) -> bool:
        try:
            events = self.room.play(RESIGN, seat)
        except Refusal:
            return False
        await self.played(seat, [why, *events], is_idle=False, is_plain=False)
        return True

    async def after_change(self) -> None:
        waits = await upkeep.run(self)  # It may start a rematch, so the clock comes after it.
        if self.state.party or self.match.seconds_to_choose:
            waits += await self._mind_deadlines()
        self.wake_in([*waits, *await self._timekeeper.mind_clock()] if self.match.clock else waits)
        self.tell_listeners()
        if self.has_computer:
            self._computer.play_if_awaited()

    async def _mind_deadlines(self) -> list[float | None]:
        """Plays or forfeits for whoever is too late. Returns the seconds until the next may be."""
        while (default := deadlines.next_default(self)) and default[1] <= 0:
            seat = default[0]
            self.state.missed[seat] = self.state.missed.get(seat, 0) + 1
            await self.play_unasked(self.match.default_action(seat), seat)
        if (late := deadlines.next_forfeit(self)) and late[1] <= 0:
            await party_table.run_out_of_time(self, late[0])
        return [due[1] for due in (default, deadlines.next_forfeit(self)) if due]

    async def on_shutdown(self) -> None:
        if self.state.party and self.state.party.time_left:
            self.charge_time(self.to_act)
            await self.save()
            await self.close()
        await self._timekeeper.on_shutdown()
