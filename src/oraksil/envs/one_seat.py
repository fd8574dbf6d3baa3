"""The Gymnasium environment: one learner, and our bots in any other seats."""

from itertools import cycle
from typing import Any

import gymnasium
import numpy as np
from gymnasium.wrappers import HumanRendering
from numpy.typing import NDArray

from oraksil import registry
from oraksil.core.bot import Bot
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.options import Option
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.envs.course import (
    ILLEGAL_REWARD,
    Course,
    CourseEnv,
    as_value_errors,
    checked_render_mode,
)

Info = dict[str, Any]


class SeatEnv(CourseEnv, gymnasium.Env[NDArray[Any], Any]):
    """`info["action_mask"]` marks the legal actions. The seed of a reset is that of its match."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, game: str, *, seat: Seat | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        self._course = Course(game, options)
        self._episode = episode = self._course.episode
        computers = episode.game.rules.computer_seats(episode.state)
        usual = next((each for each in episode.seats if each not in computers), episode.seats[0])
        with as_value_errors():
            self.seat = str(Option("seat", None, episode.seats).parse(str(seat or usual)))
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.observation_space = self._course.observation_space()
        self.action_space = self._course.action_space()
        self._bots: dict[Seat, Bot[Any]] = {}
        self._earned = 0.0
        self._needs_reset = True

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[NDArray[Any], Info]:
        super().reset(seed=seed)
        match_seed = int(self.np_random.integers(2**52)) if seed is None else seed
        self._episode = self._course.begin(match_seed)
        self._earned, self._needs_reset = 0.0, False
        self._seat_bots()
        self._let_bots_play()
        if self.render_mode == "human":
            self.render()
        return self._episode.observe(self.seat), {"action_mask": self._episode.mask(self.seat)}

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, Info]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("No episode is being played. Call reset().")
        episode, seat, number = self._episode, self.seat, int(action)
        if not episode.is_over:  # From a chosen position, a bot's first move may have ended it.
            if not self._course.is_legal(number):
                self._needs_reset = True
                info = {"action_mask": episode.mask(seat), "illegal": True}
                return episode.observe(seat), ILLEGAL_REWARD, True, False, info
            episode.play(number)
            if self._bots:
                self._let_bots_play()
        before, self._earned = self._earned, float(episode.earned(seat))
        terminated = episode.is_over
        truncated = not terminated and episode.is_too_long
        self._needs_reset = terminated or truncated
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": episode.mask(seat)}
        return episode.observe(seat), self._earned - before, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self._episode.mask(self.seat).astype(bool)

    def close(self) -> None:
        while self._bots:
            self._bots.popitem()[1].close()

    def _seat_bots(self) -> None:
        """New ones, so that nothing they remember can make a seed play otherwise."""
        self.close()
        episode, options = self._episode, self._episode.options
        skills = cycle(str(options.get("skills") or options.get("skill")).split(","))
        for seat in episode.seats:
            if seat != self.seat:
                own = options | {"skill": int(next(skills))}
                self._bots[seat] = registry.bot_part(episode.game.name).GameBot(own)

    def _let_bots_play(self) -> None:
        episode = self._episode
        while not (episode.is_over or episode.is_too_long) and episode.to_act != self.seat:
            view = episode.game.rules.view_for(episode.state, episode.to_act)
            rng = Rng(episode.seed, "bot", len(episode.actions))
            with as_value_errors():
                episode.act(self._bots[episode.to_act].choose(view, rng))


class RealTimeSeatEnv(SeatEnv):
    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, game: str, **options: Any) -> None:
        super().__init__(game, **options)
        # At this rate, a window or a video shows the game at its true speed.
        fps = TICKS_PER_SECOND / self._episode.ticks_a_step
        self.metadata = self.metadata | {"render_fps": int(fps) if fps.is_integer() else fps}


class InWindow(HumanRendering[NDArray[Any], Any]):
    """Gymnasium's own window, which would otherwise hide the methods that we add."""

    def __getattr__(self, name: str) -> Any:
        if name in ("seat", "save", "action_masks", "legal_actions"):
            return getattr(self.env, name)
        raise AttributeError(name)

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens a window of its own."""
        return self.__dict__ | {"window": None, "clock": None}


def create(game: str, **options: Any) -> gymnasium.Env[Any, Any]:
    """What `gymnasium.make` calls."""
    if not registry.load(game).real_time:
        return SeatEnv(game, **options)
    if options.get("render_mode") == "human":
        return InWindow(RealTimeSeatEnv(game, **options | {"render_mode": "rgb_array"}))
    return RealTimeSeatEnv(game, **options)
