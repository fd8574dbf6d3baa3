"""A backup is a copy of the database, made by SQLite while other programs may go on writing."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from oraksil import registry
from oraksil.core.message import Message, Refusal
from oraksil.storage.backup.copying import copy_table
from oraksil.storage.backup.merge import merge
from oraksil.storage.database import rows, schema
from oraksil.storage.database.connection import Database, copy_database
from oraksil.storage.database.rows import Link
from oraksil.storage.tables import players

_WHAT_A_PLAYER_HAS = "matches", "records", "standings", "dailies", "puzzle_tries", "leagues"


def write(database: Database, path: Path) -> None:
    if path.resolve() == database.path.resolve():
        raise Refusal("file", "files.backup.itself")
    database.read(lambda db: copy_database(db, path))


def recognises(beginning: bytes) -> bool:
    return beginning.startswith(b"SQLite format 3\0")


def take_in(database: Database, path: Path) -> list[Message]:
    """All of it where nothing has been played yet, and otherwise all that is new in it."""

    def take(db: sqlite3.Connection) -> list[Message]:
        if not _columns_of(db) <= _columns_of(source):
            raise Refusal("file", "files.backup.damaged", path=str(path))
        if any(db.execute(f"SELECT 1 FROM {name}").fetchone() for name in _WHAT_A_PLAYER_HAS):
            return merge(db, source)
        _restore(db, source)
        [count] = db.execute("SELECT count(*) FROM matches WHERE NOT withheld").fetchone()
        return [Message("files.backup.restored", count=count)]

    with _opened(path) as source:
        _take_away_powers(source)
        return database.write(take)


def _columns_of(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT own.name, part.name FROM sqlite_master AS own,
        pragma_table_info(own.name) AS part
        WHERE own.type = 'table' AND own.name NOT LIKE 'sqlite%'"""
    return set(db.execute(query))


def _restore(db: sqlite3.Connection, source: sqlite3.Connection) -> None:
    # Whoever has signed in here stays so, and this console keeps its seats on other servers.
    owner = players.owner(db)
    db.execute("DELETE FROM players WHERE is_local")
    db.execute("DELETE FROM settings WHERE name NOT LIKE 'token %'")
    # Row by row, so that only our own tables come in, and none of the file's triggers.
    tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        if table not in ("players", "tokens", "settings", "puzzles"):
            db.execute(f"DELETE FROM {table}")
        copy_table(db, source, table)
    if owner and (restored := players.owner(source)) and restored != owner:
        db.execute("UPDATE tokens SET player = ? WHERE player = ?", (restored, owner))
        db.execute("DELETE FROM players WHERE id = ?", (owner,))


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
