"""The commands that start play."""

from argparse import Namespace
from functools import partial

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags, typed_options
from oraksil.cli.front_ends import chosen_front_end, expects_display, open_arcade, play, watch
from oraksil.console.io import Console
from oraksil.core.game import Game


def game_command(game: Game) -> Command:
    def declare(flags: Flags) -> None:
        flags.add_options_of(game)
        flags.add_switch("window")
        if registry.has_part(game.name, "terminal"):
            flags.add_switch("terminal")
        flags.add_switch("json")
        flags.add_switch("no-save")

    def run(arcade: Arcade, parsed: Namespace) -> None:
        arcade.saving = not parsed.no_save
        play(arcade, arcade.begin(game, typed_options(game, parsed)), chosen_front_end(parsed))

    return Command(declare, run)


def _declare_launcher(flags: Flags) -> None:
    flags.add_switch("window")
    flags.add_switch("no-save")


def _run_launcher(arcade: Arcade, parsed: Namespace) -> None:
    arcade.saving = not parsed.no_save
    if parsed.window:
        open_arcade(arcade)
    else:
        from oraksil.console.launcher import Launcher

        console = Console(arcade.text)
        # A script picks entries by their numbers, so for it none is left out.
        has_window = expects_display() or not console.has_person
        window = partial(open_arcade, arcade) if has_window else None
        replay = partial(watch, arcade, front_end="")
        Launcher(arcade, console, partial(play, arcade), window, replay).run()


LAUNCHER = Command(_declare_launcher, _run_launcher)
