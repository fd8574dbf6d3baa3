"""`oraksil import` and `oraksil export`."""

import sys
from argparse import Namespace
from pathlib import Path

from oraksil import registry
from oraksil.arcade import library
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags
from oraksil.cli.lists import match_ids
from oraksil.console.io import Console
from oraksil.console.library import export
from oraksil.console.progress import progress_bar
from oraksil.core.message import Refusal
from oraksil.storage import exchange
from oraksil.storage.files import matching
from oraksil.storage.listings import Filter


def _declare_import(flags: Flags) -> None:
    flags.add("files", "cli.flag.import-files", nargs="+", metavar="FILE")
    flags.add_switch("skip-bad")
    flags.add("--encoding", "cli.flag.encoding", metavar="NAME")


def _run_import(arcade: Arcade, parsed: Namespace) -> None:
    refused, how = 0, {"encoding": parsed.encoding, "skip_bad": parsed.skip_bad}
    for name in (name for pattern in parsed.files for name in matching(pattern)):
        try:
            with progress_bar(name) as progress:
                report = exchange.import_file(arcade.store.database, Path(name), progress, **how)
        except Refusal as refusal:
            print(arcade.text("cli.failed", cause=refusal.message), file=sys.stderr)
            refused += 1
        else:
            print(*map(arcade.text, report), sep="\n")
    if refused:
        raise Refusal("file", "files.refused", count=refused)


def _declare_export(flags: Flags) -> None:
    flags.add("id", "cli.flag.export-id", nargs="+", metavar="ID")
    flags.add("file", "cli.flag.export-file", metavar="FILE")


def _run_export(arcade: Arcade, parsed: Namespace) -> None:
    path = Path(parsed.file)
    export(Console(arcade.text), arcade, _chosen(arcade, parsed.id, path), path)


def _chosen(arcade: Arcade, words: list[str], path: Path) -> list[int]:
    """`all` is every match of the game whose own format the file's name asks for."""
    if [word.lower() for word in words] != ["all"]:
        return match_ids(arcade, words)
    for game in registry.names():
        if path.suffix.lower() in exchange.suffixes(game)[1:]:
            if found := library.find(arcade, Filter(game)):
                return [match.id for match in found]
            raise Refusal("option", "files.none-found")
    raise Refusal("file", "files.only-pgn")


IMPORT = Command(_declare_import, _run_import)
EXPORT = Command(_declare_export, _run_export)
