"""The commands that start play, and the choice of a front end."""

from argparse import Namespace
from functools import partial

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flags, typed_options
from oraksil.arcade.live import LiveMatch
from oraksil.cli.command import Command
from oraksil.console.io import Console
from oraksil.console.launcher import Launcher
from oraksil.console.turns import TurnLoop
from oraksil.core.game import Game


def play(arcade: Arcade, live: LiveMatch, front_end: str = "") -> None:
    """Run a match in the named front end, or in the one that suits its game."""
    if front_end == "json":
        from oraksil.pipe import Pipe

        Pipe(arcade, live).run()
    elif live.game.real_time:
        from oraksil.window.start import open_match

        open_match(arcade, live)
    else:
        TurnLoop(arcade, Console(arcade.text), live).run()


def chosen_front_end(parsed: Namespace) -> str:
    return "json" if parsed.json else ""


def game_command(game: Game) -> Command:
    def declare(flags: Flags) -> None:
        flags.add_options_of(game)
        flags.add_switch("json")
        flags.add_switch("no-save")

    def run(arcade: Arcade, parsed: Namespace) -> None:
        arcade.saving = not parsed.no_save
        play(arcade, arcade.begin(game, typed_options(game, parsed)), chosen_front_end(parsed))

    return Command(declare, run)


def _declare_launcher(flags: Flags) -> None:
    flags.add_switch("no-save")


def _run_launcher(arcade: Arcade, parsed: Namespace) -> None:
    arcade.saving = not parsed.no_save
    Launcher(arcade, Console(arcade.text), partial(play, arcade)).run()


LAUNCHER = Command(_declare_launcher, _run_launcher)
