"""The games as environments for reinforcement learning. They need the extra `rl`.

An option is one of the game's flags, as in `make("chess", rules="standard", skill=1)`.
Importing this module also registers them with Gymnasium, as `oraksil/chess-v0` and so on.
"""

from collections.abc import Callable, Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, SupportsInt

from oraksil import registry

if TYPE_CHECKING:
    import gymnasium

    from oraksil.envs.many_seats import TableEnv


def make(game: str, **options: Any) -> "gymnasium.Env[Any, Any]":
    """A Gymnasium environment for one seat. Our bots take any others, or `opponent` does."""
    _require("gymnasium")
    import gymnasium

    from oraksil.envs.loading import episode_type

    episode_type(game)  # It names the games that there are, which Gymnasium's own error would not.
    _register()  # A plug-in may have been found since.
    return gymnasium.make(f"oraksil/{game}-v0", **options)


def aec(game: str, **options: Any) -> "TableEnv":
    """A PettingZoo environment, with an agent in every seat."""
    _require("pettingzoo")
    from oraksil.envs.many_seats import TableEnv

    return TableEnv(game, **options)


def as_bot(
    game: str, policy: Callable[[Any, Any], SupportsInt], **options: Any
) -> Callable[[Mapping[str, Any]], str]:
    """Turns `policy(observation, mask)` into a bot's `choose(view)`.

    Give it the options that `make` got. Only an environment's own, such as `frame_skip`, matter.
    """
    import numpy as np

    from oraksil.envs.loading import episode_type, own_options, typed_options

    for name in ("seat", "render_mode", "opponent", "trust"):
        options.pop(name, None)
    kind = episode_type(game)
    own = own_options(kind, typed_options(game, options))

    def choose(view: Mapping[str, Any]) -> str:
        if isinstance(sight := kind.sight_of(view, own), str):
            return sight
        mask = np.zeros(sight.action_count, np.int8)
        mask[list(sight.actions)] = 1
        if (number := int(policy(sight.observation, mask))) not in sight.actions:
            raise ValueError(f"The policy chose action {number}, which its mask rules out.")
        return sight.actions[number]

    return choose


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise ImportError(f'{library} is missing. In Oraksil\'s folder: pip install ".[rl]"')


def _register() -> None:
    import gymnasium

    for game in registry.with_part("learning"):
        if (name := f"oraksil/{game}-v0") not in gymnasium.registry:
            # Either of Gymnasium's usual wrappers would hide `save` and `action_masks`.
            gymnasium.register(
                name,
                "oraksil.envs.one_seat:create",
                order_enforce=False,
                disable_env_checker=True,
                kwargs={"game": game},
            )


if find_spec("gymnasium"):
    _register()
