"""The PettingZoo environment: an agent in every seat, and they act in turn."""

from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from oraksil.envs.course import ILLEGAL_REWARD, Course, CourseEnv, checked_render_mode
from oraksil.envs.loading import episode_type

Observation = dict[str, NDArray[Any]]


class TableEnv(CourseEnv, AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """The agents are `player_0`, `player_1` and so on, in the order of the game's seats."""

    def __init__(self, game: str, *, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        self._course = course = Course(game, {**episode_type(game).for_agents, **options})
        if len(course.episode.seats) < 2:
            raise ValueError(f"This game of {game} has one seat. Use make() for it.")
        self.metadata = {
            "name": f"oraksil_{game}_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self._seats = {f"player_{place}": seat for place, seat in enumerate(course.episode.seats)}
        self._agents = {seat: agent for agent, seat in self._seats.items()}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: course.action_space() for agent in self._seats}
        self.observation_spaces = {
            agent: Dict(
                observation=course.observation_space(),
                action_mask=Box(0, 1, (course.episode.action_count,), np.int8),
            )
            for agent in self._seats
        }
        self._seeds = Random()

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        episode = self._course.begin(self._seeds.getrandbits(52) if seed is None else int(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self._agents[episode.to_act]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, episode.is_over)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        episode, seat = self._course.episode, self._seats[agent]
        return {"observation": episode.observe(seat), "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        agent, episode = self.agent_selection, self._course.episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not self._course.is_legal(int(action)):
            self.infos[agent]["illegal"] = True
            self._end(self.rewards | {agent: ILLEGAL_REWARD})
            return
        episode.play(int(action))
        if episode.is_over:
            self._end({each: float(episode.earned(seat)) for each, seat in self._seats.items()})
        else:
            self.agent_selection = self._agents[episode.to_act]
            if episode.is_too_long:
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def close(self) -> None:
        """It holds nothing open."""

    def _end(self, rewards: dict[str, float]) -> None:
        """A game for several has no rewards but these."""
        self.rewards = rewards
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
