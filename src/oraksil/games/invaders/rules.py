"""The simulation, behind the contract that every game keeps."""

from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Result, Rules, Step
from oraksil.games.invaders.actions import MOST_TICKS, Action, parse
from oraksil.games.invaders.simulation import Simulation
from oraksil.games.invaders.view import View, view_of

DEFAULT_NAME = "AAA"


class InvadersRules(Rules[Simulation, View]):
    def start(self, options: Options, seed: int) -> Simulation:
        return Simulation(seed, options["level"])

    def apply(self, state: Simulation, action: str) -> Step[Simulation]:
        held, ticks = parse(action)
        if len(held) != len(state.ships):
            raise Refusal("players", "invaders.refused.players")
        played = 0
        while played < ticks and not state.over:
            state.tick(held)
            played += 1
        return Step(state, str(Action(held, played)), state.take_events())

    def view(self, state: Simulation) -> View:
        return view_of(state)

    def is_over(self, state: Simulation) -> bool:
        return state.over

    def result(self, state: Simulation) -> Result | None:
        if state.score == 0:
            return None
        return Result(state.score, state.lives > 0, "classic", {"level": state.level}, DEFAULT_NAME)

    def unfold(self, action: str) -> tuple[str, int]:
        held, ticks = parse(action)
        return str(Action(held)), ticks

    def merge(self, earlier: str, later: str) -> str | None:
        """Join two runs of the same keys.

        >>> InvadersRules().merge("left*29", "left")
        'left*30'
        """
        first, second = parse(earlier), parse(later)
        ticks = first.ticks + second.ticks
        if first.keys != second.keys or ticks > MOST_TICKS:
            return None
        return str(Action(first.keys, ticks))
