"""What both kinds of environment share: their options, their spaces, rendering and saving."""

from collections.abc import Mapping
from contextlib import redirect_stdout
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete, Space

from oraksil import registry
from oraksil.console.io import Console
from oraksil.console.turns import screen_of
from oraksil.envs.episode import Episode
from oraksil.envs.loading import as_value_errors, episode_type, own_options, typed_options
from oraksil.storage.formats import matchfile
from oraksil.storage.formats.files import write_text
from oraksil.text.translator import Translator

ILLEGAL_REWARD = -1.0
"""For an action outside the mask, which also ends the episode."""


class Course:
    """One game with one set of options, and the episode that is now being played of it."""

    def __init__(self, game: str, options: Mapping[str, Any]) -> None:
        self._kind = episode_type(game)
        self.game = registry.load(game)
        self._typed = typed_options(game, options)
        self.begin(seed=0)

    def begin(self, seed: int) -> Episode[Any]:
        with as_value_errors():
            options = self.game.configure(self._typed, seed) | own_options(self._kind, self._typed)
            self.episode = self._kind(self.game, options, seed)
        return self.episode

    def observation_space(self) -> Box:
        seen = self.episode.observe(self.episode.seats[0])
        if seen.dtype == np.uint8:
            return Box(0, 255, seen.shape, np.uint8)
        return Box(-1, 1, seen.shape, np.float32)

    def action_space(self) -> Space[Any]:
        return Discrete(self.episode.action_count)

    def is_legal(self, number: int) -> bool:
        if number in self.episode.legal():
            return True
        if not 0 <= number < self.episode.action_count:
            raise ValueError(f"An action is from 0 to {self.episode.action_count - 1}: {number}")
        return False


class CourseEnv:
    """The methods that both kinds of environment offer alike."""

    _course: Course
    render_mode: str | None

    def legal_actions(self) -> dict[int, str]:
        """Each number that is legal for the seat to act, with what a player would type for it."""
        episode = self._course.episode
        return {} if episode.is_over else {n: episode.spell(n) for n in sorted(episode.legal())}

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return self._course.episode.picture()
        if self.render_mode == "human":
            print(self._as_text())
        return self._as_text() if self.render_mode == "ansi" else None

    def save(self, path: str | PathLike[str]) -> None:
        """Write the episode so far as a match file, which `oraksil replay` opens."""
        with as_value_errors():
            write_text(Path(path), matchfile.write(self._course.episode.log()))

    def _as_text(self) -> str:
        episode = self._course.episode
        with redirect_stdout(StringIO()) as shown:
            screen = screen_of(episode.game, Console(Translator("en")))
            screen.is_playing = False
            screen.show(episode.game.rules.view(episode.state))
        return shown.getvalue()


def checked_render_mode(mode: str | None, metadata: Mapping[str, Any]) -> str | None:
    if mode not in (None, *metadata["render_modes"]):
        raise ValueError(f"render_mode is one of {metadata['render_modes']}: {mode!r}")
    return mode
