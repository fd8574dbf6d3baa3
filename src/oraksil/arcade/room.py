"""The one controller of a match. Every front end plays through it."""

import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from oraksil import registry
from oraksil.arcade.stopwatch import Stopwatch
from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.clock import WAIT, Clock, timed
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.core.seating import Occupant, Seating, occupants_of, seating_of
from oraksil.storage.store import Slot, Store

log = logging.getLogger(__name__)


class Turn(NamedTuple):
    """All that a bot gets to think about."""

    seat: Seat
    revision: int
    view: Any
    rng: Rng


class Decision(NamedTuple):
    """What the computer made of its turn. It is played only if the match has not moved on."""

    seat: Seat
    revision: int
    action: str = ""
    failure: Refusal | None = None


class Room:
    """Seats people and bots at a match, plays the bots' turns, and stores every change.

    Any thread may call it. A caller that names a `seat` is held to that seat. One that names none
    is a shared keyboard: it speaks for every person, and learns only what everyone may know.

    >>> match = Match.begin(registry.load("chess"), {})
    >>> room = Room(match, occupants={"black": Occupant("computer", skill=1)})
    >>> _ = room.act("e4", seat="white")
    >>> len(list(room.computer_turns())), room.match.to_act
    (1, ('white',))
    """

    def __init__(
        self,
        match: Match,
        store: Store | None = None,
        slot: Slot | None = None,
        occupants: Mapping[Seat, Occupant] = {},
    ) -> None:
        self.match = match
        self.game = match.game
        usual = occupants_of(match)
        self.occupants = {seat: occupants.get(seat, usual[seat]) for seat in usual}
        # A record says that a person beat the opponents that the options name.
        match.assisted |= any(
            (who.kind, who.skill) != (usual[seat].kind, usual[seat].skill)
            for seat, who in self.occupants.items()
        )
        self.revision = 0
        """It rises with every change of the match, even with an undo."""
        self.failure: Refusal | None = None
        """Why the computer could not take its turn. It waits until it is told to `retry`."""
        self.stopwatch = Stopwatch()
        self._store = store
        self._slot = slot or Slot()
        self._slot.began_ranked = not match.assisted
        self._signature: str | None = None
        self._bots: dict[Seat | None, Bot[Any]] = {}
        self._guests: dict[Seat | None, Bot[Any]] = {}
        """Bots that are not the game's own. They keep their seats when they are closed."""
        self._writing = threading.RLock()
        self._thinking = threading.Lock()

    @property
    def id(self) -> int | None:
        """Its number in the store, once it has one."""
        return self._slot.stored.id if self._slot.stored else None

    @property
    def over(self) -> bool:
        return self.match.over

    @property
    def seating(self) -> Seating:
        with self._writing:
            return seating_of(self.occupants, self.match.payoffs)

    def view(self, seat: Seat | None = None) -> Any:
        with self._writing:
            return self.match.view_for(seat)

    # People's turns.

    def act(self, action: str, seat: Seat | None = None) -> Sequence[Message]:
        """Play a person's action. It is stored before the caller can show what came of it."""
        with self._writing:
            if seat is None and self.computer_to_act:
                raise Refusal("turn", "common.computers-turn")
            if seat in self.occupants and not self.occupants[seat].is_person:
                raise Refusal("seat", "common.computers-seat")
            return self.game.rules.events_for(self.play(action, seat), seat)

    def play(self, action: str, seat: Seat | None, lag: int = 0) -> Sequence[Message]:
        """For anyone's seat, with all the events: a server gives each player their own.

        The milliseconds of `lag` are not taken off the player's clock.
        """
        with self._writing:
            clock = self.match.clock
            is_on_own_time = clock is not None and seat in (None, clock.running or seat)
            if clock:
                action = timed(action, max(0, self.stopwatch.milliseconds - lag) * is_on_own_time)
            events = self.match.act(action, seat=seat)
            self.save()
            if is_on_own_time:  # Only now, so that nobody's clock pays for a slow or locked disk.
                self.stopwatch.reset()
            self._moved_on()
            return events

    def tick(self, action: str) -> Sequence[Message]:
        """Play a moment of a real-time game. The caller decides when to save."""
        with self._writing:
            events = self.match.act(action, merge=True)
            self._moved_on()
            return self.game.rules.events_for(events, None)

    @property
    def has_bot(self) -> bool:
        """Whether the game has a bot, which plays the computer's seats and gives hints."""
        return registry.has_part(self.game.name, "bot")

    def hint(self, is_cancelled: IsCancelled = never_cancelled, seat: Seat | None = None) -> Hint:
        view = self.ask_coach(seat)
        with self._thinking:
            return self._bot(None).hint(view, is_cancelled)

    def ask_coach(self, seat: Seat | None) -> Any:
        """Give up the rank, for a hint. Returns the view that the coach may see."""
        with self._writing:
            if self.over:
                raise Refusal("over", "common.over")
            if not self.has_bot:
                raise Refusal("hint", "common.no-hint")
            self.forbid_against_people(seat)
            if seat is not None and seat not in self.match.to_act:
                raise Refusal("turn", "common.not-your-turn")
            self.forfeit_rank()
            return self.view(seat)

    def before_turn_of(self, seat: Seat | None) -> Match:
        """The match as it would be after that seat's take-back; with None, after anyone's."""
        with self._writing:
            earlier = self.match.branch()
        earlier.undo(seat)
        return earlier

    def undo(self, seat: Seat | None = None) -> None:
        """Go back to just before a person's latest decision."""
        with self._writing:
            self.forbid_against_people(seat)
            self.match.undo()
            while self.computer_to_act and self.match.can_undo:
                self.match.undo()
            self._moved_on()
            self.save()
            self.stopwatch.reset()

    @property
    def has_person(self) -> bool:
        return any(who.is_person for who in self.occupants.values())

    @property
    def is_ranked(self) -> bool:
        """Whether there is a rank to lose."""
        return self._store is not None and self.has_person and not self.is_practice

    @property
    def is_practice(self) -> bool:
        return self.match.assisted or self.match.occasion.is_practice

    def costs_rank(self, action: str) -> bool:
        """Whether playing this would make a ranked match assisted, as `cheat` does."""
        with self._writing:
            if not self.is_ranked or self.game.real_time:
                return False
            trial = self.match.branch()
        trial.assisted = False
        with suppress(Refusal):
            trial.act(action)
        return trial.assisted

    def forfeit_rank(self) -> None:
        """Mark the match as assisted, for good."""
        with self._writing:
            if not self.match.assisted:
                self.match.assisted = True
                self.save()

    def forbid_against_people(self, seat: Seat | None) -> None:
        """At one keyboard the other player sees help being taken, and can object."""
        others = [who for place, who in self.occupants.items() if place != seat]
        if seat is not None and any(who.is_person for who in others):
            raise Refusal("forbidden", "common.against-people")

    # The clock.

    @property
    def clock(self) -> Clock | None:
        """As it reads now."""
        with self._writing:
            clock = self.match.clock
            clock = clock and clock.less(self.stopwatch.milliseconds)
            return clock if self.stopwatch.is_running or not clock else clock._replace(running=None)

    @property
    def is_out_of_time(self) -> bool:
        return (clock := self.clock) is not None and clock.has_run_out

    def book_time(self) -> Sequence[Message] | None:
        """Store the time that the player to move has used, which ends the match if it was all."""
        with self._writing:
            clock = self.match.clock
            return self.play(WAIT, None) if clock and clock.running else None

    # The computer's turns.

    @property
    def computer_to_act(self) -> bool:
        return self._computers_seat() is not None

    @property
    def awaits_computer(self) -> bool:
        return self.failure is None and self.computer_to_act

    def seat_bot(self, seat: Seat, bot: Bot[Any], name: str) -> None:
        """One that is not the game's own, so the match is not ranked."""
        with self._writing:
            self.occupants[seat], self._guests[seat] = Occupant("computer", name=name), bot
            self.match.assisted, self._slot.began_ranked = True, False

    def computer_turns(self) -> Iterator[Sequence[Message]]:
        """Play until a person is to act or the computer fails, yielding each action's events."""
        self.retry()
        while self.awaits_computer:
            if (events := self.commit(self.decide())) is not None:
                yield events

    def decide(self, is_cancelled: IsCancelled = never_cancelled) -> Decision | None:
        """Let the computer think, if it is its turn. Others may use the room meanwhile."""
        turn = self.computers_turn()
        return turn and self._think(turn, is_cancelled)

    def computers_turn(self) -> Turn | None:
        with self._writing:
            seat = self._computers_seat()
            return None if seat is None else self._turn_of(seat)

    def bot_options(self, seat: Seat | None) -> Options:
        skill = self.occupants[seat].skill if seat else None
        return {**self.match.options, **({"skill": skill} if skill else {})}

    def commit(self, decision: Decision | None) -> Sequence[Message] | None:
        """Play a decision and return its events. None if it failed, or came too late."""
        with self._writing:
            if decision is None or decision.revision != self.revision:
                return None
            try:
                if decision.failure:
                    raise decision.failure
                # An outside program tells its own name once it has started.
                name = self.game.seat_names(self.match.options).get(decision.seat)
                if name and decision.seat in self.match.computer_seats:
                    self.occupants[decision.seat] = self.occupants[decision.seat]._replace(
                        name=name
                    )
                return self.game.rules.events_for(self.play(decision.action, decision.seat), None)
            except Refusal as failure:
                self.failure = failure
                self.stopwatch.run(False)  # An engine that will not start must not lose on time.
                return None

    def retry(self) -> None:
        if self.failure:
            self.stopwatch.run(True)
        self.failure = None

    def close(self) -> None:
        """Stop the clock, and end any programs that the bots started."""
        if self.stopwatch.is_running:
            self.book_time()
            self.stopwatch.run(False)
        while self._bots:
            self._bots.popitem()[1].close()

    def _computers_seat(self) -> Seat | None:
        with self._writing:
            seats = self.match.to_act
            return next((seat for seat in seats if not self.occupants[seat].is_person), None)

    def _turn_of(self, seat: Seat) -> Turn:
        with self._writing:
            rng = Rng(self.match.seed, "bot", len(self.match.actions))
            return Turn(seat, self.revision, self.view(seat), rng)

    def _think(self, turn: Turn, is_cancelled: IsCancelled) -> Decision:
        try:
            with self._thinking:
                action = self._bot(turn.seat).choose(turn.view, turn.rng, is_cancelled)
        except Refusal as failure:
            return Decision(turn.seat, turn.revision, failure=failure)
        return Decision(turn.seat, turn.revision, action)

    def _bot(self, seat: Seat | None) -> Bot[Any]:
        """The one in a seat; or with None, the coach."""
        if seat not in self._bots:
            guest, options = self._guests.get(seat), self.bot_options(seat)
            self._bots[seat] = guest or registry.bot_part(self.game.name).GameBot(options)
        return self._bots[seat]

    # Keeping it.

    def sign(self, name: str) -> None:
        """Put the player's name on the record."""
        self._signature = name
        self.save()

    def save(self) -> None:
        with self._writing:
            if self._store:
                self._store.save(self._slot, self.snapshot(), self.seating)
                # Another program may have exported it, or played on in a copy.
                self.match.assisted |= bool(self._slot.stored and self._slot.stored.assisted)

    def save_soon(self) -> None:
        """Save in the background, so that no frame waits for the disk."""
        with self._writing:
            if self._store:
                self._store.save_soon(self._slot, self.snapshot(), self.seating)

    def _moved_on(self) -> None:
        self.revision += 1
        self.retry()
        if self.over:
            log.info("%s: over, %r", self.game.name, self.match.log().result)

    def snapshot(self) -> MatchLog:
        """The match as plain data, with the name that its record was signed with."""
        snapshot = self.match.log()
        if snapshot.result and self._signature:
            return snapshot._replace(result=snapshot.result._replace(name=self._signature))
        return snapshot
