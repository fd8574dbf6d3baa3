"""A backup is a copy of the database, made by SQLite while other programs may go on writing."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from oraksil import registry
from oraksil.core.contents import Contents
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.storage.database import rows, schema
from oraksil.storage.database.connection import Database, copy_database
from oraksil.storage.database.rows import Link
from oraksil.storage.tables import listings, matches, players

_WHAT_A_PLAYER_HAS = "matches", "records", "standings", "dailies", "puzzle_tries", "leagues"


def write(database: Database, path: Path) -> None:
    if path.resolve() == database.path.resolve():
        raise Refusal("file", "files.backup.itself")
    database.read(lambda db: copy_database(db, path))


def recognises(beginning: bytes) -> bool:
    return beginning.startswith(b"SQLite format 3\0")


def read(path: Path) -> Contents:
    """Its matches, checked as those of any file are: a backup may be a stranger's."""
    logs, origins, skipped = [], [], 0
    with _opened(path) as source:
        for summary in listings.listing(source, only=listings.Filter(with_arena=True)):
            skipped += 1
            with suppress(Refusal):
                loaded = matches.load(source, summary.id)
                logs.append(_defused(loaded.log))
                origins.append(loaded.origin)
                skipped -= 1
    notes = [Message("files.backup.only-matches")]
    notes += [Message("files.backup.skipped", count=skipped)] * bool(skipped)
    return Contents(logs[0].game if logs else "", logs, notes=notes, origins=origins)


def without_older_copies(db: sqlite3.Connection, contents: Contents) -> Contents:
    """A match that has been played on since is not added again. Its copy would tell its secret."""

    def has_gone_on(log: MatchLog) -> bool:
        query = """SELECT 1 FROM matches INDEXED BY own_seeds WHERE seed = ? AND fingerprint IS NULL
            AND game = ? AND (NOT assisted OR began_ranked) AND action_count != ?"""
        return bool(db.execute(query, (str(log.seed), log.game, len(log.actions))).fetchone())

    pairs = zip(contents.matches, contents.origins, strict=True)
    kept = [(log, origin) for log, origin in pairs if not has_gone_on(log)]
    return contents._replace(matches=[log for log, _ in kept], origins=[each for _, each in kept])


def _defused(log: MatchLog) -> MatchLog:
    if log.game not in registry.names():
        raise Refusal("game", "files.unavailable")
    return log._replace(options=registry.load(log.game).restore(log.options), assisted=True)


def restore_if_empty(database: Database, path: Path) -> bool:
    """Where nothing has been played yet, all of the backup is taken. Returns whether it was."""

    def restore(db: sqlite3.Connection) -> bool:
        if any(db.execute(f"SELECT 1 FROM {name}").fetchone() for name in _WHAT_A_PLAYER_HAS):
            return False
        # Whoever has signed in here stays so, and this console keeps its seats on other servers.
        owner = players.owner(db)
        db.execute("DELETE FROM players WHERE is_local")
        db.execute("DELETE FROM settings WHERE name NOT LIKE 'token %'")
        _take_away_powers(source)
        # Row by row, so that only our own tables come in, and none of the file's triggers.
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            if table not in ("players", "tokens", "settings", "puzzles"):
                db.execute(f"DELETE FROM {table}")
            marks = ", ".join("?" * len(db.execute(f"SELECT * FROM {table}").description))
            found = source.execute(f"SELECT * FROM {table}")
            db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", found)
        if owner and (restored := players.owner(source)) and restored != owner:
            db.execute("UPDATE tokens SET player = ? WHERE player = ?", (restored, owner))
            db.execute("DELETE FROM players WHERE id = ?", (owner,))
        return True

    with _opened(path) as source:
        return database.write(restore)


def _take_away_powers(db: sqlite3.Connection) -> None:
    """Whoever made the file must not get to start a program here, or to sign in as owner."""
    db.execute("DELETE FROM settings WHERE name LIKE 'set-up %'")  # An answer may name an engine.
    db.execute("DELETE FROM tokens WHERE player IN (SELECT id FROM players WHERE is_owner)")
    db.execute("UPDATE league_rounds SET over = 1")  # Going on with one would run its bots.
    for match_id, game, text in db.execute("SELECT id, game, options FROM matches").fetchall():
        if game in registry.names() and (options := rows.json_object(text)):
            safe = options | {
                option.name: option.defuse(options[option.name])
                for option in registry.load(game).options
                if isinstance(options.get(option.name), str)
            }
            if safe != options:
                update = "UPDATE matches SET options = ? WHERE id = ?"
                db.execute(update, (json.dumps(safe), match_id))


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A temporary copy, which can be upgraded without changing the player's file."""
    try:
        with (
            closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file,
            closing(sqlite3.connect("", isolation_level=None, factory=Link)) as copy,
        ):
            file.backup(copy)
            if (version := schema.version_of(copy)) > len(schema.MIGRATIONS):
                raise Refusal("file", "files.backup.newer", path=str(path))
            if version < 1 or copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
            # We make neither of these, and either could slip something past the checks.
            if copy.execute(
                "SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')"
            ).fetchone():
                raise sqlite3.DatabaseError
            schema.migrate(copy)
            yield copy
    except sqlite3.Error:
        raise Refusal("file", "files.backup.damaged", path=str(path)) from None
