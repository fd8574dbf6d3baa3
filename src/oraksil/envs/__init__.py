"""The games as environments for reinforcement learning. They need the extra `rl`.

An option is one of the game's flags, as in `make("chess", rules="standard", skill=1)`.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import gymnasium

    from oraksil.envs.many_seats import TableEnv


def make(game: str, **options: Any) -> "gymnasium.Env[Any, Any]":
    """A Gymnasium environment for one seat. Our bots take any others."""
    _require("gymnasium")
    from oraksil.envs import one_seat

    return one_seat.make(game, options)


def aec(game: str, **options: Any) -> "TableEnv":
    """A PettingZoo environment, with an agent in every seat."""
    _require("pettingzoo")
    from oraksil.envs.many_seats import TableEnv

    return TableEnv(game, **options)


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise ImportError(f'{library} is missing. In Oraksil\'s folder: pip install ".[rl]"')
