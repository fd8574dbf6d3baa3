"""`oraksil uci`."""

from argparse import Namespace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.games.chess.commands.uci import Uci


def _run(arcade: Arcade, _parsed: Namespace) -> None:
    Uci(arcade.text).run()


UCI = Command(lambda flags: None, _run)
