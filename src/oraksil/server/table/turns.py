"""A turn game on the server: plays, help, take-backs, claims and the computer's turns."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from sqlite3 import Connection as Db

from oraksil import wire
from oraksil.arcade.room import Decision, Room
from oraksil.core.bot import DEFAULT_SKILL, SKILLS
from oraksil.core.clock import reading
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import RESIGN, Seat
from oraksil.server.limits import too_much
from oraksil.server.table import handlers
from oraksil.server.table.connection import Connection
from oraksil.server.table.table import Table
from oraksil.server.table.timekeeper import Timekeeper
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import Ticket
from oraksil.storage.formats import matchfile
from oraksil.storage.tables import rooms

_DRAW = "draw"
_SECONDS_BEFORE_RETRIES = (0, 1, 5, 30)
"""A bot that fails after them all is left alone until someone enters the room again."""


class TurnTable(Table):
    _thinking: asyncio.Task[None] | None = None
    _flag: asyncio.TimerHandle | None = None
    _ticket: Ticket | None = None
    """Of the latest job that it has asked of a worker."""

    @cached_property
    def _timekeeper(self) -> Timekeeper:
        return Timekeeper(self)

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._flag is not None

    def seat_at(self, match: Match) -> None:
        super().seat_at(match)
        self.room.stopwatch.run(self._timekeeper.should_run())

    async def handle_message(self, connection: Connection, seat: Seat, message: wire.Json) -> None:
        match message["type"]:
            case "act":
                await self._act(connection, seat, message)
            case "takeback":
                handlers.check_rate_limit(connection)
                await self._ask_take_back(seat)
            case "bot":
                await self._seat_bot(connection, message)
            case "claim":
                await self._claim(seat)
            case _:
                await super().handle_message(connection, seat, message)

    def more_state(self) -> wire.Json:
        ended = {"match": matchfile.as_json(self.match.log())} if self.match.over else {}
        # Baseball alone takes `resign` too, though it is offered only as the last way out.
        can_resign = self.match.can_resign or (self._is_endless and not self.match.over)
        return {"can_resign": can_resign, **ended}

    # Plays.

    async def _act(self, connection: Connection, seat: Seat, message: wire.Json) -> None:
        revision, action = wire.field(message, "revision", int), wire.field(message, "action", str)
        words, arrangement = action.lower().split(), self.arrangement
        word = words[0] if words else ""
        if word in ("cheat", "hint", "undo"):
            self.room.forbid_against_people(self.held_to(seat))
        if not arrangement.is_full:
            raise Refusal("turn", "server.refused.not-full")
        earliest = arrangement.began if word == RESIGN else arrangement.answerable_from(seat)
        if not earliest <= revision <= arrangement.revision:
            raise Refusal("stale", "server.refused.stale")
        if word == "hint":
            await self._hint(connection, seat)
        elif word == "undo":
            handlers.check_rate_limit(connection)
            await self._take_back(seat)
        else:
            if words == [_DRAW]:
                handlers.check_rate_limit(connection)
            await self._play(
                seat, action, lag=self._timekeeper.lag_of(message, connection.heard_at)
            )

    async def _play(
        self, seat: Seat, action: str, told_first: Sequence[Message] = (), lag: int = 0
    ) -> None:
        if self._is_endless and action.strip().lower() != RESIGN:
            raise too_much("actions")
        is_idle = self.match.is_idle(action)
        await self._played(seat, [*told_first, *self.room.play(action, seat, lag)], is_idle=is_idle)

    async def _played(self, seat: Seat, events: Sequence[Message], *, is_idle: bool) -> None:
        match, arrangement, now = self.match, self.arrangement, time.time()
        arrangement.revision += 1
        arrangement.note_action(seat, match.actions[-1], match.to_act, now, is_idle=is_idle)
        row = rooms.ActionRow(match.actions[-1], seat, arrangement.revision, now)
        add = partial(rooms.add_action, code=self.code, number=len(match.actions) - 1, row=row)
        if match.clock:  # The wait for the disk, or for another program's lock, is nobody's time.
            was_running = (stopwatch := self.room.stopwatch).is_running
            stopwatch.run(False)
            await self.store_actions(add)
            stopwatch.run(was_running if is_idle else self._timekeeper.should_run())
        else:
            await self.store_actions(add)
        if arrangement.is_shared:
            self.hand_out_seats()
        await self.publish(events, played=seat)

    # Help.

    async def _hint(self, connection: Connection, seat: Seat) -> None:
        async def think() -> None:
            try:
                hint = await self.workers.run(ticket, jobs.hint, game, options, view)
            except Refusal as refusal:
                await connection.refuse(refusal)
            else:
                said = {"hint": hint.action, "message": connection.text(hint.message)}
                await connection.send({"type": "hint", "revision": revision, **said, **hint.facts})
            finally:
                connection.is_awaiting_hint = False

        if connection.is_awaiting_hint:
            raise too_much("hints")
        self.workers.check_room_for_more()
        was_assisted = self.match.assisted
        if seat not in self.to_act and not self.match.over:
            raise Refusal("turn", "common.not-your-turn")
        game, options = self.match.game.name, self.match.options
        view = self.room.ask_coach(self.held_to(seat))
        if not was_assisted:
            await self.save_and_broadcast()
        connection.is_awaiting_hint, revision = True, self.arrangement.revision
        ticket = self._take_ticket(None, lambda: connection in self.connections)
        self.in_background(think())

    def _take_ticket(self, skill: int | None, is_wanted: Callable[[], bool]) -> Ticket:
        def tell_place() -> None:
            self.in_background(self.exclusively(self._tell_presence))

        lane = jobs.lane_of(self.match.game, skill)
        self._ticket = Ticket(lane, self.arrangement.maker, is_wanted, tell_place)
        return self._ticket

    def place_in_queue(self) -> int | None:
        return self._ticket.place if self._ticket else None

    async def _tell_presence(self) -> None:
        await self.tell_all({"type": "presence", **self.presence()})

    async def _ask_take_back(self, seat: Seat) -> None:
        if self.match.over:
            raise Refusal("over", "common.over")
        if not self.arrangement.offer:
            self.room.before_turn_of(self.held_to(seat))  # Raises if there is nothing to undo.
        if offer := handlers.agree(self, seat, "takeback"):
            await self._take_back(offer["by"][0])
        else:
            asks = Message("server.event.asks-takeback", name=handlers.who_is(self, seat))
            await self.save_and_broadcast([asks])

    async def _take_back(self, seat: Seat) -> None:
        def forget(db: Db) -> None:
            rooms.replace_actions(db, self.code, len(self.match.actions))

        if self.match.over:  # It is in the library, and its secrets are out.
            raise Refusal("over", "common.over")
        earlier = self.room.before_turn_of(self.held_to(seat))
        if not self.arrangement.is_alone:  # Everyone has agreed to it, so it is nobody's help.
            earlier.assisted = self.match.assisted
        self.seat_at(earlier)
        self.arrangement.begin(self.to_act, time.time())
        taken = Message("server.event.taken-back", name=handlers.who_is(self, seat))
        await self.save_and_broadcast([taken], forget)

    # People who do not come, or do not stay.

    def claims(self) -> dict[Seat, int]:
        arrangement, limits, now = self.arrangement, self.limits, time.time()
        people, claims = arrangement.players, {}
        for seat in arrangement.awaited_since:
            if len(people) < 2 or seat not in people or arrangement.is_shared or self.match.over:
                continue
            if self.match.clock and self.match.clock.running and self.is_present(seat):
                continue  # The clock already limits how long they may think.
            since = arrangement.stalling_since(seat)
            due = since + limits.slow_seconds
            if not arrangement.is_slow:
                since = max(since, self.opened_at)  # Time while it was unloaded is not counted.
                due = since + limits.thinking_seconds
                if not self.is_present(seat):
                    due = min(due, max(since, self.left_at.get(seat, 0)) + limits.gone_seconds)
            claims[seat] = max(0, math.ceil(due - now))
        return claims

    def _overdue(self, claimant: Seat | None) -> Seat:
        if not (waits := self.claims()) or claimant in waits:
            raise Refusal("claim", "server.refused.nobody-awaited")
        if seconds := min(waits.values()):
            raise Refusal("claim", "server.refused.too-soon", seconds=seconds)
        return min(waits, key=waits.__getitem__)

    async def _claim(self, claimant: Seat) -> None:
        seat = self._overdue(claimant)
        if seat in self.arrangement.never_acted:
            await handlers.call_off(self, seat, claimant)
            return
        if not self.match.can_resign:
            raise Refusal("claim", "server.refused.only-a-bot")
        gone = Message("server.event.claimed", name=handlers.who_is(self, seat))
        await self._play(seat, RESIGN, [gone])

    async def _seat_bot(self, connection: Connection, message: wire.Json) -> None:
        """Seats the computer: in an empty seat if the maker asks, or else in an overdue one."""
        sitters, skill = self.arrangement.sitters, wire.field(message, "skill", int, DEFAULT_SKILL)
        seat = wire.field(message, "seat", str, None)
        free = [each for each, sitter in sitters.items() if sitter is None]
        if skill not in SKILLS:
            raise Refusal("message", "server.refused.field", field="skill")
        if not self.room.has_bot:
            raise Refusal("forbidden", "server.refused.no-bots")
        if free and connection.player.id != self.arrangement.maker:
            raise Refusal("forbidden", "server.refused.only-maker")
        places = free or [self._overdue(connection.seat)]
        if seat is not None and seat not in places:
            raise Refusal("forbidden", "server.refused.seat-taken")
        self.workers.check_room_for_more()
        if not free:  # Replacing a player in mid-match makes it unranked, won or lost.
            self.match.assisted, self.arrangement.began_ranked = True, False
        sat = Message("server.event.bot", skill=Message(f"common.skill.{skill}"))
        await handlers.give_seat(self, seat or places[0], handlers.computer(skill), sat)

    # The clock.

    async def _keep_time(self) -> None:
        stopwatch, clock = self.room.stopwatch, self.match.clock
        if (should_run := self._timekeeper.should_run()) != stopwatch.is_running:
            stopwatch.run(should_run)
            running = clock and clock.running
            if not should_run and self.arrangement.is_alone and running in self.arrangement.players:
                await self._book_time(running)
            await self._tell_presence()
        if should_run and self.arrangement.clock_stopped_at is not None:
            self.arrangement.clock_stopped_at = None
            await self.store()
        if self._flag:
            self._flag.cancel()
        self._flag = None
        if (seconds := self._timekeeper.seconds_to_flag()) is not None:
            self._flag = asyncio.get_running_loop().call_later(
                seconds + 0.01, lambda: self.in_background(self.exclusively(self._check_flag))
            )

    async def on_shutdown(self) -> None:
        """The time used so far is stored, so that stopping the server gives none of it back."""
        if not (self.room.clock and self.room.clock.running) or self.room.computer_to_act:
            return
        if self.room.is_out_of_time:
            await self._book_time(self.room.clock.running)
            return
        self.room.book_time()
        # The revision stays, so that a move which is on its way is still played after the restart.
        revision = self.arrangement.clock_stopped_at = self.arrangement.revision
        row = rooms.ActionRow(self.match.actions[-1], None, revision, time.time())
        number = len(self.match.actions) - 1
        await self.store(partial(rooms.add_action, code=self.code, number=number, row=row))
        await self.close()

    def news_for(self, seat: Seat | None) -> Sequence[Message]:
        if seat is None or not (given_back := self._timekeeper.time_given_back(seat)):
            return ()
        whose, left = handlers.who_is(self, given_back[0]), reading(given_back[1])
        return [Message("server.event.time-given-back", player=whose, time=left)]

    async def _check_flag(self) -> None:
        clock, seconds = self.match.clock, self._timekeeper.seconds_to_flag()
        if clock and clock.running and seconds is not None and seconds <= 0:
            await self._book_time(clock.running)

    async def _book_time(self, seat: Seat) -> None:
        if self.room.is_out_of_time and seat in self.arrangement.never_acted:
            other = next(each for each in self.arrangement.players if each != seat)
            await handlers.call_off(self, seat, other)
            return
        await self._played(seat, self.room.book_time() or (), is_idle=True)

    # The computer's turns.

    async def after_change(self) -> None:
        if self.match.clock:
            await self._keep_time()
        is_thinking = self._thinking and not self._thinking.done()
        if not is_thinking and self._awaits_computer:
            self._thinking = self.in_background(self._play_computers_turns())

    @property
    def _is_endless(self) -> bool:
        return len(self.match.actions) >= self.limits.match_actions and not self.arrangement.is_home

    @property
    def _awaits_computer(self) -> bool:
        """False while nobody is connected, so that no worker thinks for an empty room."""
        is_watched = bool(self.connections) and self.arrangement.is_full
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
                await asyncio.sleep(_SECONDS_BEFORE_RETRIES[failures])
                failures += 1

    async def _commit(self, room: Room, decision: Decision, thought: int) -> None:
        if room is self.room and decision.revision == room.revision:  # Else it came too late.
            room.stopwatch.reset(thought)
            events = room.play(decision.action, decision.seat)
            await self._played(decision.seat, events, is_idle=False)
