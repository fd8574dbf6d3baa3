"""Tells a room's messages in the console."""

import time
from collections.abc import Callable

from msgspec.structs import asdict, replace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.players.people import seat_label
from oraksil.console.clock import clock_line
from oraksil.console.io import Console
from oraksil.console.turns import VERDICT_STYLES, screen_of
from oraksil.core.clock import Clock
from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant
from oraksil.protocol import codec
from oraksil.protocol.client_messages import EMOTES
from oraksil.protocol.server_messages import Cheer, Hint, Presence, Reaction, Refused, State
from oraksil.remote.server import refusal_from
from oraksil.remote.socket import Connected, News
from oraksil.text.lines import keys_of
from oraksil.text.translator import printable

_HURRY_SECONDS = 60
_WATCHING = "-"
"""As a screen's seat: one that is never to act."""


class Narrator:
    state: State
    """The latest, once `has_state`."""

    def __init__(
        self,
        arcade: Arcade,
        console: Console,
        game: Game,
        keep: Callable[[State], MatchLog | None],
        link: str,
    ) -> None:
        self.has_state = False
        self.finished: MatchLog | None = None
        self.screen = screen_of(game, console)
        self.screen.store = self._store = arcade.store
        self._console = console
        self._text = console.text
        self._game = game
        self._keep = keep
        self._link = link
        self._clock_told_at = 0.0

    @property
    def is_over(self) -> bool:
        return self.state.payoffs is not None

    @property
    def is_my_turn(self) -> bool:
        return self.state.seat in self.state.to_act

    @property
    def is_seated(self) -> bool:
        sitter = self.state.seats.get(self.state.seat or "")
        return bool(sitter and not sitter.left)

    @property
    def may_close(self) -> bool:
        return self.state.is_maker and (self.is_over or not self.state.has_begun)

    def seat_named(self, typed: str) -> Seat:
        """By the seat's own name, or by that of whoever sits there."""
        for seat in self.state.seats:
            names = seat, self._name(seat), seat_label(self._game, self._text, seat)
            if typed in (keys_of(name).lower() for name in names):
                return seat
        raise Refusal("seat", "remote.which-seat", seats=list(self.state.seats))

    def has_news(self, news: News | Refusal) -> bool:
        """That a watcher has come or gone is not worth an interruption."""
        if type(news) is not Presence:
            return True
        if (news.seats, news.reclaiming) != (self.state.seats, self.state.reclaiming):
            return True
        self._note(news)
        return False

    def tell(self, news: News) -> None:
        try:
            self._tell(news)
        # A game's view and events are its own, so the protocol's types cannot check them.
        except (LookupError, TypeError, ValueError, AttributeError, FileNotFoundError):
            raise Refusal("network", "remote.other-version") from None
        for notice in self._store.notices():
            self._console.warn(notice)

    def _tell(self, news: News) -> None:
        match news:
            case State():
                self._tell_state(news)
            case Presence():
                self._tell_presence(news)
            case Refused():
                self._console.warn(refusal_from(news).message)
            case Hint():
                self._console.say("remote.said", "cyan", words=news.message)
            case Reaction() | Cheer():
                words = Message(f"server.reaction.{news.reaction}")
                name = printable(news.name) if isinstance(news, Cheer) else self._name(news.seat)
                self._console.say("remote.says", "magenta", name=name, words=words)
            case Connected():
                self._console.say(news.words, "yellow")

    def _tell_state(self, state: State) -> None:
        before = self.state if self.has_state else None
        self.state, self.has_state, self._clock_told_at = state, True, time.monotonic()
        self.screen.seat = state.seat or _WATCHING
        self.screen.verdict_style = VERDICT_STYLES[state.mood or "level"]
        if not before or _sitters(state) != _sitters(before):
            sitters = {seat: who for seat, who in state.seats.items() if who}
            self.screen.name_seats(
                {s: Occupant(w.kind, w.skill, w.name) for s, w in sitters.items()}
            )
        if not before:
            self._console.write()
            self._console.say(f"{self._game.name}.title", "bold")
            self._console.say("remote.intro", "dim")
        events = [codec.message_from(asdict(event)) for event in state.events]
        of_room = [event for event in events if event.key.startswith("server.")]
        for event in of_room:
            self._console.say(event, "cyan")
        if state.note and not (before and before.note == state.note):
            self._console.say(f"server.note.{state.note}", "yellow")
        if not before or _sitters(state) != _sitters(before):
            self.show_seats()
        if state.played:
            self.screen.report([event for event in events if event not in of_room], state.view)
        elif _is_full(state) and not (before and _is_full(before) and state.view == before.view):
            self.screen.show(state.view)
        if state.match and not (before and before.payoffs):
            self.finished = self._keep(state)

    def _tell_presence(self, presence: Presence) -> None:
        for seat, who in presence.seats.items():
            before = self.state.seats[seat]
            if who and before and who.present != before.present:
                key = "remote.came-back" if who.present else "remote.left"
                self._console.say(key, "yellow", name=self._name(seat))
        if presence.queue and not self.state.queue:
            self._console.say("server.queue", "dim", place=presence.queue)
        self._note(presence)

    def _note(self, presence: Presence) -> None:
        self.state, self._clock_told_at = replace(self.state, **asdict(presence)), time.monotonic()

    def _name(self, seat: Seat) -> str:
        if not (who := self.state.seats[seat]):
            return self._text("remote.empty-seat")
        if who.opponent:
            return self._text(who.opponent.title)
        return printable(who.name or self._text("files.computer", skill=who.skill or ""))

    def show_seats(self) -> None:
        for seat, who in self.state.seats.items():
            place = seat_label(self._game, self._text, seat)
            mark = "you" if seat == self.state.seat else "other"
            if who and not who.present:
                mark = "away"
            if who and who.left:
                mark = "left"
            self._console.say(f"remote.seat.{mark}", place=place, name=self._name(seat))
        if watchers := self.state.watchers:
            self._console.say("remote.watchers", "dim", count=watchers)

    def show_reactions(self) -> None:
        for number, reaction in enumerate(EMOTES, 1):
            words = Message(f"server.reaction.{reaction}")
            self._console.say("remote.reaction", number=number, words=words)

    def prompt(self) -> str:
        state = self.state
        seat, offer = state.seat if self.is_seated else None, state.offer
        if (reclaiming := state.reclaiming) and seat:
            asker, name = printable(reclaiming.name), self._name(reclaiming.seat)
            return self._text("remote.prompt.reclaim", asker=asker, name=name)
        if offer and seat in offer.by:
            return self._text("remote.prompt.asked", names=list(map(self._name, state.asked)))
        if offer and seat:
            return self._text(f"remote.prompt.{offer.kind}", name=self._name(offer.by[0]))
        if state.seat and not seat:
            return self._text("remote.prompt.has-left")
        if not (seat or _is_full(state)):
            return self._text("remote.prompt.free-seat")
        if self.is_over:
            return self._text("remote.prompt.over" if seat else "remote.prompt.seen")
        if self.is_my_turn:
            return self.screen.prompt(state.view)
        if not _is_full(state):
            key = "remote.prompt.invite" if state.is_maker else "remote.prompt.not-full"
            return self._text(key, link=self._link)
        sitter = state.seats[awaited := state.to_act[0]]
        if state.claims.get(awaited) == 0 and seat:
            return self._text("remote.prompt.overdue", name=self._name(awaited))
        if sitter and not (seat or sitter.present or sitter.left):
            return self._text("remote.prompt.away", name=self._name(awaited), seat=awaited)
        if seat and awaited in state.claims and not (sitter and sitter.present):
            minutes = -(-state.claims[awaited] // 60)
            key = "remote.prompt.gone-for-days" if state.slow else "remote.prompt.gone"
            return self._text(
                key, name=self._name(awaited), minutes=minutes, days=-(-minutes // 1440)
            )
        return self._text("remote.prompt.waiting", name=self._name(awaited))

    def show_prompt(self) -> None:
        self._console.write_prose(self.prompt(), "bold" if self.is_my_turn else "dim")
        seconds = self.state.claims.get(self.state.seat or "")
        if seconds is not None and seconds <= _HURRY_SECONDS and self.is_my_turn:
            self._console.say("remote.hurry", "yellow", seconds=seconds)
        if line := self.clock_line():
            self._console.write(line)

    def clock_line(self) -> str | None:
        if self.is_over or not (told := self.state.clock):
            return None
        left = {seat: round(1000 * seconds) for seat, seconds in told.left.items()}
        passed = round(1000 * (time.monotonic() - self._clock_told_at))
        return clock_line(self._game, self._text, Clock(left, told.running).less(passed))


def _is_full(state: State) -> bool:
    return all(state.seats.values())


def _sitters(state: State) -> object:
    return state.seat, [who and (who.name, who.skill, who.opponent) for who in state.seats.values()]
