"""Games that other packages add, through the entry-point group `oraksil.games`."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path

import rtoml

from oraksil.core.game import Game
from oraksil.core.message import Refusal

GROUP = "oraksil.games"
_WORDS = ("title", "summary", "intro", "rules", "help", "score")
"""The texts that shared screens ask of every game."""


def entry_points() -> list[tuple[str, str]]:
    """Each plug-in's name and package."""
    if not _is_any_declared():
        return []
    from importlib import metadata

    found = metadata.entry_points(group=GROUP)
    return sorted((entry.name, entry.value.partition(":")[0].strip()) for entry in found)


def _is_any_declared() -> bool:
    """Importing `importlib.metadata` would slow every start. This look is far quicker."""
    for folder in sys.path:
        with suppress(OSError):
            for name in os.listdir(folder or "."):  # noqa: PTH208
                if name.endswith("-info") and _declares(f"{folder or '.'}/{name}/entry_points.txt"):
                    return True
    return False


def _declares(path: str) -> bool:
    """Without `pathlib`, which would take longer than the reading does."""
    with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return GROUP.encode() in file.read()
    return False


@contextmanager
def blamed(name: str) -> Iterator[None]:
    """While a plug-in loads, whatever goes wrong becomes a Refusal that names it."""
    try:
        with redirect_stdout(sys.stderr):  # Standard output may be a JSON pipe.
            yield
    except (Exception, SystemExit) as error:
        cause = error.message if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
        raise Refusal("plug-in", "common.plug-in.broken", name=name, cause=cause) from error


def checked(name: str, package: str, taken: Collection[str]) -> str:
    """The package, once it has shown that it holds a game which can be listed and started."""
    with blamed(name):
        if name in taken or not re.fullmatch("[a-z][a-z0-9_-]*", name):
            raise Refusal("plug-in", "common.plug-in.name")
        module = import_module(package)
        game = module.GAME
        if not (isinstance(game, Game) and game.name == name):
            raise Refusal("plug-in", "common.plug-in.no-game", name=name)
        words = rtoml.loads(Path(module.__path__[0], "text.toml").read_text("utf-8-sig"))
        needed = [key for key in _WORDS if key != "help" or not game.real_time]
        missing = [key for key in needed if key not in words] + [
            f"option.{option.name}"
            for option in game.options
            if option.is_flag and option.name not in words.get("option", ())
        ]
        if missing:
            raise Refusal("plug-in", "common.plug-in.no-words", keys=missing)
        game.rules.start(game.configure({}), 0)
    return package
