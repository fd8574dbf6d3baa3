"""Invaders for a learner. A step holds its keys for some ticks, and no step is spent waiting."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import TICKS_PER_SECOND, Game
from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options
from oraksil.core.rules import Seat
from oraksil.envs.episode import Episode, Sight
from oraksil.games.invaders.learning.features import Features, features_of
from oraksil.games.invaders.learning.pixels import picture_of
from oraksil.games.invaders.rules.actions import ONE_TICK_ACTIONS, Action, parse
from oraksil.games.invaders.rules.simulation import Simulation
from oraksil.games.invaders.rules.view import view_of

MOST_TICKS = 30 * 60 * TICKS_PER_SECOND
_HELD = [parse(action).keys for action in ONE_TICK_ACTIONS]
_ALL_LEGAL = np.ones(len(_HELD), np.int8)


class GameEpisode(Episode[Simulation]):
    own_options = (
        Option("frame_skip", 4, tuple(range(1, 31))),
        Option("observation", "features", ("features", "pixels")),
    )
    action_count = len(_HELD)

    def __init__(self, game: Game, options: Options, seed: int) -> None:
        super().__init__(game, options, seed)
        if len(self.seats) > 1:
            raise Refusal("option", "arena.refused.not-for-learning", name="players=2")
        self.ticks_a_step = int(str(options["frame_skip"]))
        self._features = Features(self.state) if options["observation"] == "features" else None
        self._runs = [(0, 0)]
        """Each change of keys: the action's number, and the tick from which it was held."""
        self._skip_waiting()

    def observe(self, seat: Seat) -> NDArray[Any]:
        return self._features.read() if self._features else self.picture()

    @classmethod
    def sight_of(cls, view: Any, own_options: Options) -> Sight | str:
        if view["phase"] != "play":
            return f"wait*{max(1, view['ticks_left'])}"
        is_picture = own_options["observation"] == "pixels"
        ticks = own_options["frame_skip"]
        actions = {number: f"{keys}*{ticks}" for number, keys in enumerate(ONE_TICK_ACTIONS)}
        return Sight(picture_of(view) if is_picture else features_of(view), actions, len(actions))

    def picture(self) -> NDArray[np.uint8]:
        return picture_of(view_of(self.state))

    def legal(self) -> Collection[int]:
        return range(self.action_count)

    def mask(self, seat: Seat) -> NDArray[np.int8]:
        return _ALL_LEGAL.copy()

    def spell(self, number: int) -> str:
        return ONE_TICK_ACTIONS[number]

    def play(self, number: int) -> None:
        game, held = self.state, _HELD[number]
        if number != self._runs[-1][0]:
            self._runs.append((number, game.ticks))
        for _ in range(self.ticks_a_step):
            game.tick(held)
        if game.phase != "play":
            self._skip_waiting()

    def earned(self, seat: Seat) -> float:
        return self.state.ships[0].score

    @property
    def is_over(self) -> bool:
        return self.state.over

    @property
    def is_too_long(self) -> bool:
        return self.state.ticks >= MOST_TICKS

    @property
    def actions(self) -> Sequence[str]:
        ends = [*(start for _, start in self._runs[1:]), self.state.ticks]
        runs = zip(self._runs, ends, strict=True)
        return [str(Action(_HELD[number], end - start)) for (number, start), end in runs]

    def _skip_waiting(self) -> None:
        """Keys do nothing during a level's ending and the next one's countdown."""
        game = self.state
        while game.phase != "play" and not game.over:
            game.tick(())
        game.take_events()
