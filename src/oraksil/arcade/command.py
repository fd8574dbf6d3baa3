"""The shape of a command."""

from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flags


class Command(NamedTuple):
    declare: Callable[[Flags], None]
    run: Callable[[Arcade, Namespace], None]
    takes_a_game: bool = False
    """Whether the options of a game that it names are its own too."""
