"""Playing one fixture, whatever its entrants do."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from oraksil.arcade.room import Room
from oraksil.arena.child import Fault
from oraksil.arena.contestants import Contestant, contestant, seats_seed, seats_view
from oraksil.arena.fair_play import Steward
from oraksil.arena.plan import ACTIONS_A_SEAT, MOST_TICKS, Fixture, Plan
from oraksil.core.bot import IsCancelled
from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import RESIGN, Seat
from oraksil.core.seating import Occupant, Seating, seating_of

UNENDED = -math.inf
"""The mark of each entrant in a game that had to be stopped."""


class Forfeit(NamedTuple):
    cause: Message
    last_lines: Sequence[str]


class Played(NamedTuple):
    fixture: Fixture
    marks: Mapping[int, float]
    """Each entrant's payoff."""
    forfeits: Mapping[int, Forfeit]
    log: MatchLog
    seating: Seating
    match_id: int | None = None
    """Its number in the library, once it is stored."""


class Referee:
    def __init__(self, plan: Plan, is_cancelled: IsCancelled) -> None:
        self._plan = plan
        self._is_cancelled = is_cancelled
        self._contestants = [contestant(entrant, plan.seconds) for entrant in plan.entrants]

    def play(self, fixture: Fixture) -> Played:
        match = self._plan.match(fixture.seed)
        numbers = dict(zip(match.seats, fixture.entrants, strict=False))
        sitters = {seat: self._contestants[number] for seat, number in numbers.items()}
        names = {seat: self._plan.name_in_seat(who.entrant) for seat, who in sitters.items()}
        match.options = match.game.with_names(match.options, names)
        table = _Table(match, sitters, self._is_cancelled)
        table.play()
        for who in sitters.values():
            who.leave()
        payoffs = match.payoffs_so_far if match.game.real_time else match.payoffs
        pilot = names[match.seats[0]]
        occupants = {s: Occupant("computer", name=names.get(s, pilot)) for s in match.seats}
        return Played(
            fixture,
            {number: payoffs[seat] if payoffs else UNENDED for seat, number in numbers.items()},
            {numbers[seat]: forfeit for seat, forfeit in table.forfeits.items()},
            match.log()._replace(assisted=True),
            seating_of(occupants, match.payoffs),
        )

    def close(self) -> None:
        for who in self._contestants:
            who.close()


class _Table:
    def __init__(
        self, match: Match, sitters: Mapping[Seat, Contestant], is_cancelled: IsCancelled
    ) -> None:
        self.forfeits: dict[Seat, Forfeit] = {}
        self._match, self._room = match, Room(match)
        self._sitters = sitters
        self._is_cancelled = is_cancelled
        self._steps_left = MOST_TICKS if match.game.real_time else ACTIONS_A_SEAT * len(sitters)

    def play(self) -> None:
        match, steward = self._match, Steward()
        for seat, who in self._sitters.items():
            try:
                seed = seats_seed(match.seed, seat)
                who.begin(match.game.name, match.options, seed, self._is_cancelled)
            except Fault as fault:
                self._forfeit(seat, fault)
        self._room.stopwatch.reset()
        while self._steps_left > 0 and not match.over and match.to_act[0] not in self.forfeits:
            seat = match.to_act[0]
            if match.idle_ticks:
                self._act(seat, match.game.rules.holding([()] * len(match.seats)))
                continue
            try:
                action = self._sitters[seat].choose(seats_view(match, seat), self._is_cancelled)
                steward.play(match, seat, action, partial(self._act, seat))
            except Fault as fault:
                self._forfeit(seat, fault)

    def _act(self, seat: Seat, action: str) -> None:
        if self._match.game.real_time:
            self._room.tick(action)
        else:
            self._room.play(action, seat)
        self._steps_left -= self._match.game.rules.unfold(action)[1]

    def _forfeit(self, seat: Seat, fault: Fault) -> None:
        """The others play on, if the rules let one seat leave. Otherwise the game stops here."""
        self.forfeits[seat] = Forfeit(fault.message, self._sitters[seat].last_lines)
        self._sitters[seat].close()
        if self._match.can_resign:
            with suppress(Refusal):
                self._resign(seat)

    def _resign(self, seat: Seat) -> None:
        """A forfeit always loses, even where resigning is a draw, as against a bare king."""
        (trial := self._match.branch()).act(RESIGN, seat=seat)
        if trial.payoffs and not any(trial.payoffs.values()):
            self._match.act_all([f"{RESIGN} {seat}"])  # As a stored action, this is a plain loss.
        else:
            self._room.play(RESIGN, seat)
