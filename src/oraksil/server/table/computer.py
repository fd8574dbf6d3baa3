"""What a table asks the workers to think about: the computer's turns, and hints."""

import asyncio
from collections.abc import Callable

from msgspec import to_builtins

from oraksil.arcade.room import Decision, Room
from oraksil.core.message import Refusal
from oraksil.core.rules import Seat
from oraksil.protocol.server_messages import Hint
from oraksil.server.channel.connection import Connection
from oraksil.server.limits import too_much
from oraksil.server.table.table import Table
from oraksil.server.workers import jobs
from oraksil.server.workers.job_queue import Ticket

_SECONDS_BEFORE_RETRIES = (0, 1, 5, 30)
"""A bot that fails after them all is left alone until someone enters the room again."""


class Computer:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._thinking: asyncio.Task[None] | None = None
        self._ticket: Ticket | None = None
        """Of the latest job that it has asked of a worker."""

    @property
    def place_in_queue(self) -> int | None:
        return self._ticket.place if self._ticket else None

    async def give_hint(self, sender: Connection, seat: Seat) -> None:
        async def think() -> None:
            try:
                hint = await table.workers.run(ticket, jobs.hint, game, options, view)
            except Refusal as refusal:
                await sender.refuse(refusal)
            else:
                said = Hint(hint.action, sender.text(hint.message), revision, hint.facts)
                await sender.send({**to_builtins(said), **hint.facts})
            finally:
                sender.is_awaiting_hint = False

        table, match = self._table, self._table.match
        if sender.is_awaiting_hint:
            raise too_much("hints")
        table.workers.check_room_for_more()
        if seat not in table.to_act and not match.over:
            raise Refusal("turn", "common.not-your-turn")
        game, options, was_assisted = match.game.name, match.options, match.assisted
        view = table.room.ask_coach(table.held_to(seat))
        if not was_assisted:
            await table.save_and_publish()
        sender.is_awaiting_hint, revision = True, table.state.revision
        ticket = self._take_ticket(None, lambda: sender in table.connections)
        table.in_background(think())

    def play_if_awaited(self) -> None:
        """Starts on the computer's turns in the background, unless it is at them already."""
        is_thinking = self._thinking and not self._thinking.done()
        if not is_thinking and self._is_awaited:
            self._thinking = self._table.in_background(self._play_turns())

    @property
    def _is_awaited(self) -> bool:
        """False while nobody is connected, so that no worker thinks for an empty room."""
        table = self._table
        is_watched = bool(table.connections) and table.is_full
        return is_watched and not table.is_endless and table.room.computer_to_act

    async def _play_turns(self) -> None:
        table, failures = self._table, 0
        while self._is_awaited and (turn := table.room.computers_turn()):
            room, options = table.room, table.room.bot_options(turn.seat)
            try:
                job = room.game.name, options, turn.view, turn.rng
                skill = room.occupants[turn.seat].skill
                ticket = self._take_ticket(skill, lambda: bool(table.connections))
                ticket.extra_seconds = room.clock.seconds[turn.seat] if room.clock else 0
                action, thought = await table.workers.run(ticket, jobs.choose, *job)
                decision = Decision(turn.seat, turn.revision, action)
                await table.exclusively(self._commit, room, decision, thought)
                failures = 0
            except Refusal as failure:
                if failure.code == "abandoned":
                    continue
                if table.is_closed or failures == len(_SECONDS_BEFORE_RETRIES):
                    for connection in table.connections.copy():
                        await connection.refuse(failure)
                    return
                await table.clock.sleep(_SECONDS_BEFORE_RETRIES[failures])
                failures += 1

    async def _commit(self, room: Room, decision: Decision, thought: int) -> None:
        if room is self._table.room and decision.revision == room.revision:  # Else it is too late.
            room.stopwatch.reset(thought)
            events = room.play(decision.action, decision.seat)
            await self._table.played(decision.seat, events, is_idle=False)

    def _take_ticket(self, skill: int | None, is_wanted: Callable[[], bool]) -> Ticket:
        def tell_place() -> None:
            table.in_background(table.exclusively(table.publish_presence))

        table = self._table
        lane = jobs.lane_of(table.match.game, skill)
        self._ticket = Ticket(lane, table.state.maker, is_wanted, tell_place)
        return self._ticket
