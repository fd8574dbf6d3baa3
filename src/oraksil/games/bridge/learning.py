"""Bridge for a learner. A path is numbered by its steps along the track, so alike on any map."""

from collections.abc import Collection
from itertools import pairwise, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.envs.episode import Episode, Sight
from oraksil.games.bridge.rules import Player, State, mapfile
from oraksil.games.bridge.rules.options import is_race
from oraksil.games.bridge.rules.track import TOOL_POINTS, Track, Walk
from oraksil.games.bridge.rules.view import View

MOST_STEPS = 6
PLAYS = (
    "stay",
    "roll",
    *("".join(way) for steps in range(MOST_STEPS) for way in product("FBX", repeat=steps + 1)),
)
"""By number. A step is forward, back, or across a bridge."""
_NUMBERS = {play: number for number, play in enumerate(PLAYS)}
_HIGH_SCORE = 30


class GameEpisode(Episode[State]):
    action_count = len(PLAYS)

    def __init__(self, game: Game, options: Options, seed: int) -> None:
        if is_race(options):
            raise Refusal("option", "bridge.race.refused.learning")
        super().__init__(game, options, seed)
        self._actions_now = _numbered_actions(self.state)

    def observe(self, seat: Seat) -> NDArray[np.float32]:
        return _observation(self.state, int(seat))

    @classmethod
    def sight_of(cls, view: Any, own_options: Options) -> Sight:
        if "race" in view:
            raise ValueError("A learner plays Bridge in turns, and not in the mode race.")
        state = _as_state(view)
        return Sight(_observation(state, int(view["seat"])), _numbered_actions(state), len(PLAYS))

    def legal(self) -> Collection[int]:
        return self._actions_now

    def spell(self, number: int) -> str:
        return self._actions_now[number]

    def act(self, action: str) -> None:
        super().act(action)
        self._actions_now = _numbered_actions(self.state)

    def earned(self, seat: Seat) -> float:
        """1 for winning alone, 0 for sharing the win, and -1 for any other place."""
        if not self.is_over:
            return 0
        scores = self.state.standings
        own = scores.pop(self.seats.index(seat))
        return float(np.sign(own - max(scores)))


def _as_state(view: View) -> State:
    """All that an observation needs is in a view. The seed is not, and is not needed."""
    players = tuple(
        Player(
            each["cell"],
            each["bridge_cards"],
            collected=each["collected"],
            place=each["place"],
            tool_counts=tuple(each["tools"][tool.value] for tool in TOOL_POINTS),
        )
        for each in view["players"]
    )
    track = mapfile.parse(view["track"])
    state = State(0, {}, view["map"], view["track"], track, view["tools_rule"], players)
    return state._replace(seat=view["turn"] or 1, steps=view["steps"])


def _observation(state: State, seat: int) -> NDArray[np.float32]:
    """The steps to take and whether only forward; each player, from this seat on; and each
    cell from six behind to six ahead."""
    players = state.players[seat - 1 :] + state.players[: seat - 1]
    seen = [(state.steps or 0) / MOST_STEPS, state.finishers > 0]
    for player in players:
        progress, cards = player.cell / state.track.end, player.bridge_cards / MOST_STEPS
        seen += progress, cards, state.score_of(player) / _HIGH_SCORE, player.place is not None
    for offset in range(-MOST_STEPS, MOST_STEPS + 1):
        seen += _cell(state, players[0], players[0].cell + offset)
    return np.array(seen, np.float32).clip(-1, 1)


def _cell(state: State, player: Player, index: int) -> tuple[float, float, float]:
    """Whether it is on the track, what its tool is worth, and how much its bridge saves."""
    track = state.track
    if not 0 <= index <= track.end:
        return 0, 0, 0
    is_spent = state.tools_rule == "once" and index in player.collected
    points = 0 if is_spent else TOOL_POINTS.get(track.cells[index].kind, 0)
    saved = track.bridges.get(index, index) - index
    return 1, points / max(TOOL_POINTS.values()), saved / track.end


def _numbered_actions(state: State) -> dict[int, str]:
    if state.steps is None:
        return dict(enumerate(PLAYS[:2]))
    walks = state.track.walks(state.player.cell, state.steps, forward_only=state.finishers > 0)
    return {_NUMBERS[_steps_of(state.track, walk)]: walk.path for walk in walks}


def _steps_of(track: Track, walk: Walk) -> str:
    return "".join(
        "X" if track.crosses(here, there) else "F" if there > here else "B"
        for here, there in pairwise(walk.cells)
    )
