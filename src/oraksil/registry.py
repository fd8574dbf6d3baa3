"""The list of games. It is the only shared code that names them, and it loads them lazily."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from oraksil.core.game import Game

GAMES = {
    "baseball": "oraksil.games.baseball",
    "bridge": "oraksil.games.bridge",
    "invaders": "oraksil.games.invaders",
    "chess": "oraksil.games.chess",
}


COMMANDS = {
    "map": "oraksil.games.bridge.commands:MAP",
    "uci": "oraksil.games.chess.commands:UCI",
}
"""Those that a game adds to the command line."""


def load(name: str) -> Game:
    """The description of a game.

    >>> load("chess").name
    'chess'
    """
    game: Game = import_module(GAMES[name]).GAME
    return game


def has_part(name: str, part: str) -> bool:
    """Whether a game's folder has an optional module, such as `window` or `bot`."""
    return find_spec(f"{GAMES[name]}.{part}") is not None


def load_part(name: str, part: str) -> ModuleType:
    return import_module(f"{GAMES[name]}.{part}")
