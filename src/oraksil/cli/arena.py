"""`oraksil arena`."""

import math
import os
import sys
from argparse import Namespace
from contextlib import closing, redirect_stdout, suppress
from importlib.util import find_spec
from pathlib import Path

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag, typed_options
from oraksil.arena import report, workers
from oraksil.arena.contestants import USUAL_SECONDS
from oraksil.arena.entrants import read_entrant
from oraksil.arena.plan import Plan
from oraksil.arena.referee import Played
from oraksil.arena.tables import Results
from oraksil.cli.trust import admitted
from oraksil.console.files import confirm_replacing
from oraksil.console.io import Console
from oraksil.console.progress import progress_bar
from oraksil.core.message import Refusal
from oraksil.core.options import Option, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.pipe import print_json
from oraksil.storage.formats.files import matching, write_text
from oraksil.storage.formats.spreadsheet import as_csv
from oraksil.storage.tables import saving

_GAMES_A_SEAT = 5
_WIDEST_CROSS_TABLE = 8
"""Entrants. No terminal has room for more."""


@command(
    Flag("game", "GAME", "arena.flag.game"),
    Flag("entrants", "ENTRANT", "arena.flag.entrants", nargs="*", default=[]),
    Flag("--games", "N", "arena.flag.games", dest="arena_games"),
    Flag("--seconds", "S", "arena.flag.seconds", dest="arena_seconds"),
    Flag("--workers", "N", "arena.flag.workers", dest="arena_workers"),
    Flag("--report", "FILE", "arena.flag.report", dest="arena_report"),
    Flag("--starter", "FILE", "arena.flag.starter", dest="arena_starter"),
    Flag("--seed", "N", "arena.flag.seed"),
    Flag("--json", None, "arena.flag.json"),
    Flag("--csv", None, "arena.flag.csv"),
    Flag("--no-save", None, "arena.flag.no-save"),
    "--trust",
    "--force",
    takes_a_game=True,
)
def run_arena(arcade: Arcade, parsed: Namespace) -> None:
    game = str(Option("GAME", None, registry.names()).parse(parsed.game))
    if parsed.arena_starter is not None:
        confirm_replacing(Console(arcade.text), Path(parsed.arena_starter), force=parsed.force)
        _write_starter(arcade, game, Path(parsed.arena_starter))
        return
    if parsed.json and parsed.csv:
        raise Refusal("option", "cli.either", flags=["--json", "--csv"])
    arcade.saving = not parsed.no_save
    plan, page = _plan(game, parsed), _report_path(parsed.arena_report)
    cores = _count(parsed.arena_workers, "--workers", os.cpu_count() or 1)
    console = Console(arcade.text)
    if page:
        confirm_replacing(console, page, force=parsed.force)
    plan = plan._replace(entrants=admitted(console, plan.entrants, trust=parsed.trust))
    games: list[Played] = []
    try:
        _play(arcade, plan, cores, games)
    finally:  # Even a tournament that is cut short has its standings.
        results = Results(plan, games, arcade.text)
        _show(results, parsed)
        if page:
            write_text(page, report.as_html(results))
            print(arcade.text("arena.reported", path=str(page)), file=sys.stderr)


def _plan(game: str, parsed: Namespace) -> Plan:
    typed = typed_options(registry.load(game), parsed)
    # A short seed is easy to type again, and the arena has no record to guard.
    seed = whole_number(typed.pop("seed"), "--seed") if "seed" in typed else fresh_seed() % 10**9
    entrants = [read_entrant(each) for word in parsed.entrants for each in _expanded(word)]
    plan = Plan(game, typed, entrants, 1, seed, _seconds(parsed.arena_seconds))
    plan.check()
    usual = _GAMES_A_SEAT * max(2, plan.seat_count)
    return plan._replace(games=_count(parsed.arena_games, "--games", usual))


def _expanded(word: str) -> list[str]:
    """A folder stands for the Python files in it."""
    if word.lower() != "random" and Path(word).is_dir():
        return [str(path) for path in sorted(Path(word).glob("*.py"))] or [word]
    return matching(word)


def _count(typed: str | None, flag: str, usual: int) -> int:
    if (count := usual if typed is None else whole_number(typed, flag)) < 1:
        raise Refusal("option", "arena.refused.not-positive", name=flag, value=typed)
    return count


def _seconds(typed: str | None) -> float:
    with suppress(ValueError):
        if 0 < (seconds := USUAL_SECONDS if typed is None else float(typed)) < math.inf:
            return seconds
    raise Refusal("option", "arena.refused.not-positive", name="--seconds", value=typed)


def _report_path(typed: str | None) -> Path | None:
    """Checked now, and not after an hour of games. A slip must not overwrite someone's bot."""
    if typed is None:
        return None
    if Path(typed).suffix.lower() not in (".html", ".htm") or not Path(typed).parent.is_dir():
        raise Refusal("option", "arena.refused.report", path=typed)
    return Path(typed)


def _play(arcade: Arcade, plan: Plan, cores: int, games: list[Played]) -> None:
    total = plan.game_count
    label = arcade.text("arena.playing", count=total)
    with progress_bar(label) as progress, closing(workers.play_all(plan, cores)) as playing:
        for played in playing:
            games.append(_stored(arcade, played) if arcade.saving else played)
            progress(len(games) / total)


def _stored(arcade: Arcade, played: Played) -> Played:
    ids: list[int | None] = []
    if played.log.actions:
        arcade.store.write(
            lambda db: ids.append(saving.add_from_arena(db, played.log, played.seating)),
            sync=False,  # A tournament plays hundreds, and could play them again.
        )
    return played._replace(match_id=ids[-1]) if ids else played


def _show(results: Results, parsed: Namespace) -> None:
    console = Console(results.text)
    if parsed.json:
        print_json(results.as_json())
    elif parsed.csv:
        sys.stdout.buffer.write(as_csv(results.as_rows()))
    else:
        console.write((results.title, "bold"))
        console.write_prose(results.terms, "dim")
        console.table(*results.ranking())
        console.write_prose(results.legend, "dim")
        if len(results.standings) <= _WIDEST_CROSS_TABLE or not console.is_terminal:
            console.table(*results.cross_table())
        else:
            console.say("arena.too-wide", "dim")
    with redirect_stdout(sys.stderr if parsed.json or parsed.csv else sys.stdout):
        _show_troubles(results)
    kept = [game for game in results.games if game.match_id]
    if kept and not (parsed.json or parsed.csv):
        console.write()
        console.say("arena.kept", "dim", id=min(kept, key=lambda game: len(game.forfeits)).match_id)


def _show_troubles(results: Results) -> None:
    console = Console(results.text)
    for heading, last_lines in results.troubles():
        console.write()
        console.write_prose(heading)
        for line in last_lines:
            console.write(f"    {line}")


def _write_starter(arcade: Arcade, game: str, path: Path) -> None:
    home = registry.GAMES[game] if registry.has_part(game, "starter") else "oraksil.arena"
    starter = find_spec(f"{home}.starter")
    assert starter
    write_text(path, Path(str(starter.origin)).read_text("utf-8"))
    print(arcade.text("arena.written", path=str(path), game=game))
