"""`oraksil map check|show FILE` and `oraksil map new`."""

from argparse import Namespace

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags
from oraksil.console.io import Console
from oraksil.core.message import Refusal
from oraksil.core.options import Option, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.games.bridge.console import show_map, summary
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.setup import generator, library


def _declare(flags: Flags) -> None:
    flags.add("verb", "bridge.command.verb", metavar="check|show|new")
    flags.add("file", "bridge.command.file", nargs="?", metavar="FILE")
    flags.add("--cells", "bridge.command.cells", metavar="N")
    flags.add("--seed", "bridge.command.seed", metavar="N")


def _run(arcade: Arcade, parsed: Namespace) -> None:
    verb = Option("map", None, ("check", "show", "new")).parse(parsed.verb)
    if verb == "new":
        if parsed.file is not None:
            raise Refusal("option", "bridge.command.no-file", name=parsed.file)
        _print_new_map(parsed.cells, parsed.seed)
        return
    if parsed.file is None:
        raise Refusal("option", "cli.needs-value", name=f"oraksil map {verb} FILE")
    if parsed.cells or parsed.seed:
        raise Refusal("option", "bridge.command.only-new")
    found, console = library.load(parsed.file, fresh_seed()), Console(arcade.text)
    track = mapfile.parse(found.text)
    if verb == "show":
        show_map(console, track)
    console.say(summary(found.label, track))


def _print_new_map(typed_cells: str | None, typed_seed: str | None) -> None:
    cells = generator.DEFAULT_CELLS if typed_cells is None else whole_number(typed_cells, "--cells")
    seed = fresh_seed() if typed_seed is None else whole_number(typed_seed, "--seed")
    fewest, most = generator.FEWEST_CELLS, mapfile.MAX_CELLS
    if not fewest <= cells <= most:
        raise Refusal("option", "bridge.command.range", cells=cells, fewest=fewest, most=most)
    print(mapfile.write(generator.generate(cells, seed)), end="")


MAP = Command(_declare, _run)
