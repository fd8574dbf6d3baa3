"""The Gymnasium environment: one learner, and our bots in any other seats."""

from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium.wrappers import HumanRendering
from numpy.typing import NDArray

from oraksil import registry
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.opponents import OPPONENT
from oraksil.core.options import Option
from oraksil.core.rules import Seat
from oraksil.envs.course import (
    ILLEGAL_REWARD,
    Course,
    CourseEnv,
    checked_render_mode,
)
from oraksil.envs.loading import as_value_errors
from oraksil.envs.opponents import Entered, Opponents, OurBots

Info = dict[str, Any]


class SeatEnv(CourseEnv, gymnasium.Env[NDArray[Any], Any]):
    """`info["action_mask"]` marks the legal actions. The seed of a reset is that of its match."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        seat: Seat | None = None,
        render_mode: str | None = None,
        opponent: str | PathLike[str] | None = None,
        trust: bool = False,
        **options: Any,
    ) -> None:
        if registry.load(game).ladder.named(str(opponent).lower()):
            options[OPPONENT], opponent = opponent, None
        self._course = Course(game, options)
        self._episode = episode = self._course.episode
        computers = episode.game.rules.computer_seats(episode.state)
        usual = next((each for each in episode.seats if each not in computers), episode.seats[0])
        with as_value_errors():
            self.seat = str(Option("seat", None, episode.seats).parse(str(seat or usual)))
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.observation_space = self._course.observation_space()
        self.action_space = self._course.action_space()
        self._opponents: Opponents = (
            OurBots() if opponent is None else Entered(opponent, episode, trust=trust)
        )
        self._earned = 0.0
        self._needs_reset = True

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[NDArray[Any], Info]:
        super().reset(seed=seed)
        match_seed = int(self.np_random.integers(2**52)) if seed is None else seed
        self._episode = episode = self._course.begin(match_seed)
        self._earned, self._needs_reset = 0.0, False
        self._opponents.begin(episode, [seat for seat in episode.seats if seat != self.seat])
        news = self._let_opponents_play()
        if self.render_mode == "human":
            self.render()
        return episode.observe(self.seat), {"action_mask": episode.mask(self.seat), **news}

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, Info]:
        if self._needs_reset:
            raise gymnasium.error.ResetNeeded("No episode is being played. Call reset().")
        episode, seat, number = self._episode, self.seat, int(action)
        news: Info = {}
        if not episode.is_over:  # From a chosen position, a bot's first move may have ended it.
            if not self._course.is_legal(number):
                self._needs_reset = True
                info = {"action_mask": episode.mask(seat), "illegal": True}
                return episode.observe(seat), ILLEGAL_REWARD, True, False, info
            episode.play(number)
            if len(episode.seats) > 1:
                news = self._let_opponents_play()
        before, self._earned = self._earned, float(episode.earned(seat))
        terminated = episode.is_over
        truncated = not terminated and episode.is_too_long
        self._needs_reset = terminated or truncated
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": episode.mask(seat), **news}
        return episode.observe(seat), self._earned - before, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self._episode.mask(self.seat).astype(bool)

    def close(self) -> None:
        self._opponents.close()

    def _let_opponents_play(self) -> Info:
        episode, news = self._episode, {}
        while not (episode.is_over or episode.is_too_long) and episode.to_act != self.seat:
            if cause := self._opponents.play(episode):
                news["forfeit"] = cause
        return news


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
