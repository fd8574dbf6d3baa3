"""`oraksil import`, `oraksil export` and `oraksil backup`."""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.library import library
from oraksil.cli.lists import match_ids
from oraksil.console.files import asking_for_encoding, confirm_replacing
from oraksil.console.io import Console
from oraksil.console.library import export
from oraksil.console.progress import progress_bar
from oraksil.core.message import Refusal
from oraksil.storage import backup
from oraksil.storage.formats import exchange
from oraksil.storage.formats.files import matching
from oraksil.storage.imports.importing import Report, import_file
from oraksil.storage.tables.listings import Filter


@command(
    Flag("files", "FILE", "cli.flag.import-files", nargs="+"),
    "--skip-bad",
    Flag("--encoding", "NAME"),
)
def run_import(arcade: Arcade, parsed: Namespace) -> None:
    def run(path: Path, picked: str | None, can_ask: bool) -> Report:
        how = {"encoding": picked or parsed.encoding, "skip_bad": parsed.skip_bad}
        with progress_bar(str(path)) as progress:
            return import_file(arcade.store.database, path, progress, can_ask=can_ask, **how)

    refused = 0
    for path in (Path(name) for pattern in parsed.files for name in matching(pattern)):
        try:
            report = asking_for_encoding(Console(arcade.text), path, partial(run, path))
        except Refusal as refusal:
            print(arcade.text("cli.failed", cause=refusal.message), file=sys.stderr)
            refused += 1
        else:
            print(*map(arcade.text, report.notes), sep="\n")
    if refused:
        raise Refusal("file", "files.refused", count=refused)


@command(
    Flag("id", "ID", "cli.flag.export-id", nargs="+"),
    Flag("file", "FILE", "cli.flag.export-file"),
    "--force",
)
def run_export(arcade: Arcade, parsed: Namespace) -> None:
    console, path = Console(arcade.text), Path(parsed.file)
    chosen = _chosen(arcade, parsed.id, path)
    confirm_replacing(console, path, force=parsed.force)
    export(console, arcade, chosen, path)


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


@command(Flag("file", "FILE", "cli.flag.backup-file"), "--force")
def run_backup(arcade: Arcade, parsed: Namespace) -> None:
    confirm_replacing(Console(arcade.text), path := Path(parsed.file), force=parsed.force)
    backup.write(arcade.store.database, path)
    print(arcade.text("files.backup.written", path=str(path)))
