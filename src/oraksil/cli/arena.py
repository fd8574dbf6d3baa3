"""`oraksil arena`."""

import math
import os
import sys
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from sqlite3 import Connection

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.command import command
from oraksil.arcade.flags import Flag, typed_options
from oraksil.arena.contestants import USUAL_SECONDS
from oraksil.arena.entrants import read_entrant, without_helpers
from oraksil.arena.league import entering
from oraksil.arena.league.rounds import Round, as_stored, rounds_of
from oraksil.arena.plan import Plan
from oraksil.arena.played import Played
from oraksil.arena.results import Results
from oraksil.arena.showing import LiveRound
from oraksil.arena.tournament import Tournament
from oraksil.arena.workers import Referees
from oraksil.cli import arena_output
from oraksil.cli.trust import admitted
from oraksil.console.files import confirm_replacing
from oraksil.console.io import Console
from oraksil.console.progress import progress_bar
from oraksil.core.message import Refusal
from oraksil.core.options import Option, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.storage.formats.files import matching, write_text
from oraksil.storage.tables import leagues, saving

_LONG_SECONDS = 180
"""A longer tournament is announced with its estimate."""
_MOST_MINUTES = 7 * 24 * 60
_NOT_TOGETHER = (
    *(("json", "csv"), ("league", "no-save")),
    *(("check", "league"), ("check", "stage"), ("check", "report")),
)


