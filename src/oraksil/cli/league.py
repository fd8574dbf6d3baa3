"""`oraksil league`."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag
from oraksil.arena.league import entering, season, versions
from oraksil.arena.league.overview import Overview
from oraksil.arena.league.rounds import Round, rounds_of
from oraksil.arena.showing import RecordedRound
from oraksil.cli import arena_output
from oraksil.console.io import Console
from oraksil.core.message import Message, Refusal
from oraksil.core.options import whole_number
from oraksil.pipe import print_json
from oraksil.storage.formats.spreadsheet import as_csv
from oraksil.storage.tables import leagues
from oraksil.text.translator import printable

_ROUNDS_IN_A_TERMINAL = 9
_FOR_ONE_LEAGUE = "report", "round", "stage", "delete_round", "export_bots"


@command(
    Flag("name", "NAME", "league.flag.name", nargs="?"),
    Flag("--report", "FILE", "league.flag.report"),
    Flag("--stage", None, "league.flag.stage"),
    Flag("--round", "N", "league.flag.round"),
    Flag("--export-bots", "FOLDER", "league.flag.export-bots"),
    Flag("--delete-round", "N", "league.flag.delete-round"),
    Flag("--json", None, "arena.flag.json"),
    Flag("--csv", None, "arena.flag.csv"),
    "--yes",
    "--force",
)
def run_league(arcade: Arcade, parsed: Namespace) -> None:
    if parsed.json and parsed.csv:
        raise Refusal("option", "cli.either", flags=["--json", "--csv"])
    if parsed.name is None:
        _list_all(arcade, parsed)
        return
    console, rounds = Console(arcade.text), _rounds(arcade, parsed.name)
    if parsed.delete_round is not None:
        _delete(arcade, rounds, _numbered(rounds, parsed.delete_round), asks=not parsed.yes)
        return
    if parsed.round is not None:
        rounds = rounds[: _numbered(rounds, parsed.round).number]
    if parsed.export_bots is not None:
        _export_bots(arcade, rounds, Path(parsed.export_bots))
        return
    overview = Overview(rounds, arcade.text)
    if (parsed.report is not None or parsed.stage) and not overview.rounds:
        raise Refusal("league", "league.refused.unplayed")
    page = arena_output.report_path(console, parsed.report, force=parsed.force)
    if parsed.json:
        print_json(overview.as_json())
    elif parsed.csv:
        sys.stdout.buffer.write(as_csv(overview.as_rows()))
    elif not parsed.stage:  # The terminal may be on the projector too, and would give the end away.
        _show(console, overview)
    if page:
        arena_output.write_report(arcade, page, overview.rounds[-1].tournament, overview.rounds[-1])
    if parsed.stage:
        latest = overview.rounds[-1]
        shown = RecordedRound(latest.tournament, arcade.text(latest.title), arcade.store)
        with arena_output.on_stage(console, shown):
            pass


def _rounds(arcade: Arcade, name: str) -> list[Round]:
    if not (league := arcade.store.database.read(partial(leagues.named, name=name))):
        raise Refusal("league", "league.refused.unknown", name=name)
    if league.game not in registry.names():
        raise Refusal("game", "files.unavailable")
    return arcade.store.database.read(partial(rounds_of, league=league))


def _numbered(rounds: Sequence[Round], typed: str) -> Round:
    if not 1 <= (number := whole_number(typed, "N")) <= len(rounds):
        raise Refusal("option", "league.refused.round", number=number, count=len(rounds))
    return rounds[number - 1]


def _list_all(arcade: Arcade, parsed: Namespace) -> None:
    for flag in _FOR_ONE_LEAGUE:
        if getattr(parsed, flag) not in (None, False):
            raise Refusal("option", "league.refused.needs-name", flag=f"--{flag.replace('_', '-')}")
    rows = arcade.store.database.read(
        lambda db: [
            (each.name, each.game, sum(row.is_over for row in leagues.rounds_of(db, each.id)))
            for each in leagues.every_league(db)
        ]
    )
    fields, console = ("name", "game", "rounds"), Console(arcade.text)
    if parsed.json:
        print_json([dict(zip(fields, row, strict=True)) for row in rows])
    elif parsed.csv:
        sys.stdout.buffer.write(as_csv([fields, *rows]))
    elif len(rows) == 1:
        _show(console, Overview(_rounds(arcade, rows[0][0]), arcade.text))
    else:
        for name, game, count in rows:
            title = console.text(f"{game}.title") if game in registry.names() else printable(game)
            rounds = console.text("league.rounds", count=count)
            console.write((printable(name), "bold"), f" · {title} · {rounds}")
        console.say("league.pick" if rows else "league.none", "dim")


def _show(console: Console, overview: Overview) -> None:
    console.write((printable(overview.league.name), "bold"))
    console.write_prose(overview.terms, "dim")
    if overview.rounds:
        console.table(*overview.season())
        console.write_prose(overview.legend, "dim")
        console.table(*overview.progress(_ROUNDS_IN_A_TERMINAL if console.is_terminal else None))
        console.say("league.about-progress", "dim")
        if (changes := overview.changes()).rows:
            console.table(*changes)
    console.write()
    if overview.unfinished:
        console.say("league.unfinished", "yellow", number=overview.unfinished.number)
    console.say("league.games", "dim", name=shlex.quote(overview.league.name))


def _delete(arcade: Arcade, rounds: Sequence[Round], chosen: Round, *, asks: bool) -> None:
    console, database = Console(arcade.text), arcade.store.database
    count = sum(bool(game.match_id) for game in chosen.tournament.games)
    names, is_only = season.losing_a_boss(rounds, chosen), len(rounds) == 1
    question = "league.delete-with-bosses" if names else "league.delete-question"
    with entering.one_at_a_time(database, chosen.league.name):
        if asks and not console.confirm(
            Message(question, title=chosen.title, count=count, names=names)
        ):
            console.say("files.not-deleted")
            return
        database.write(partial(leagues.delete_round, round_id=chosen.row.id))
    console.say("league.deleted-all" if is_only else "league.deleted", number=chosen.number)


def _export_bots(arcade: Arcade, rounds: Sequence[Round], folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal("file", "league.refused.folder", path=str(folder))
    for each in rounds:
        for entry in each.entries:
            files = arcade.store.database.read(partial(leagues.files_of, version=entry.version))
            if files:
                home = folder / f"round-{each.number}" / versions.inside_only(entry.name)
                versions.write_into(home, entry.detail, files)
    print(arcade.text("league.exported", count=len(rounds), path=str(folder)))
