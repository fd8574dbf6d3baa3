"""The one controller of a match. Every front end plays through it."""

import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any

from oraksil import registry
from oraksil.arcade.bots import Bots, Turn
from oraksil.arcade.bots import Decision as Decision
from oraksil.arcade.stopwatch import Stopwatch
from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.clock import WAIT, Clock, timed
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.opponents import Opponent
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.core.seating import (
    Occupant,
    Seating,
    occupants_of,
    opponent_of,
    seating_of,
    solo_player,
)
from oraksil.storage.slot import Slot
from oraksil.storage.store import Store

if TYPE_CHECKING:
    from oraksil.arcade.practice.day import Step
    from oraksil.arcade.rematch import StepUp


log = logging.getLogger(__name__)


def _take_back(match: Match, seat: Seat | None) -> None:
    """A seat that asks for its move back means a move, and not an offer of a draw after it."""
    actions = match.actions.copy()
    match.undo(seat)
    while seat is not None and match.is_idle(undone := actions[len(match.actions)]):
        trial = match.branch()
        trial.act_all([undone])
        if trial.to_act != match.to_act:  # A pass gets nowhere either, but it uses up a turn.
            return
        try:
            match.undo(seat)
        except Refusal:  # The offer was all that they had done.
            return


class Room:
    """Seats people and bots at a match, decides what is ranked, and stores every change.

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
        *,
        typed: Mapping[str, str] = {},
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.match = match
        self.game = match.game
        self.typed = typed
        """The options as they were typed on the command line, which hold for a rematch too."""
        self.slot = slot or Slot()
        usual = occupants_of(match)
        self.occupants = {seat: occupants.get(seat, usual[seat]) for seat in usual}
        # A record here says that a person beat the opponents whom the options name.
        match.assisted |= not self.slot.hosted and any(
            (who.kind, who.skill) != (usual[seat].kind, usual[seat].skill)
            for seat, who in self.occupants.items()
        )
        if not self.slot.stored:
            self.slot.began_ranked = not match.assisted
        self.revision = 0
        """It rises with every change of the match, even with an undo."""
        self.failure: Refusal | None = None
        """Why the computer could not take its turn. It waits until it is told to `retry`."""
        self.practice_step: Step | None = None
        """Set for an item of today's practice, after which the practice decides what comes next."""
        self.stopwatch = Stopwatch(now)
        self._store = store
        self._signature: str | None = None
        self._bots = Bots(self.game.name)
        self._writing = threading.RLock()

    @property
    def id(self) -> int | None:
        """Its number in the store, once it has one."""
        return self.slot.stored.id if self.slot.stored else None

    @property
    def over(self) -> bool:
        return self.match.over

    @property
    def seating(self) -> Seating:
        with self._writing:
            return seating_of(self.occupants, self.match.payoffs)

    def opponent_in(self, seat: Seat) -> Opponent | None:
        return opponent_of(self.game, self.match.options, self.occupants[seat])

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
            if action.strip().lower() == "cheat":
                self.forbid_against_people(None)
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
        return self._bots.hint(view, self.match.options, is_cancelled)

    def ask_coach(self, seat: Seat | None) -> Any:
        """Makes the match assisted, and returns the view from which a hint is worked out."""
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
        _take_back(earlier, seat)
        return earlier

    def undo(self, seat: Seat | None = None, *, is_agreed: bool = False) -> None:
        """Go back to just before a seat's latest decision; with None, before any person's.

        It makes the match assisted, unless the people at the other screens have agreed to it.
        """
        with self._writing:
            was_assisted = self.match.assisted
            if not is_agreed:
                self.forbid_against_people(seat)
            _take_back(self.match, seat)
            while seat is None and self.computer_to_act and self.match.can_undo:
                self.match.undo()
            self.match.assisted = was_assisted or not is_agreed
            self._moved_on()
            self.save()
            self.stopwatch.reset()

    # Seating.

    def seat(self, seat: Seat, who: Occupant) -> None:
        """A match in which the computer takes over from a player is unranked, won or lost."""
        with self._writing:
            if self.occupants[seat].account and not who.is_person:
                self.match.assisted, self.slot.began_ranked = True, False
            self.occupants[seat] = who

    def seat_bot(self, seat: Seat, bot: Bot[Any], name: str) -> None:
        """Someone's own bot, so the match is not ranked."""
        with self._writing:
            self.occupants[seat], self._bots.outsiders[seat] = Occupant("computer", name=name), bot
            self._unrank_for_program()

    def hand_to_program(self) -> None:
        """From now on a program plays it. If no person began it, their lists leave it out."""
        self._unrank_for_program()
        self.slot.scripted = self.slot.stored is None or self.slot.stored.scripted

    def _unrank_for_program(self) -> None:
        """A match that a person began still counts if it is lost, or this would be a way out."""
        self.match.assisted = True
        self.slot.began_ranked &= self.slot.stored is not None

    def rematch(
        self,
        db: Connection | None = None,
        harder: "StepUp | None" = None,
        without: Collection[Seat] = (),
    ) -> "Room":
        """The next match for the same people, `without` those in some seats.

        After a puzzle it is the next puzzle, which `db` helps to choose.
        """
        from oraksil.arcade.rematch import next_match
        from oraksil.arcade.training.lessons import match_after

        old = self.match
        if old.occasion.lesson:
            return self.with_match(match_after(old), self.occupants)
        if old.occasion.puzzle:
            from oraksil.arcade.training.puzzle_choice import next_puzzle

            match = next_puzzle(db, self.game.name, solo_player(self.seating), old.options)
            return self.with_match(
                match, dict(zip(match.seats, self.occupants.values(), strict=True))
            )
        staying = {seat: who for seat, who in self.occupants.items() if seat not in without}
        match, occupants = next_match(old, staying, harder, self.typed, self._bots.outsiders.keys())
        # Any other occupant came with the old match's options, such as a name in an imported game.
        kept = {
            s: who for s, who in occupants.items() if who.player or who.account or self.slot.hosted
        }
        return self.with_match(match, kept)

    def with_match(self, match: Match, occupants: Mapping[Seat, Occupant]) -> "Room":
        """A room for another match, which is stored and timed as this one's is."""
        slot = Slot(hosted=self.slot.hosted)
        return Room(match, self._store, slot, occupants, typed=self.typed, now=self.stopwatch.now)

    @property
    def is_one_screen(self) -> bool:
        """Whether all its people play at the same screen."""
        return len({who.account for who in self.occupants.values() if who.is_person}) < 2

    @property
    def has_person(self) -> bool:
        return any(who.is_person for who in self.occupants.values())

    # Ranking.

    @property
    def is_ranked(self) -> bool:
        """Whether there is a rank to lose."""
        return self._store is not None and self.has_person and not self.is_practice

    @property
    def is_practice(self) -> bool:
        return self.match.assisted or self.match.occasion.is_practice

    def question_before(self, deed: str) -> str | None:
        """The key of what to ask before a hint, an undo or other help, if that costs anything."""
        if not self.match.occasion.is_training_puzzle:
            return f"common.costs-rank.{deed}" if self.is_ranked else None
        is_at_stake = self.is_ranked or (self.practice_step and not self.match.assisted)
        return "puzzles.help-question" if is_at_stake and not self.over else None

    @property
    def after_undo(self) -> Message:
        is_puzzle = self.match.occasion.is_training_puzzle
        return Message("puzzles.undone" if is_puzzle else "common.undone")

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
        """Raises if a seat wants help against a person. At one keyboard they can see and object."""
        if self.match.occasion.is_dare:  # The friend who sent it had no help either.
            raise Refusal("forbidden", "challenge.no-help")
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

    def computer_turns(self) -> Iterator[Sequence[Message]]:
        """Play until a person is to act or the computer fails, yielding each action's events."""
        self.retry()
        while self.awaits_computer:
            if (events := self.commit(self.decide())) is not None:
                yield events

    def decide(self, is_cancelled: IsCancelled = never_cancelled) -> Decision | None:
        """Let the computer think, if it is its turn. Others may use the room meanwhile."""
        turn = self.computers_turn()
        return turn and self._bots.decide(turn, self.bot_options(turn.seat), is_cancelled)

    def computers_turn(self) -> Turn | None:
        with self._writing:
            if (seat := self._computers_seat()) is None:
                return None
            rng = Rng(self.match.seed, "bot", len(self.match.actions))
            return Turn(seat, self.revision, self.view(seat), rng)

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
        self._bots.close()

    def _computers_seat(self) -> Seat | None:
        with self._writing:
            seats = self.match.to_act
            return next((seat for seat in seats if not self.occupants[seat].is_person), None)

    # Saving.

    def sign(self, name: str) -> None:
        """Put the player's name on the record."""
        self._signature = name
        self.save()

    def save(self) -> None:
        with self._writing:
            if self._store:
                self._store.save(self.slot, self.snapshot(), self.seating)
                self.note_saved()

    def note_saved(self) -> None:
        """A save may find that another program has exported the match, which costs its rank."""
        self.match.assisted |= bool(self.slot.stored and self.slot.stored.assisted)

    def save_soon(self) -> None:
        """Save in the background, so that no frame waits for the disk."""
        with self._writing:
            if self._store:
                self._store.save_soon(self.slot, self.snapshot(), self.seating)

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
