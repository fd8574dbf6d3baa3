"""The commands that list what is stored, and delete from it."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import cast, get_args

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arcade.library import library
from oraksil.console.files import confirm_replacing
from oraksil.console.io import Console
from oraksil.console.library import delete_scores, show_entry
from oraksil.console.records import show_overview
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, whole_number
from oraksil.pipe import print_json
from oraksil.storage.formats.files import write_bytes
from oraksil.storage.formats.spreadsheet import as_csv
from oraksil.storage.tables import listings, matches, records
from oraksil.text.dates import when
from oraksil.text.translator import Translator, printable

_STATES = get_args(listings.State)
_MOST_SHOWN = 10


def _game(typed: str | None) -> str | None:
    return typed and str(Option("game", None, registry.names()).parse(typed))


@command(
    Flag("game", "GAME", nargs="?"),
    Flag("--json", None, "cli.flag.as-json"),
    "--csv",
    Flag("--output", "FILE"),
    "--force",
)
def run_records(arcade: Arcade, parsed: Namespace) -> None:
    name = _game(parsed.game)
    database = arcade.store.database
    if parsed.json and (parsed.csv or parsed.output):
        raise Refusal("option", "cli.either", flags=["--json", "--csv"])
    if parsed.json:
        print_json([r.as_json() for r in database.read(lambda db: records.history(db, name))])
    elif parsed.csv or parsed.output:
        sheet = as_csv(_rows(arcade.text, database.read(lambda db: records.history(db, name))))
        if parsed.output:
            confirm_replacing(Console(arcade.text), Path(parsed.output), force=parsed.force)
            write_bytes(Path(parsed.output), sheet)
            print(arcade.text("files.exported", path=parsed.output))
        else:
            sys.stdout.buffer.write(sheet)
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


@command(
    Flag("game", "GAME", nargs="?"),
    Flag("--only", "|".join(_STATES[1:]), default="all"),
    Flag("--player", "NAME", default=""),
    Flag("--league", "NAME", "league.flag.saves", default=""),
    Flag("--json", None, "cli.flag.as-json"),
)
def run_saves(arcade: Arcade, parsed: Namespace) -> None:
    state = cast(listings.State, Option("--only", None, _STATES).parse(parsed.only))
    only = listings.Filter(_game(parsed.game), state, printable(parsed.player))
    only = only._replace(with_puzzles=parsed.json, league=printable(parsed.league))
    stored = library.find(arcade, only)
    if parsed.json:
        print_json([_as_json(match) for match in stored])
        return
    console = Console(arcade.text)
    for match in stored:
        show_entry(console, library.entry(arcade, match))
    console.say("files.saves-help" if stored else library.why_empty(arcade, only))


def _as_json(match: listings.Summary) -> dict[str, object]:
    fields = ("id", "game", "over", "assisted", "actions")
    missing = {} if match.game in registry.names() else {"unavailable": True}
    return {field: getattr(match, field) for field in fields} | missing


def match_ids(arcade: Arcade, words: Sequence[str]) -> list[int]:
    """A number must be a stored match's. A range, such as `3-20`, takes those that there are."""
    found: list[int] = []
    for word in words:
        first, dash, last = word.partition("-")
        if first and dash:
            span = range(whole_number(first, "ID"), whole_number(last, "ID") + 1)
            stored = library.find(arcade, listings.Filter(with_arena=True))
            inside = [match.id for match in stored if match.id in span]
        else:
            number = whole_number(word, "ID")
            inside = [number] * arcade.store.database.read(partial(matches.exists, match_id=number))
        if not inside:
            raise Refusal("option", "files.no-such-match", id=word)
        found += inside
    return list(dict.fromkeys(found))


@command(Flag("id", "ID", "cli.flag.delete-id", nargs="*"), Flag("--scores", "GAME"), "--yes")
def run_delete(arcade: Arcade, parsed: Namespace) -> None:
    console, database, game = Console(arcade.text), arcade.store.database, _game(parsed.scores)
    if bool(game) == bool(parsed.id):
        raise Refusal("option", "cli.delete-what")
    if game:
        delete_scores(console, arcade, game, asks=not parsed.yes)
        return
    chosen = match_ids(arcade, parsed.id)
    for match_id in chosen[:_MOST_SHOWN]:
        if match := database.read(partial(listings.summary, match_id=match_id)):
            show_entry(console, library.entry(arcade, match))
    is_sure = parsed.yes or console.confirm(Message("files.delete-question", count=len(chosen)))
    console.say(library.delete(arcade, chosen) if is_sure else "files.not-deleted")
