"""`oraksil map check|show FILE` and `oraksil map new`."""

from argparse import Namespace
from pathlib import Path

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.console.files import confirm_replacing
from oraksil.console.io import Console
from oraksil.core.message import Refusal
from oraksil.core.options import Option, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.games.bridge.console import show_map, summary
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import Track
from oraksil.games.bridge.setup import generator, library
from oraksil.storage.formats.files import write_text


@command(
    Flag("verb", "check|show|new", "bridge.command.verb"),
    Flag("file", "FILE", "bridge.command.file", nargs="?"),
    Flag("--cells", "N", "bridge.command.cells"),
    Flag("--seed", "N", "bridge.command.seed"),
    Flag("--output", "FILE", "bridge.command.output"),
    "--force",
    Flag("--encoding", "NAME"),
)
def run_map(arcade: Arcade, parsed: Namespace) -> None:
    verb = Option("map", None, ("check", "show", "new")).parse(parsed.verb)
    if verb == "new":
        _make(Console(arcade.text), parsed)
    else:
        _inspect(Console(arcade.text), verb, parsed)


def _inspect(console: Console, verb: object, parsed: Namespace) -> None:
    if parsed.file is None:
        raise Refusal("option", "cli.needs-value", name=f"oraksil map {verb} FILE")
    if parsed.cells or parsed.seed or parsed.output:
        raise Refusal("option", "bridge.command.only-new")
    found, notes = library.load(parsed.file, fresh_seed(), parsed.encoding)
    track = mapfile.parse(found.text)
    if verb == "show":
        show_map(console, track)
    console.say(summary(found.label, track))
    for note in notes:
        console.say(note, "yellow")


def _make(console: Console, parsed: Namespace) -> None:
    if parsed.file is not None:
        raise Refusal("option", "bridge.command.no-file", name=parsed.file)
    if parsed.encoding:
        raise Refusal("option", "bridge.command.not-new")
    track = _generate(parsed.cells, parsed.seed)
    if parsed.output is None:
        print(mapfile.write(track), end="")
    else:
        confirm_replacing(console, Path(parsed.output), force=parsed.force)
        write_text(Path(parsed.output), mapfile.write(track))
        console.say(summary(parsed.output, track))


def _generate(typed_cells: str | None, typed_seed: str | None) -> Track:
    cells = generator.DEFAULT_CELLS if typed_cells is None else whole_number(typed_cells, "--cells")
    seed = fresh_seed() if typed_seed is None else whole_number(typed_seed, "--seed")
    fewest, most = generator.FEWEST_CELLS, mapfile.MAX_CELLS
    if not fewest <= cells <= most:
        raise Refusal("option", "bridge.command.range", cells=cells, fewest=fewest, most=most)
    return generator.generate(cells, seed)
