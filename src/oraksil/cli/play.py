"""The commands that start play, and the choice of a front end."""

from argparse import Namespace
from functools import partial

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags, typed_options
from oraksil.arcade.live import LiveMatch
from oraksil.console.io import Console
from oraksil.console.launcher import Launcher
from oraksil.console.turns import TurnLoop
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal

FRONT_ENDS = ("json", "window")


def play(arcade: Arcade, live: LiveMatch, front_end: str = "") -> None:
    """Run a match in the named front end, or in the one that suits its game."""
    if front_end == "json":
        from oraksil.pipe import Pipe

        Pipe(arcade, live).run()
    elif front_end == "window" or live.game.real_time:
        require_window(live.game)
        from oraksil.window.start import open_match

        open_match(arcade, live)
    else:
        TurnLoop(arcade, Console(arcade.text), live).run()


def chosen_front_end(parsed: Namespace) -> str:
    chosen = [name for name in FRONT_ENDS if getattr(parsed, name, False)]
    # The pipe opens no window, whatever else is asked for.
    return chosen[0] if chosen else ""


def require_window(game: Game) -> None:
    if not registry.has_part(game.name, "window"):
        raise Refusal("option", "cli.no-window", game=Message(f"{game.name}.title"))


def game_command(game: Game) -> Command:
    def declare(flags: Flags) -> None:
        flags.add_options_of(game)
        flags.add_switch("window")
        flags.add_switch("json")
        flags.add_switch("no-save")

    def run(arcade: Arcade, parsed: Namespace) -> None:
        arcade.saving = not parsed.no_save
        play(arcade, arcade.begin(game, typed_options(game, parsed)), chosen_front_end(parsed))

    return Command(declare, run)


def _open_arcade(arcade: Arcade) -> None:
    from oraksil.window.start import open_arcade

    open_arcade(arcade)


def _declare_launcher(flags: Flags) -> None:
    flags.add_switch("window")
    flags.add_switch("no-save")


def _run_launcher(arcade: Arcade, parsed: Namespace) -> None:
    arcade.saving = not parsed.no_save
    if parsed.window:
        _open_arcade(arcade)
    else:
        console = Console(arcade.text)
        Launcher(arcade, console, partial(play, arcade), partial(_open_arcade, arcade)).run()


LAUNCHER = Command(_declare_launcher, _run_launcher)
