"""Bridge's rules as the game offers them: each match is passed to the rules of its mode."""

from collections.abc import Sequence
from typing import Any

from oraksil.core.options import Options
from oraksil.core.rules import Payoffs, Result, Rules, Seat, Step
from oraksil.games.bridge.rules import BridgeRules, State
from oraksil.games.bridge.rules.options import is_race
from oraksil.games.bridge.rules.race import RaceRules, RaceState
from oraksil.games.bridge.rules.view import View

AnyState = State | RaceState
_TURNS, _RACE = BridgeRules(), RaceRules()


def _rules_of(state: AnyState) -> Rules[Any, View]:
    return _RACE if isinstance(state, RaceState) else _TURNS


class RulesByMode(Rules[AnyState, View]):
    def start(self, options: Options, seed: int) -> AnyState:
        return _RACE.start(options, seed) if is_race(options) else _TURNS.start(options, seed)

    def seats(self, state: AnyState) -> tuple[Seat, ...]:
        return _rules_of(state).seats(state)

    def computer_seats(self, state: AnyState) -> tuple[Seat, ...]:
        return _rules_of(state).computer_seats(state)

    def to_act(self, state: AnyState) -> tuple[Seat, ...]:
        return _rules_of(state).to_act(state)

    def legal_actions(self, state: AnyState, seat: Seat) -> Sequence[str] | None:
        return _rules_of(state).legal_actions(state, seat)

    def seconds_to_choose(self, state: AnyState) -> int | None:
        return _rules_of(state).seconds_to_choose(state)

    def default_action(self, state: AnyState, seat: Seat) -> str:
        return _rules_of(state).default_action(state, seat)

    def apply(self, state: AnyState, action: str) -> Step[AnyState]:
        return _rules_of(state).apply(state, action)

    def apply_as(self, state: AnyState, seat: Seat, action: str) -> Step[AnyState]:
        return _rules_of(state).apply_as(state, seat, action)

    def can_resign(self, state: AnyState) -> bool:
        return _rules_of(state).can_resign(state)

    def is_idle(self, state: AnyState, action: str) -> bool:
        return _rules_of(state).is_idle(state, action)

    def is_secret(self, action: str) -> bool:
        return _RACE.is_secret(action)

    def is_over(self, state: AnyState) -> bool:
        return _rules_of(state).is_over(state)

    def payoffs(self, state: AnyState) -> Payoffs:
        return _rules_of(state).payoffs(state)

    def result(self, state: AnyState) -> Result | None:
        return _rules_of(state).result(state)

    def view(self, state: AnyState) -> View:
        return _rules_of(state).view(state)

    def view_for(self, state: AnyState, seat: Seat | None) -> View:
        return _rules_of(state).view_for(state, seat)