@command(
    Flag("game", "GAME", "arena.flag.game"),
    Flag("entrants", "ENTRANT", "arena.flag.entrants", nargs="*", default=[]),
    Flag("--check", None, "arena.flag.check", dest="arena_check"),
    Flag("--games", "N", "arena.flag.games", dest="arena_games"),
    Flag("--minutes", "M", "arena.flag.minutes", dest="arena_minutes"),
    Flag("--seconds", "S", "arena.flag.seconds", dest="arena_seconds"),
    Flag("--workers", "N", "arena.flag.workers", dest="arena_workers"),
    Flag("--league", "NAME", "arena.flag.league", dest="arena_league"),
    Flag("--report", "FILE", "arena.flag.report", dest="arena_report"),
    Flag("--stage", None, "arena.flag.stage", dest="arena_stage"),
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
    game, console = (
        str(Option("GAME", None, registry.names()).parse(parsed.game)),
        Console(arcade.text),
    )
    if parsed.arena_starter is not None:
        confirm_replacing(console, Path(parsed.arena_starter), force=parsed.force)
        _write_starter(arcade, game, Path(parsed.arena_starter))
        return
    _check_flags(parsed)
    arcade.saving = not parsed.no_save
    cores = _count(parsed.arena_workers, "--workers") or os.cpu_count() or 1
    name = None if parsed.arena_league is None else entering.checked_name(parsed.arena_league)
    with ExitStack() as stack:
        if name:
            stack.enter_context(entering.one_at_a_time(arcade.store.database, name))
        plan = _plan(arcade, game, name, parsed)
        page = arena_output.report_path(console, parsed.arena_report, force=parsed.force)
        plan = plan._replace(entrants=admitted(console, plan.entrants, trust=parsed.trust))
        current = _round_to_play(arcade, name, plan) if name else None
        tournament = _tournament(arcade, plan, current, stack)
        title = current.title if current else None
        if parsed.arena_stage:
            shown = LiveRound(
                tournament, Results(tournament, arcade.text, title).title, arcade.store
            )
            stack.enter_context(arena_output.on_stage(console, shown))
        try:
            with closing(Referees(tournament.plan, cores)) as referees:
                _play(arcade, tournament, referees, only_checks=parsed.arena_check)
            if current:
                arcade.store.database.write(lambda db: leagues.end_round(db, current.row.id))
        finally:  # Even a tournament that is cut short has its standings.
            arena_output.show(Results(tournament, arcade.text, title), parsed, name)
            if page:
                arena_output.write_report(arcade, page, tournament, current)


def _check_flags(parsed: Namespace) -> None:
    def is_given(flag: str) -> bool:
        name = flag.replace("-", "_")
        return getattr(parsed, f"arena_{name}", getattr(parsed, name, None)) not in (None, False)

    for pair in _NOT_TOGETHER:
        if all(map(is_given, pair)):
            raise Refusal("option", "cli.either", flags=[f"--{flag}" for flag in pair])


def _plan(arcade: Arcade, game: str, league_name: str | None, parsed: Namespace) -> Plan:
    typed = typed_options(registry.load(game), parsed)
    # A short seed is easy to type again, and the arena has no record to guard.
    seed = whole_number(typed.pop("seed"), "--seed") if "seed" in typed else fresh_seed() % 10**9
    league = league_name and arcade.store.database.read(partial(leagues.named, name=league_name))
    entrants = [read_entrant(each) for word in parsed.entrants for each in _expanded(word)]
    plan = Plan(
        game,
        entering.options_for(league, game, typed) if league else typed,
        without_helpers(entrants),
        _count(parsed.arena_games, "--games"),
        seed,
        _amount(parsed.arena_seconds, "--seconds") or USUAL_SECONDS,
        _amount(parsed.arena_minutes, "--minutes"),
    )
    if (plan.minutes or 0) > _MOST_MINUTES:
        raise Refusal("option", "arena.refused.too-long", most=_MOST_MINUTES)
    # In a league even one entrant has the bosses to play.
    plan.check(1 if parsed.arena_check or league_name else plan.fewest_entrants)
    return plan


def _expanded(word: str) -> list[str]:
    """A folder stands for the Python files in it."""
    if word.lower() != "random" and Path(word).is_dir():
        return [str(path) for path in sorted(Path(word).glob("*.[pP][yY]"))] or [word]
    return matching(word)


def _count(typed: str | None, flag: str) -> int | None:
    if typed is not None and (count := whole_number(typed, flag)) < 1:
        raise Refusal("option", "arena.refused.not-positive", name=flag, value=typed)
    return None if typed is None else count


def _amount(typed: str | None, flag: str) -> float | None:
    if typed is None:
        return None
    with suppress(ValueError):
        if 0 < (amount := float(typed)) < math.inf:
            return amount
    raise Refusal("option", "arena.refused.not-positive", name=flag, value=typed)


def _round_to_play(arcade: Arcade, name: str, plan: Plan) -> Round:
    def latest(db: Connection) -> Round | None:
        league = leagues.named(db, name)
        return rounds_of(db, league)[-1] if league else None

    if (found := arcade.store.database.read(latest)) and not found.row.is_over:
        print(arcade.text("league.goes-on", number=found.number), file=sys.stderr)
        return found
    return entering.add_round(arcade.store.database, name, plan)


def _tournament(arcade: Arcade, typed: Plan, current: Round | None, stack: ExitStack) -> Tournament:
    if not current:
        return Tournament(typed, keep=partial(_keep, arcade))
    kept = entering.kept_entrants(arcade.store.database, current, typed.entrants)
    plan = current.tournament.plan._replace(entrants=stack.enter_context(kept))
    keep = partial(_keep_in_league, arcade, current.row.id)
    return Tournament(plan, current.tournament.games, current.row.seconds_spent, keep)


def _play(arcade: Arcade, tournament: Tournament, referees: Referees, *, only_checks: bool) -> None:
    text = arcade.text
    with progress_bar(text("arena.checking")) as progress:
        tournament.check_entries(referees, progress, is_timed=not only_checks)
    if only_checks:
        return
    if not tournament.plan.minutes and (seconds := tournament.expected_seconds) > _LONG_SECONDS:
        estimate = {"games": tournament.expected_games, "minutes": round(seconds / 60)}
        print(text("arena.estimate", **estimate), file=sys.stderr, flush=True)
    with progress_bar(text("league.challenging")) as progress:
        tournament.challenge_bosses(referees, progress)
    with progress_bar(text("arena.playing")) as progress:
        tournament.play_tables(referees, progress)


def _add_to_library(db: Connection, game: Played) -> Played:
    if game.fixture.purpose == "trial" or not (game.log and game.log.actions):
        return game
    return game._replace(match_id=saving.add_from_arena(db, game.log, game.seating))


def _keep(arcade: Arcade, _tournament: Tournament, game: Played) -> Played:
    kept = [game]
    if arcade.saving and game.fixture.purpose != "trial":
        # No wait for the disk: a tournament plays hundreds, and could play them again.
        arcade.store.write(lambda db: kept.append(_add_to_library(db, game)), sync=False)
    return kept[-1]


def _keep_in_league(arcade: Arcade, round_id: int, tournament: Tournament, game: Played) -> Played:
    def write(db: Connection) -> Played:
        kept = _add_to_library(db, game)
        leagues.add_game(db, round_id, as_stored(game), kept.match_id, tournament.seconds_spent)
        return kept

    return arcade.store.database.write(write, sync=False)


def _write_starter(arcade: Arcade, game: str, path: Path) -> None:
    home = registry.GAMES[game] if registry.has_part(game, "starter") else "oraksil.arena"
    starter = find_spec(f"{home}.starter")
    assert starter
    write_text(path, Path(str(starter.origin)).read_text("utf-8"))
    print(arcade.text("arena.written", path=str(path), game=game))
