"""Beginning a league's next round, or going on with one that was interrupted."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from oraksil import registry
from oraksil.arena.entrants import Entrant, hidden_from_each_other
from oraksil.arena.league import season, versions
from oraksil.arena.league.rounds import Round, rounds_of
from oraksil.arena.plan import Plan
from oraksil.core.message import Message, Refusal
from oraksil.core.player import name_key
from oraksil.storage.database.connection import Database
from oraksil.storage.home import make_private_folder
from oraksil.storage.tables import leagues
from oraksil.storage.tables.leagues import Entry, League, Terms

LONGEST_NAME = 40


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not (name_key(name) and len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refusal("option", "league.refused.name", most=LONGEST_NAME)
    return name


@contextmanager
def one_at_a_time(database: Database, name: str) -> Iterator[None]:
    """Two programs would each take the other's running round for an interrupted one."""
    make_private_folder(folder := database.path.parent)
    lock = FileLock(folder / f"league-{name_key(name).encode().hex()[:120]}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise Refusal("league", "league.refused.running", name=name) from None
    try:
        yield
    finally:
        lock.release()


def options_for(league: League, game: str, typed: Mapping[str, str]) -> Mapping[str, str]:
    """The league's own. They need not be typed again, and none may be typed otherwise."""
    if game != league.game:
        title = Message(f"{league.game}.title") if league.game in registry.names() else league.game
        raise Refusal("option", "league.refused.game", name=league.name, game=title)
    described = registry.load(game)
    own = described.configure(league.typed)
    files = {option.name for option in described.options if option.takes_file} & typed.keys()
    flags = {option.name for option in described.options if option.is_flag}
    kept = {name: value for name, value in league.typed.items() if name in flags or not files}
    asked = described.configure({**kept, **typed})
    if differing := [name for name in typed if asked[name] != own[name]]:
        name = differing[0]
        details = {"option": name, "own": str(own[name] or "-"), "typed": typed[name]}
        raise Refusal("option", "league.refused.option", name=league.name, **details)
    if files and asked != own:
        raise Refusal("option", "league.refused.file", name=league.name, typed=typed[min(files)])
    return league.typed


def _lasting_options(plan: Plan) -> Mapping[str, str]:
    """A league keeps what it has read from a file, such as a map, so that it outlives the file."""
    game = registry.load(plan.game)
    if not any(o.takes_file and Path(plan.typed.get(o.name, "")).is_file() for o in game.options):
        return plan.typed
    options = game.configure(plan.typed)
    return {o.name: str(options[o.name]) for o in game.options if options[o.name] != o.default}


def add_round(database: Database, name: str, plan: Plan) -> Round:
    named: dict[str, Entrant] = {}
    for entrant in plan.entrants:
        key = name_key(own_name := versions.name_of(entrant))
        if (other := named.setdefault(key, entrant)) is not entrant:
            details = {"first": other.name, "second": entrant.name, "name": own_name}
            raise Refusal("option", "league.refused.namesakes", **details)

    def add(db: Connection) -> Round:
        league = leagues.named(db, name) or leagues.add(db, name, plan.game, _lasting_options(plan))
        members, entries = season.members_of(rounds_of(db, league)), []
        for entrant in plan.entrants:
            own_name, version = versions.name_of(entrant), versions.version_of(entrant)
            leagues.keep_files(db, *version)
            boss = season.next_boss(plan.game, season.find(members, own_name), version.digest)
            detail = Path(entrant.detail).name if entrant.kind == "file" else entrant.detail
            entry = Entry(own_name, entrant.name, entrant.kind, detail, version.digest, boss)
            entries.append(entry._replace(first_boss=None) if entrant.is_ours else entry)
        terms = Terms(plan.games, plan.seed, plan.seconds, plan.minutes)
        leagues.add_round(db, league.id, terms, entries)
        return rounds_of(db, league)[-1]

    return database.write(add)


@contextmanager
def kept_entrants(
    database: Database, current: Round, typed: Sequence[Entrant]
) -> Iterator[list[Entrant]]:
    """Python bots play from the league's copies, so that a later edit changes nothing in a round.

    A command cannot be moved elsewhere, so it must be among the `typed` ones, and unchanged.
    """
    originals = frozenset().union(*(each.rivals for each in typed))
    is_trusted = any(each.is_trusted for each in typed)
    commands = {versions.version_of(e).digest: e for e in typed if e.kind in ("run", "uci")}
    with TemporaryDirectory(prefix="oraksil-") as folder:
        entrants: list[Entrant] = []
        for entry, entrant in zip(current.entries, current.tournament.plan.entrants, strict=True):
            if entry.kind == "file":
                home = Path(folder, str(len(entrants)))
                files = database.read(partial(leagues.files_of, version=entry.version))
                versions.write_into(home, entry.detail, files)
                entrant = entrant._replace(detail=str(home / entry.detail))
            elif not entrant.is_ours:
                if not (same := commands.get(entry.version)):
                    details = {"typed": entry.typed, "number": current.number}
                    raise Refusal("league", "league.refused.command", **details)
                entrant = same._replace(league_name=entry.name)
            entrants.append(entrant._replace(is_trusted=is_trusted, rivals=originals))
        yield hidden_from_each_other(entrants)
