"""A turn game on the server: plays, hints, claims, the clock and the computer's turns."""

import asyncio
import math
from collections.abc import Callable, Collection, Sequence
from functools import cached_property

from msgspec import to_builtins

from oraksil.arcade.room import Decision, Room
from oraksil.core.bot import SKILLS
from oraksil.core.clock import reading
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import RESIGN, Seat
from oraksil.core.seating import Occupant
from oraksil.protocol import codec
from oraksil.protocol.client_messages import Act, Bot
from oraksil.protocol.server_messages import Clock, Hint, State
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.table import claims, deadlines, offers, party_table, seating, upkeep
from oraksil.server.table.table import Table
from oraksil.server.table.timekeeper import Timekeeper
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import Ticket
from oraksil.storage.formats import matchfile
from oraksil.storage.tables.matches import Turn

_SECONDS_BEFORE_RETRIES = (0, 1, 5, 30)
"""A bot that fails after them all is left alone until someone enters the room again."""


class TurnTable(Table):
    _thinking: asyncio.Task[None] | None = None
    _ticket: Ticket | None = None
    """Of the latest job that it has asked of a worker."""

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
            message.can_resign = match.can_resign or (self._is_endless and not match.over)

    # Plays.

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
            await self._hint(sender, seat)
        elif word == "undo":
            await offers.take_back(self, seat)
        else:
            lag = self._timekeeper.lag_of(message.thought, sender.heard_at)
            await self._play(seat, message.action, lag=lag)

    async def _play(self, seat: Seat, action: str, lag: int) -> None:
        if self._is_endless and action.strip().lower() != RESIGN:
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
        await self._played(seat, events, is_idle=is_idle, is_plain=is_plain)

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

    async def _played(
        self, seat: Seat, events: Sequence[Message], *, is_idle: bool, is_plain: bool = True
    ) -> None:
        """`is_plain` says that nothing but the action has changed."""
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

    # Hints.

    async def _hint(self, sender: Connection, seat: Seat) -> None:
        async def think() -> None:
            try:
                hint = await self.workers.run(ticket, jobs.hint, game, options, view)
            except Refusal as refusal:
                await sender.refuse(refusal)
            else:
                said = Hint(hint.action, sender.text(hint.message), revision, hint.facts)
                await sender.send({**to_builtins(said), **hint.facts})
            finally:
                sender.is_awaiting_hint = False

        if sender.is_awaiting_hint:
            raise too_much("hints")
        self.workers.check_room_for_more()
        if seat not in self.to_act and not self.match.over:
            raise Refusal("turn", "common.not-your-turn")
        game, options, was_assisted = self.match.game.name, self.match.options, self.match.assisted
        view = self.room.ask_coach(self.held_to(seat))
        if not was_assisted:
            await self.save_and_publish()
        sender.is_awaiting_hint, revision = True, self.state.revision
        ticket = self._take_ticket(None, lambda: sender in self.connections)
        self.in_background(think())

    def _take_ticket(self, skill: int | None, is_wanted: Callable[[], bool]) -> Ticket:
        def tell_place() -> None:
            self.in_background(self.exclusively(self.publish_presence))

        lane = jobs.lane_of(self.match.game, skill)
        self._ticket = Ticket(lane, self.state.maker, is_wanted, tell_place)
        return self._ticket

    def place_in_queue(self) -> int | None:
        return self._ticket.place if self._ticket else None

    # People who do not come, or do not stay.

    def claims(self) -> dict[Seat, int]:
        if self.is_alone or self.match.over or self.match.seconds_to_choose:
            return super().claims()
        if self.state.party:  # Nobody claims anything here, but all see a first move's countdown.
            late = deadlines.next_forfeit(self)
            return {late[0]: math.ceil(late[1])} if late and late[0] in self.never_acted else {}
        seconds = {}
        for seat in self.state.awaited_since:
            if seat in self.accounts and (due := self._due_time(seat)) is not None:
                seconds[seat] = max(0, math.ceil(due - self.clock.now()))
        return seconds

    def _due_time(self, seat: Seat) -> float | None:
        limits, clock, since = self.limits, self.match.clock, self.state.stalling_since(seat)
        if seat in self.state.left:
            return 0
        if self.state.is_slow:
            return (
                None
                if clock and clock.running and self.is_here(seat)
                else since + limits.slow_seconds
            )
        since = max(since, self.opened_at)  # Time while it was unloaded is not counted.
        if clock and seat not in self.state.acted:
            return since + limits.first_move_seconds
        if self.is_here(seat):  # A running clock already limits how long they may think.
            return None if clock and clock.running else since + limits.thinking_seconds
        gone_since = max(since, self.absent_since(self.accounts[seat]))
        return min(since + limits.thinking_seconds, gone_since + limits.gone_seconds)

    def _first_move_is_due(self) -> tuple[Seat, float] | None:
        """On a clock, a game is called off by itself if a first move does not come."""
        seat = next(iter(self.never_acted & {*self.to_act}), None)
        if seat is None or self.state.is_slow or self.reclaimer or self.state.party:
            return None
        is_awaited = any(self.is_here(other) for other in self.accounts if other != seat)
        return (seat, (self._due_time(seat) or 0) - self.clock.now()) if is_awaited else None

    async def resign_for(self, seat: Seat, why: Message) -> bool:
        try:
            events = self.room.play(RESIGN, seat)
        except Refusal:
            return False
        await self._played(seat, [why, *events], is_idle=False, is_plain=False)
        return True

    async def seat_bot(self, sender: Connection, own_seat: Seat, message: Bot) -> None:
        """Seats the computer: in an empty seat if the maker asks, or else in an overdue one."""
        empty, skill = seating.empty_seats(self), message.skill
        if skill not in SKILLS:
            raise codec.bad_field("skill")
        if self.match.over:
            raise Refusal("over", "common.over")
        if not self.room.has_bot:
            raise Refusal("forbidden", "server.refused.no-bots")
        if empty and sender.caller.account != self.state.maker:
            raise Refusal("forbidden", "server.refused.only-maker")
        places = empty or [claims.overdue(self, own_seat)]
        if message.seat not in (None, *places):
            raise Refusal("forbidden", "server.refused.seat-taken")
        self.workers.check_room_for_more()
        sat = Message("server.event.bot", skill=Message(f"common.skill.{skill}"))
        self.note_for(seat := message.seat or places[0], "replaced")
        await seating.give_seat(self, seat, Occupant("computer", skill), sat)

    # The clock.

    async def _mind_clock(self) -> tuple[float | None, ...]:
        """Ends a game whose time is up. Returns the seconds until that may next be so."""
        await self._keep_time()
        clock, seconds = self.match.clock, self._timekeeper.seconds_to_flag()
        if clock and clock.running and seconds is not None and seconds <= 0:
            await self._book_time(clock.running)
        elif (first_move := self._first_move_is_due()) and first_move[1] <= 0:
            await seating.call_off(self, first_move[0])
        first_move = self._first_move_is_due()
        return self._timekeeper.seconds_to_flag(), first_move[1] if first_move else None

    async def _keep_time(self) -> None:
        stopwatch, clock = self.room.stopwatch, self.match.clock
        if (should_run := self._timekeeper.should_run()) != stopwatch.is_running:
            stopwatch.run(should_run)
            if clock and clock.running in self.accounts and self.is_alone and not should_run:
                await self._book_time(clock.running)
            await self.publish_presence()
        if should_run and self.state.clock_stopped_at is not None:
            self.state.clock_stopped_at = None
            await self.save()

    async def _book_time(self, seat: Seat) -> None:
        if self.room.is_out_of_time and seat in self.never_acted:
            await (party_table.forfeit if self.state.party else seating.call_off)(self, seat)
        else:
            await self._played(seat, self.room.book_time() or (), is_idle=True)

    async def on_shutdown(self) -> None:
        """The time used so far is stored, so that stopping the server gives none of it back."""
        if self.state.party and self.state.party.time_left:
            self.charge_time(self.to_act)
            await self.save()
            await self.close()
        if not (self.room.clock and self.room.clock.running) or self.room.computer_to_act:
            return
        if self.room.is_out_of_time:
            await self._book_time(self.room.clock.running)
            return
        self.room.book_time()
        # The revision stays, so that a move which is on its way is still played after the restart.
        self.state.clock_stopped_at = self.state.revision
        await self.save()
        await self.close()

    def news_for(self, seat: Seat | None) -> Sequence[Message]:
        if seat is None or not (given_back := self._timekeeper.time_given_back(seat)):
            return ()
        whose, left = given_back
        name = self.room.occupants[whose].name or whose
        return [Message("server.event.time-given-back", player=name, time=reading(left))]

    async def _mind_deadlines(self) -> list[float | None]:
        """Plays or forfeits for whoever is too late. Returns the seconds until the next may be."""
        while (default := deadlines.next_default(self)) and default[1] <= 0:
            seat = default[0]
            self.state.missed[seat] = self.state.missed.get(seat, 0) + 1
            await self.play_unasked(self.match.default_action(seat), seat)
        if (late := deadlines.next_forfeit(self)) and late[1] <= 0:
            await party_table.run_out_of_time(self, late[0])
        return [due[1] for due in (default, deadlines.next_forfeit(self)) if due]

    # The computer's turns.

    async def after_change(self) -> None:
        waits = await upkeep.run(self)  # It may start a rematch, so the clock comes after it.
        if self.state.party or self.match.seconds_to_choose:
            waits += await self._mind_deadlines()
        self.wake_in([*waits, *await self._mind_clock()] if self.match.clock else waits)
        self.tell_listeners()
        is_thinking = self._thinking and not self._thinking.done()
        if self.has_computer and not is_thinking and self._awaits_computer:
            self._thinking = self.in_background(self._play_computers_turns())

    @property
    def _is_endless(self) -> bool:
        return len(self.match.actions) >= self.limits.match_actions and self.room.slot.hosted

    @property
    def _awaits_computer(self) -> bool:
        """False while nobody is connected, so that no worker thinks for an empty room."""
        is_watched = bool(self.connections) and self.is_full
        return is_watched and not self._is_endless and self.room.computer_to_act

    async def _play_computers_turns(self) -> None:
        failures = 0
        while self._awaits_computer and (turn := self.room.computers_turn()):
            room, options = self.room, self.room.bot_options(turn.seat)
            try:
                job = room.game.name, options, turn.view, turn.rng
                skill = room.occupants[turn.seat].skill
                ticket = self._take_ticket(skill, lambda: bool(self.connections))
                ticket.extra_seconds = room.clock.seconds[turn.seat] if room.clock else 0
                action, thought = await self.workers.run(ticket, jobs.choose, *job)
                decision = Decision(turn.seat, turn.revision, action)
                await self.exclusively(self._commit, room, decision, thought)
                failures = 0
            except Refusal as failure:
                if failure.code == "abandoned":
                    continue
                if self.is_closed or failures == len(_SECONDS_BEFORE_RETRIES):
                    for connection in self.connections.copy():
                        await connection.refuse(failure)
                    return
                await self.clock.sleep(_SECONDS_BEFORE_RETRIES[failures])
                failures += 1

    async def _commit(self, room: Room, decision: Decision, thought: int) -> None:
        if room is self.room and decision.revision == room.revision:  # Else it came too late.
            room.stopwatch.reset(thought)
            events = room.play(decision.action, decision.seat)
            await self._played(decision.seat, events, is_idle=False)
