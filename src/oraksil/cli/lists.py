"""The commands that list what is stored."""

from argparse import Namespace

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.flags import Flags
from oraksil.cli.command import Command
from oraksil.console.io import Console
from oraksil.console.records import show_overview
from oraksil.core.options import Option
from oraksil.pipe import print_json
from oraksil.storage import records


def _declare_records(flags: Flags) -> None:
    flags.add("game", "cli.flag.game", nargs="?", metavar="GAME")
    flags.add_switch("json", "cli.flag.as-json")


def _run_records(arcade: Arcade, parsed: Namespace) -> None:
    name = parsed.game and str(Option("game", None, list(registry.GAMES)).parse(parsed.game))
    database = arcade.store.database
    if parsed.json:
        print_json([r.as_json() for r in database.read(lambda db: records.history(db, name))])
        return
    database.read(lambda db: None)  # A store that cannot be read is an error here, not "none".
    console = Console(arcade.text)
    for game in [name] if name else registry.GAMES:
        show_overview(console, arcade.store, registry.load(game), with_history=bool(name))


RECORDS = Command(_declare_records, _run_records)
