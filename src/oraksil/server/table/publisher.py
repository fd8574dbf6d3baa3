"""Builds the messages that tell a table's connections how it stands."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import asdict

from oraksil.arcade.library import captions
from oraksil.arcade.mood import mood
from oraksil.core.message import Message
from oraksil.core.replay import Replay
from oraksil.core.rules import Rules, Seat
from oraksil.protocol import codec
from oraksil.protocol.server_messages import (
    Event,
    Note,
    PageState,
    Presence,
    Reclaiming,
    Sitter,
    State,
)
from oraksil.server.channel.connection import Connection
from oraksil.server.table.base import BaseTable
from oraksil.server.table.sitters import is_empty, sitter_of
from oraksil.storage.tables import puzzles
from oraksil.web.stage import Stage


class Publisher:
    """It serves one match. A table makes a new one whenever its room is set."""

    def __init__(self, table: BaseTable) -> None:
        self._table, self._match = table, table.match
        rules = table.match.game.rules
        self._has_private_views = type(rules).view_for is not Rules.view_for
        self._no_actions: Sequence[str] | None = [] if rules.lists_actions else None
        self._stage: Stage | None = None
        self._sitters: dict[Seat, Sitter | None] = {}
        self._watchers = 0
        self._counted_from: object = None
        """What those two were worked out from. Most moves change none of it."""

    def states(
        self, connections: Sequence[Connection], events: Sequence[Message], played: Seat | None
    ) -> list[bytes]:
        """For each connection, an encoded `State` with all that it may know.

        This runs for every move. So one message is built, and only what differs is filled in
        before each encoding. A view is built once, however many see it.
        """
        table, match, state = self._table, self._match, self._table.state
        message, rules = self._common_state(played), match.game.rules
        if self._stage and played:
            self._stage.note(rules.events_for(events, None), match.view())
        views: dict[Seat | None, object] = {}
        worded_for: object = None
        encoded = []
        for connection in connections:
            account = connection.caller.account
            seat = table.seat_of(account)
            held = table.held_to(seat)
            if (viewer := held if self._has_private_views else None) not in views:
                views[viewer] = match.view_for(viewer)
            message.view, message.seat = views[viewer], seat
            message.is_maker = account == state.maker
            is_to_act = seat in message.to_act
            message.legal = match.legal_actions(seat) if is_to_act else self._no_actions
            seen, text = rules.events_for(events, held) if events else (), connection.text
            if worded_for != (seen, text.language):  # Mostly, all read the same words.
                worded_for = seen, text.language
                message.events = [Event(each.key, each.details, text(each)) for each in seen]
            message.since = state.answerable_from(held) if seat else None
            message.acted = state.acted.get(held) if held else self._latest_act(seat)
            message.note = None if seat else self._note_of(connection)
            message.mood = mood(table.room, held) if seat and message.payoffs else None
            encoded.append(
                codec.encode(self._for_page(message) if connection.hello.page else message)
            )
        return encoded

    def presence(self) -> Presence:
        self._add_presence(message := Presence(seats={}, watchers=0, claims={}))
        return message

    def public_state(self) -> dict[str, Any]:
        """What a page needs to draw the match for someone who has no seat."""
        table, view = self._table, self._match.view_for(None)
        fields = {"view": view, "to_act": table.to_act, "revision": table.state.revision}
        return asdict(self.presence()) | self._page_fields(view) | fields

    def _common_state(self, played: Seat | None) -> State:
        table, match, state = self._table, self._match, self._table.state
        message = State(
            seats={},
            watchers=0,
            claims={},
            revision=state.revision,
            game=match.game.name,
            view=None,
            is_maker=False,
            to_act=table.to_act,
            payoffs=table.payoffs,
            events=[],
            played=played,
            offer=state.offer,
            has_begun=bool(match.actions),
            forfeited=tuple(state.forfeited),
            slow=state.is_slow,
            assisted=match.assisted,
        )
        self._add_presence(message)
        table.add_own_fields(message)
        return message

    def _add_presence(self, message: Presence) -> None:
        table = self._table
        self._count_people()
        message.seats, message.watchers = self._sitters, self._watchers
        message.claims = table.claims()
        message.never_acted = [seat for seat in message.claims if seat not in table.state.acted]
        message.clock, message.queue = table.clock_reading(), table.place_in_queue()
        message.asked = table.asked()
        if table.reclaimer:
            caller, seat = table.reclaimer
            message.reclaiming = Reclaiming(seat, caller.name, caller.account)

    def _count_people(self) -> None:
        table = self._table
        here, occupants, left = table.connected_accounts, table.room.occupants, table.state.left
        # A puzzle's sitter has a rating, which any move may change.
        if (here, occupants, left) != self._counted_from or self._match.occasion.puzzle:
            self._counted_from = here, occupants.copy(), left.copy()
            self._sitters = {seat: self._sitter(seat, here) for seat in occupants}
            self._watchers = sum(not table.seats_of(account) for account in here)

    def _sitter(self, seat: Seat, here: list[int]) -> Sitter | None:
        table, match = self._table, self._match
        if is_empty(who := table.room.occupants[seat]):
            return None
        sitter = sitter_of(match.game, match.options, who)
        sitter.present = who.account is None or who.account in here
        sitter.left = seat in table.state.left or UNSET
        if match.occasion.puzzle and not match.occasion.is_practice:
            rated = partial(puzzles.rating_of, player=who.player, game=match.game.name)
            sitter.rating = round(table.batcher.read(rated).value)
        return sitter

    def _latest_act(self, seat: Seat | None) -> int | None:
        """At a shared screen, anyone's action is one's own."""
        return max(self._table.state.acted.values(), default=None) if seat else None

    def _note_of(self, watcher: Connection) -> Note | None:
        was_turned_away = watcher.hello.sit and self._table.is_full
        note = self._table.state.notes.get(watcher.caller.account)
        return note or ("full" if was_turned_away else None)

    def _for_page(self, message: State) -> PageState:
        return PageState(**asdict(message), **self._page_fields(message.view))

    def _page_fields(self, view: object) -> dict[str, Any]:
        table, match = self._table, self._match
        is_puzzle = bool(match.occasion.puzzle)
        if self._stage is None:
            self._stage, replay = Stage(match.game), Replay(match.game, match.log())
            self._stage.recall(replay, replay.length)
        return self._stage.beside(view) | {
            "caption": captions.detail_of(match.game, match.options),
            "shared": table.is_shared,
            "alone": table.is_alone,
            "can_undo": match.can_undo,
            "is_practice": table.room.is_practice,
            "is_open": table.is_open,
            "is_dare": match.occasion.is_dare,
            "party": table.state.party and table.state.party.code,
            "next_party": table.state.next_party,
            "seconds_to_choose": table.seconds_to_choose(),
            "seconds_for_idlers": table.seconds_for_idlers(),
            "is_puzzle": is_puzzle,
            "sequel": match.occasion.sequel,
            "then": is_puzzle and (match.occasion.sequel or "next"),
        }
