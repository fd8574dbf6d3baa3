"""The commands that list what is stored."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from oraksil import registry
from oraksil.arcade import captions
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import Command
from oraksil.arcade.flags import Flags
from oraksil.console.io import Console
from oraksil.console.records import show_overview
from oraksil.core.message import Refusal
from oraksil.core.options import Option
from oraksil.pipe import print_json
from oraksil.storage import matches, records
from oraksil.storage.spreadsheet import as_csv
from oraksil.text.dates import when
from oraksil.text.translator import Translator


def _declare_records(flags: Flags) -> None:
    flags.add("game", "cli.flag.game", nargs="?", metavar="GAME")
    flags.add_switch("json", "cli.flag.as-json")
    flags.add_switch("csv")


def _run_records(arcade: Arcade, parsed: Namespace) -> None:
    name = parsed.game and str(Option("game", None, registry.names()).parse(parsed.game))
    database = arcade.store.database
    if parsed.json and parsed.csv:
        raise Refusal("option", "cli.either", flags=["--json", "--csv"])
    if parsed.json:
        print_json([r.as_json() for r in database.read(lambda db: records.history(db, name))])
    elif parsed.csv:
        history = database.read(lambda db: records.history(db, name))
        sys.stdout.buffer.write(as_csv(_rows(arcade.text, history)))
    else:
        database.read(lambda db: None)  # A store that cannot be read is an error here, not "none".
        console = Console(arcade.text)
        for game in [name] if name else registry.names():
            show_overview(console, arcade.store, registry.load(game), with_history=bool(name))


def _rows(text: Translator, history: Sequence[records.Record]) -> Iterator[Sequence[object]]:
    columns = ("game", "category", "score", "name", "won", "assisted", "date")
    yield [text(f"records.column.{column}") for column in columns]
    for record in history:
        title, category = record.game, record.category
        if record.game in registry.names():
            title = text(f"{record.game}.title")
            category = text(registry.load(record.game).category_title(category))
        yield (
            title,
            category,
            record.score,
            record.name,
            int(record.won),
            int(record.assisted),
            record.played_at and when(record.played_at),
        )


def _declare_saves(flags: Flags) -> None:
    flags.add_switch("json", "cli.flag.as-json")


def _run_saves(arcade: Arcade, parsed: Namespace) -> None:
    stored = arcade.store.database.read(matches.listing)
    if parsed.json:
        print_json([_as_json(match) for match in stored])
        return
    for match in stored:
        what, status = captions.caption(arcade.text, match), captions.status(arcade.text, match)
        print(f"{match.id:>5}  {when(match.played_at):<16}  {what} ({status})")
    print(arcade.text("files.saves-help" if stored else "files.no-saves"))


def _as_json(match: matches.Summary) -> dict[str, object]:
    fields = ("id", "game", "over", "assisted", "actions")
    missing = {} if match.game in registry.names() else {"unavailable": True}
    return {field: getattr(match, field) for field in fields} | missing


RECORDS = Command(_declare_records, _run_records)
SAVES = Command(_declare_saves, _run_saves)
