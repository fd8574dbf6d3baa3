"""The shape of a command: its flags, and the function that runs it."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flag

Run = Callable[[Arcade, Namespace], None]


class Command(NamedTuple):
    run: Run
    flags: Sequence[Flag | str] = ()
    takes_a_game: bool = False
    """Whether the options of a game that it names are its own too."""


def command(*flags: Flag | str, takes_a_game: bool = False) -> Callable[[Run], Command]:
    """A decorator. A flag that is only a name, such as `"--json"`, is a switch."""
    return lambda run: Command(run, flags, takes_a_game)
