"""Where a tournament's results go: the terminal, a report and the stage."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from pathlib import Path

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.hosting import open_browser
from oraksil.arena import sources
from oraksil.arena.league.overview import Overview
from oraksil.arena.league.rounds import Round, rounds_of
from oraksil.arena.results import Results, Trouble
from oraksil.arena.tournament import Tournament
from oraksil.cli.front_ends import expects_browser
from oraksil.console.files import confirm_replacing
from oraksil.console.io import Console
from oraksil.core.message import Refusal
from oraksil.pipe import print_json
from oraksil.storage.formats.files import write_text
from oraksil.storage.formats.spreadsheet import as_csv
from oraksil.storage.tables import leagues
from oraksil.text.translator import printable
from oraksil.web.shown_round import ShownRound

_WIDEST_CROSS_TABLE = 8
"""Entrants. No terminal has room for more."""
_SHORT_VIEW = 240


def show(results: Results, parsed: Namespace, league: str | None) -> None:
    is_data = parsed.json or parsed.csv
    if parsed.json:
        print_json(results.as_json())
    elif parsed.csv:
        sys.stdout.buffer.write(as_csv(results.as_rows()))
    elif not parsed.arena_check:
        show_standings(results)
    with redirect_stdout(sys.stderr) if is_data else nullcontext():
        console = Console(results.text)
        for own in results.standings:
            troubles = list(results.troubles_of(own))
            for trouble in troubles:
                _show_trouble(console, trouble, with_whole_view=parsed.arena_check)
            if parsed.arena_check and not troubles and results.tournament.is_checked:
                console.say("arena.passed", "green", name=own.name)
        if league and not results.tournament.is_over:
            console.say("league.stopped", "bold")
    kept = [game for game in results.games if game.match_id]
    if not is_data and (league or kept):
        console = Console(results.text)
        console.write()
        if league:
            console.say("league.kept", "dim", name=shlex.quote(league))
        else:
            console.say("arena.kept", "dim", id=min(kept, key=lambda g: any(g.forfeits)).match_id)


def show_standings(results: Results) -> None:
    console = Console(results.text)
    console.write((results.title, "bold"))
    console.write_prose(results.terms, "dim")
    console.table(*results.ranking())
    console.write_prose(results.legend, "dim")
    if len(results.admitted) > _WIDEST_CROSS_TABLE and console.is_terminal:
        console.say("arena.too-wide", "dim")
    elif any(own.games for own in results.admitted):
        console.table(*results.cross_table())
    fights = [(own.name, " · ".join(results.boss_fights(own)[-2:])) for own in results.admitted]
    if rows := [row for row in fights if row[1]]:
        console.table(console.text("league.bosses"), [console.text("arena.column.name"), ""], rows)


def _show_trouble(console: Console, trouble: Trouble, *, with_whole_view: bool) -> None:
    console.write()
    console.write_prose(trouble.heading, "bold")
    for line in trouble.last_lines:
        console.write(f"    {line}")
    if trouble.advice:
        console.write_prose(trouble.advice)
    if trouble.view is not None:
        view = printable(repr(trouble.view))  # As Python, so that it can be pasted into a test.
        is_cut = len(view) > _SHORT_VIEW and not with_whole_view
        console.say("arena.view")
        console.write(f"    {view[:_SHORT_VIEW]}…" if is_cut else f"    {view}")


def report_path(console: Console, typed: str | None, *, force: bool) -> Path | None:
    """Checked now, and not after an hour of games. A slip must not overwrite someone's bot."""
    if typed is None:
        return None
    if Path(typed).suffix.lower() not in (".html", ".htm") or not Path(typed).parent.is_dir():
        raise Refusal("option", "arena.refused.report", path=typed)
    confirm_replacing(console, Path(typed), force=force)
    return Path(typed)


def write_report(arcade: Arcade, path: Path, tournament: Tournament, of: Round | None) -> None:
    from oraksil.arena.report.page import Report
    from oraksil.arena.report.replays import Replays

    overview, read = None, arcade.store.database.read
    code = [
        each
        for entrant in tournament.plan.entrants
        if not of
        for each in sources.code_of(entrant.paths)
    ]
    if of:
        rounds = read(lambda db: rounds_of(db, of.league))[: of.number]
        overview = Overview(rounds, arcade.text) if rounds[-1].row.is_over else None
        kept = read(lambda db: [leagues.files_of(db, each.version) for each in of.entries])
        code = [content for files in kept for content in files.values()]
    results = Results(tournament, arcade.text, of.title if of else None, is_public=True)
    texts = [content.decode(errors="replace") for content in code]
    replays = Replays(arcade.store, tournament.plan.game, arcade.text)
    write_text(path, Report(results, replays, texts, overview).as_html())
    print(arcade.text("arena.reported", path=str(path)), file=sys.stderr)


@contextmanager
def on_stage(console: Console, shown: ShownRound) -> Iterator[None]:
    """After the work inside, the stage stays until Enter is pressed, or the input ends."""
    from oraksil.server.projector import serving

    with serving(shown, console.text.language) as link:
        print(console.text("arena.on-stage", link=link), file=sys.stderr, flush=True)
        if expects_browser():
            open_browser(link)
        yield
        sys.stdout.flush()
        print(console.text("arena.close-stage"), file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            sys.stdin.readline()
