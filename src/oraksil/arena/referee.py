"""Playing one fixture, whatever its entrants do."""

import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from oraksil.arcade.room import Room
from oraksil.arena.child import Fault
from oraksil.arena.contestants import Contestant, contestant, seats_seed, seats_view
from oraksil.arena.fair_play import Steward
from oraksil.arena.plan import ACTIONS_A_SEAT, MOST_TICKS, Fixture, Plan
from oraksil.arena.played import UNENDED, Forfeit, Played
from oraksil.core.bot import IsCancelled
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rules import RESIGN, Seat
from oraksil.core.seating import Occupant, seating_of
from oraksil.text.translator import LANGUAGES, Translator

_TRIAL_ACTIONS_A_SEAT, _TRIAL_TICKS = 60, 20 * TICKS_PER_SECOND
_TRIAL_SECONDS, _OWN_BOTS_TRIAL_SECONDS = 5, 1
"""Of one seat's thinking. Our own bots have a trial only to be timed."""
_LAST_SHARE = 1 / 10
"""A seat that has not acted in this last share of a stopped game had finished before it."""
_USUAL_ACTIONS_A_SEAT, _USUAL_TICKS = 40, 120 * TICKS_PER_SECOND
"""What a game is taken to last, if its trial stopped before the end."""


class Referee:
    def __init__(self, plan: Plan, is_cancelled: IsCancelled) -> None:
        self._plan = plan
        self._is_cancelled = is_cancelled
        self._contestants: dict[tuple[int, int], Contestant] = {}

    def play(self, fixture: Fixture) -> Played:
        match = self._plan.match(fixture.seed)
        seats = match.seats[: len(fixture.entrants)]
        sitters = {seat: self._contestant(fixture, place) for place, seat in enumerate(seats)}
        names = dict(zip(seats, map(self._plan.public_name, fixture.entrants), strict=True))
        match.options = match.game.with_names(match.options, names)
        table = _Table(match, sitters, self._is_cancelled, is_trial=fixture.purpose == "trial")
        table.play()
        for who in sitters.values():
            who.leave()
        marks = table.marks()
        occupants = {
            seat: Occupant(
                "computer", name=names.get(seat, names[seats[0]]), forfeited=seat in table.forfeits
            )
            for seat in match.seats
        }
        return Played(
            fixture,
            [marks.get(seat, UNENDED) for seat in seats],
            [table.forfeits.get(seat) for seat in seats],
            [table.seconds_of(seat) for seat in seats],
            match.log()._replace(assisted=True),
            seating_of(occupants, match.payoffs),
        )

    def _contestant(self, fixture: Fixture, place: int) -> Contestant:
        """A boss may have several seats at one table, and is another contestant in each."""
        number = fixture.entrants[place]
        key = number, fixture.entrants[:place].count(number)
        if key not in self._contestants:
            self._contestants[key] = contestant(self._plan.entrant(number), self._plan.seconds)
        return self._contestants[key]

    def close(self) -> None:
        for who in self._contestants.values():
            who.close()


class _Table:
    def __init__(
        self,
        match: Match,
        sitters: Mapping[Seat, Contestant],
        is_cancelled: IsCancelled,
        *,
        is_trial: bool,
    ) -> None:
        self.forfeits: dict[Seat, Forfeit] = {}
        self._match, self._room = match, Room(match)
        self._sitters = sitters
        self._is_cancelled, self._is_trial = is_cancelled, is_trial
        self._steps = 0
        self._last_steps: dict[Seat, int] = {}
        self._most_steps = (
            self._in_steps(_TRIAL_ACTIONS_A_SEAT, _TRIAL_TICKS)
            if is_trial
            else self._in_steps(ACTIONS_A_SEAT, MOST_TICKS)
        )
        self._loading: dict[Seat, float] = defaultdict(float)
        self._thinking: dict[Seat, float] = defaultdict(float)

    def play(self) -> None:
        match, steward = self._match, Steward()
        for seat in self._sitters:
            self._load(seat)
        self._room.stopwatch.reset()
        while not self._has_stopped():
            seat, began = match.to_act[0], time.monotonic()
            if match.idle_ticks:
                self._act(seat, match.game.rules.holding([()] * len(match.seats)))
                continue
            view = seats_view(match, seat)
            try:
                action = self._sitters[seat].choose(view, self._is_cancelled)
                steward.play(match, seat, action, partial(self._act, seat))
            except Fault as fault:
                self._forfeit(seat, fault, view)
            self._thinking[seat] += time.monotonic() - began

    def marks(self) -> Mapping[Seat, float]:
        """In a game that was stopped, only those who had long finished have one.

        Otherwise two Bridge bots that never roll would turn a rival's win into a draw.
        """
        match = self._match
        if match.game.real_time:
            return match.payoffs_so_far
        if match.over or not match.can_resign or self._steps < self._most_steps:
            return match.payoffs or {}
        lately = self._most_steps * (1 - _LAST_SHARE)
        finished = {seat for seat, step in self._last_steps.items() if step < lately}
        ended = match.branch()
        for seat in self._sitters:
            if seat not in finished and not ended.over:
                with suppress(Refusal):
                    ended.act(RESIGN, seat=seat)
        return {seat: mark for seat, mark in (ended.payoffs or {}).items() if seat in finished}

    def seconds_of(self, seat: Seat) -> float:
        thinking = self._thinking[seat]
        if self._is_trial and not self._match.over:
            usual = self._in_steps(_USUAL_ACTIONS_A_SEAT, _USUAL_TICKS)
            thinking *= usual / max(1, self._steps)
        # Our own bots load once for the whole tournament.
        return thinking + (0 if self._sitters[seat].entrant.is_ours else self._loading[seat])

    def _in_steps(self, actions_a_seat: int, ticks: int) -> int:
        return ticks if self._match.game.real_time else actions_a_seat * len(self._sitters)

    def _load(self, seat: Seat) -> None:
        match, began = self._match, time.monotonic()
        try:
            seed = seats_seed(match.seed, seat)
            self._sitters[seat].begin(match.game.name, match.options, seed, self._is_cancelled)
        except Fault as fault:
            self._forfeit(seat, fault, None)
        self._loading[seat] = time.monotonic() - began

    def _has_stopped(self) -> bool:
        match = self._match
        if self._steps >= self._most_steps or match.over or match.to_act[0] in self.forfeits:
            return True
        return self._is_trial and any(map(self._has_had_its_trial, self._sitters))

    def _has_had_its_trial(self, seat: Seat) -> bool:
        enough = _OWN_BOTS_TRIAL_SECONDS if self._sitters[seat].entrant.is_ours else _TRIAL_SECONDS
        return seat in self.forfeits or self._thinking[seat] > enough

    def _act(self, seat: Seat, action: str) -> None:
        if self._match.game.real_time:
            self._room.tick(action)
        else:
            self._room.play(action, seat)
        self._steps += self._match.game.rules.unfold(action)[1]
        self._last_steps[seat] = self._steps

    def _forfeit(self, seat: Seat, fault: Fault, view: Mapping[str, Any] | None) -> None:
        """The others play on, if the rules let one seat leave. Otherwise the game stops here."""
        cause = {language: Translator(language)(fault.message) for language in LANGUAGES}
        self.forfeits[seat] = Forfeit(fault.kind, cause, self._sitters[seat].last_lines, view)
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
