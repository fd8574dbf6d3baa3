"""The list of games. Shared code reaches them only through here, and loads them lazily."""

import copyreg
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, cast

from oraksil import plugins
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.puzzle import PuzzlesPart

if TYPE_CHECKING:
    from oraksil.core.bot import BotPart, ReviewPart
    from oraksil.core.challenge import ChallengePart
    from oraksil.core.coach import CoachPart
    from oraksil.core.contents import FileReader
    from oraksil.core.forms import PartyPart


GAMES = {
    "baseball": "oraksil.games.baseball",
    "bridge": "oraksil.games.bridge",
    "invaders": "oraksil.games.invaders",
    "chess": "oraksil.games.chess",
}
"""Each game's package. Those of plug-ins are added when they are first looked for."""

COMMANDS = {
    "map": "oraksil.games.bridge.commands:run_map",
    "uci": "oraksil.games.chess.commands:run_uci",
}
"""Those that a game adds to the command line."""

RESERVED = (
    *("records", "saves", "resume", "replay", "review", "import", "export", "delete"),
    *("serve", "join", "daily", "challenge", "players", "puzzles", "arena", "backup", "party"),
    *(
        "cli",
        "common",
        "files",
        "window",
        "server",
        "remote",
        "web",
        "lessons",
        "practice",
        "league",
        "pocket",
    ),
)
"""The shared commands and text files, whose names no plug-in may take."""

_problems: list[Message] = []


class NotInstalled(Refusal, KeyError):
    """There is no such game here, though a stored match may name it."""


@cache
def _add_plugins() -> None:
    for name, entry in plugins.entry_points():
        try:
            GAMES[name] = plugins.checked(name, entry, taken=[*GAMES, *COMMANDS, *RESERVED])
        except Refusal as broken:
            _problems.append(broken.message)


def names() -> list[str]:
    """Of every game that can be played: ours, and then those of sound plug-ins."""
    _add_plugins()
    return list(GAMES)


def problems() -> Iterator[Message]:
    """The plug-ins that were skipped, and why. Each is told once."""
    _add_plugins()
    while _problems:
        yield _problems.pop(0)


def load(name: str) -> Game:
    """The description of a game.

    >>> load("chess").name
    'chess'
    """
    game: Game = import_module(_package(name)).GAME
    return game


def _reduce(game: Game) -> tuple[Any, tuple[Any, ...]]:
    """A Game holds lambdas, which cannot be pickled, so a listed one is looked up again by name."""
    is_listed = game.name in names() and load(game.name) is game
    return (load, (game.name,)) if is_listed else (Game, tuple(game))


copyreg.pickle(Game, _reduce)


def has_part(name: str, part: str) -> bool:
    """Whether a game's folder has an optional module, such as `window` or `bot`."""
    return (name in GAMES or name in names()) and find_spec(f"{GAMES[name]}.{part}") is not None


def load_part(name: str, part: str) -> ModuleType:
    """Untyped. Each layer has a typed way to the parts that it needs, such as `bot_part`."""
    module = f"{_package(name)}.{part}"
    if module.startswith("oraksil."):
        return import_module(module)
    with plugins.blamed(name):
        return import_module(module)


def having(part: str, games: Iterable[str]) -> Iterator[str]:
    """Those of some games that have a part, less the plug-ins in which it is broken."""
    for name in games:
        try:
            if has_part(name, part) and load_part(name, part):
                yield name
        except Refusal as broken:
            _problems.append(broken.message)


def bot_part(name: str) -> "BotPart[Any]":
    return cast("BotPart[Any]", load_part(name, "bot"))


def review_part(name: str) -> "ReviewPart[Any]":
    return cast("ReviewPart[Any]", load_part(name, "review"))


def puzzles_part(name: str) -> PuzzlesPart:
    return cast(PuzzlesPart, load_part(name, "puzzles"))


def coach_part(name: str) -> "CoachPart[Any]":
    return cast("CoachPart[Any]", load_part(name, "coach"))


def challenge_part(name: str) -> "ChallengePart[Any]":
    return cast("ChallengePart[Any]", load_part(name, "challenge"))


def party_part(name: str) -> "PartyPart":
    return cast("PartyPart", load_part(name, "party"))


def with_part(part: str) -> list[str]:
    """This imports none of the games, so that Home opens at once."""
    specs = {name: find_spec(GAMES[name]) for name in names()}
    return [
        name
        for name, spec in specs.items()
        if spec and PathFinder.find_spec(part, spec.submodule_search_locations or [])
    ]


def files_part(name: str) -> "FileReader":
    return cast("FileReader", load_part(name, "files"))


def _package(name: str) -> str:
    if name not in GAMES and name not in names():
        raise NotInstalled("game", "common.not-installed", game=name)
    return GAMES[name]
