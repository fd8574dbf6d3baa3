"""The commands that start play."""

from argparse import Namespace
from functools import partial

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command, command
from oraksil.arcade.flags import Flag, typed_options
from oraksil.arcade.players import people
from oraksil.cli.front_ends import (
    chosen_front_end,
    expects_browser,
    expects_display,
    open_arcade,
    own_bot,
    play,
    use_own_bot,
    watch,
)
from oraksil.console.io import Console
from oraksil.core.game import Game
from oraksil.core.match import Match
from oraksil.core.message import Refusal


def game_command(game: Game) -> Command:
    flags: list[Flag | str] = [
        "--window",
        *["--terminal"] * registry.has_part(game.name, "terminal"),
    ]
    flags += ["--json", "--no-save"]
    taken = {option.name for option in game.options}
    if "name" not in taken:
        flags.append(Flag("--name", "NAME", "cli.flag.names", dest="names", action="append"))
    if not game.real_time:
        flags += [Flag("--at", "URL"), "--slow"]
        flags += [] if "bot" in taken else [Flag("--bot", "ENTRANT", dest="own_bot"), "--trust"]

    def run(arcade: Arcade, parsed: Namespace) -> None:
        arcade.saving = not parsed.no_save
        typed, front_end = typed_options(game, parsed), chosen_front_end(parsed)
        names = getattr(parsed, "names", None) or []
        bot = own_bot(arcade, getattr(parsed, "own_bot", None), parsed)
        if game.real_time or parsed.at is None:
            if not game.real_time and parsed.slow:
                raise Refusal("option", "cli.needs-at")
            match = Match.begin(game, typed)
            use_own_bot(arcade, bot)
            if len(names) > (count := len(people.persons_seats(match))):
                raise Refusal("option", "players.too-many", count=count)
            if names and arcade.saving:
                arcade.name_company(names)
            play(arcade, arcade.host(match, typed), front_end)
            return
        if front_end == "window":
            raise Refusal("option", "cli.either", flags=["--window", "--at"])
        from oraksil.remote.start import Visit

        visit = Visit(arcade, names[0] if names else None, as_json=parsed.json, bot=bot)
        visit.open_room(parsed.at, game, typed, is_slow=parsed.slow)

    return Command(run, flags)


@command("--window", "--web", "--no-save")
def run_launcher(arcade: Arcade, parsed: Namespace) -> None:
    arcade.saving = not parsed.no_save
    if parsed.web:
        from oraksil.cli.online import open_in_browser

        if parsed.window or parsed.no_save:
            other = "--window" if parsed.window else "--no-save"
            raise Refusal("option", "cli.either", flags=["--web", other])
        open_in_browser(arcade)
    elif parsed.window:
        open_arcade(arcade)
    else:
        from oraksil.console.launcher import Launcher

        console = Console(arcade.text)
        window = partial(open_arcade, arcade) if expects_display() else None
        replay = partial(watch, arcade, front_end="")
        invite = partial(_invite, console) if arcade.saving else None
        party = partial(_host_party, console) if arcade.saving else None
        Launcher(arcade, console, partial(play, arcade), window, replay, invite, party).run()


def _invite(console: Console) -> None:
    from oraksil.console.invitation import invite

    invite(console, has_browser=expects_browser())


def _host_party(console: Console) -> None:
    from oraksil.console.invitation import host_party

    host_party(console, has_browser=expects_browser())
