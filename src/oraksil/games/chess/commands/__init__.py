"""`oraksil uci`."""

from argparse import Namespace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.games.chess.commands.uci import Uci


@command()
def run_uci(arcade: Arcade, _parsed: Namespace) -> None:
    Uci(arcade.text).run()
