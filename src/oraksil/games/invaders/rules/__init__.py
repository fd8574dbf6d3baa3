"""The simulation, behind the contract that every game keeps."""

from collections.abc import Collection, Sequence

from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Payoffs, Result, Rules, Seat, Step, numbered_seats
from oraksil.games.invaders.rules.actions import (
    MOST_TICKS,
    ONE_TICK_ACTIONS,
    TIME_UP,
    Action,
    Keys,
    parse,
)
from oraksil.games.invaders.rules.options import HEAT, SPRINT, Category, typed
from oraksil.games.invaders.rules.plus.heat import Heat
from oraksil.games.invaders.rules.plus.simulation import PlusSimulation, Sprint
from oraksil.games.invaders.rules.simulation import Simulation
from oraksil.games.invaders.rules.view import View, view_of

DEFAULT_NAME = "AAA"
MODES = {kind.mode: kind for kind in (Simulation, PlusSimulation)}


class InvadersRules(Rules[Simulation, View]):
    keys = ("left", "right", "fire")

    def start(self, options: Options, seed: int) -> Simulation:
        chosen = typed(options)
        if seconds := chosen.get("seconds"):
            return Heat(seed, chosen["level"], chosen["players"], seconds)
        kind = Sprint if chosen.get("daily") else MODES[chosen["mode"]]
        return kind(seed, chosen["level"], chosen["players"])

    def apply(self, state: Simulation, action: str) -> Step[Simulation]:
        if action == TIME_UP and isinstance(state, Heat):
            state.end()
            return Step(state, action, state.take_events())
        held, ticks = parse(action)
        if len(held) > len(state.ships):
            raise Refusal("players", "invaders.refused.players", players=len(state.ships))
        held += (Keys(),) * (len(state.ships) - len(held))
        played = 0
        while played < ticks and not state.over:
            state.tick(held)
            played += 1
        return Step(state, str(Action(held, played)), state.take_events())

    def apply_as(self, state: Simulation, seat: Seat, action: str) -> Step[Simulation]:
        """One seat's keys. Time passes for all, so any other ship waits meanwhile."""
        held, ticks = parse(action)
        if len(held) > 1:
            raise Refusal("forbidden", "common.only-your-seat")
        team = tuple(held[0] if each == seat else Keys() for each in self.seats(state))
        return self.apply(state, str(Action(team, ticks)))

    def holding(self, held: Sequence[Collection[str]]) -> str:
        """
        >>> InvadersRules().holding([{"left", "fire"}, {"left", "right"}])
        'left+fire,wait'
        """
        team = (Keys(("right" in keys) - ("left" in keys), "fire" in keys) for keys in held)
        return str(Action(tuple(team)))

    def idle_ticks(self, state: Simulation) -> int:
        return state.phase_ends - state.clock if state.phase == "countdown" else 0

    def seats(self, state: Simulation) -> tuple[Seat, ...]:
        return numbered_seats(len(state.ships))

    def to_act(self, state: Simulation) -> tuple[Seat, ...]:
        return self.seats(state)

    def legal_actions(self, state: Simulation, seat: Seat) -> list[str]:
        return list(ONE_TICK_ACTIONS)

    def payoffs(self, state: Simulation) -> Payoffs:
        """A team shares its score."""
        return dict.fromkeys(self.seats(state), state.score)

    def view(self, state: Simulation) -> View:
        return view_of(state)

    def is_over(self, state: Simulation) -> bool:
        return state.over

    def result(self, state: Simulation) -> Result | None:
        is_heat = isinstance(state, Heat)
        if state.score == 0 and not is_heat:
            return None
        players = len(state.ships)
        details = {"level": state.level, "mode": state.mode, "players": players}
        if is_heat:  # Heats differ in length, and are compared only within their party.
            details["unranked"] = True
        mode = HEAT if is_heat else SPRINT if isinstance(state, Sprint) else state.mode
        return Result(state.score, state.is_won, Category(mode, players).key, details, DEFAULT_NAME)

    def unfold(self, action: str) -> tuple[str, int]:
        if action == TIME_UP:
            return action, 1
        held, ticks = parse(action)
        return str(Action(held)), ticks

    def merge(self, earlier: str, later: str) -> str | None:
        """Join two runs of the same keys.

        >>> InvadersRules().merge("left*29", "left")
        'left*30'
        """
        if TIME_UP in (earlier, later):
            return None
        first, second = parse(earlier), parse(later)
        ticks = first.ticks + second.ticks
        if first.keys != second.keys or ticks > MOST_TICKS:
            return None
        return str(Action(first.keys, ticks))
