"""Matches in the database. A save writes only the actions that changed."""

import json
import os
import time
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.seating import Seating
from oraksil.storage import records, seats


class Stored(NamedTuple):
    """What one process last wrote of a match, or read."""

    id: int
    revision: str
    actions: tuple[str, ...]
    forked: bool = False
    seating: Seating = ()


def save(
    db: Connection, log: MatchLog, stored: Stored | None, seating: Seating = ()
) -> Stored | None:
    """Bring a match and its record up to date, or copy it if someone else has played on."""
    forked = stored is not None and stored.forked
    if stored and (revision := _revision(db, stored.id)) != stored.revision:
        stored, forked = None, revision is not None
    if not log.actions:
        if stored:
            _delete(db, stored.id)
        return None
    # Two copies of a match show each other's secrets and dice, as an undo would.
    log = log._replace(assisted=log.assisted or forked)
    stored = _update(db, log, stored or _insert(db, log), time.time(), seating)
    return stored._replace(forked=forked)


def add_seating(db: Connection, stored: Stored, seating: Seating) -> None:
    """For a match that was stored without one, unless someone has played on meanwhile."""
    if _revision(db, stored.id) == stored.revision:
        seats.write(db, stored.id, seating)


def _revision(db: Connection, match_id: int) -> str | None:
    row = db.execute("SELECT revision FROM matches WHERE id = ?", (match_id,)).fetchone()
    return str(row[0]) if row else None


def _insert(db: Connection, log: MatchLog, fingerprint: str | None = None) -> Stored:
    cursor = db.execute(
        """INSERT INTO matches (game, options, seed, fingerprint, assisted, over, action_count,
        revision) VALUES (?, ?, ?, ?, 0, 0, 0, '')""",
        (log.game, json.dumps(log.options), str(log.seed), fingerprint),
    )
    assert cursor.lastrowid is not None
    return Stored(cursor.lastrowid, "", ())


def _update(
    db: Connection, log: MatchLog, stored: Stored, played_at: float | None, seating: Seating
) -> Stored:
    kept = _shared_length(stored.actions, log.actions)
    db.execute("DELETE FROM actions WHERE match_id = ? AND number >= ?", (stored.id, kept))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        ((stored.id, number, action) for number, action in enumerate(log.actions[kept:], kept)),
    )
    revision = os.urandom(8).hex()
    db.execute(
        """UPDATE matches SET assisted = ?, over = ?, action_count = ?, revision = ?, played_at = ?
        WHERE id = ?""",
        (log.assisted, log.over, len(log.actions), revision, played_at, stored.id),
    )
    if log.actions != stored.actions:
        db.execute("DELETE FROM records WHERE match_id = ?", (stored.id,))
    if log.result:
        records.add(
            db, log.game, log.result, assisted=log.assisted, played_at=played_at, match_id=stored.id
        )
    if seating != stored.seating or not seating:
        seats.write(db, stored.id, seating)
    return Stored(stored.id, revision, log.actions, seating=seating)


def _shared_length(old: tuple[str, ...], new: tuple[str, ...]) -> int:
    """How many actions two logs begin with in common. They differ near the end, if at all."""
    length = min(len(old), len(new))
    while old[:length] != new[:length]:
        length -= 1
    return length


def _delete(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM records WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM actions WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM seats WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def add_imported(db: Connection, log: MatchLog, fingerprint: str, seating: Seating = ()) -> bool:
    """False if the match is here already, whether it was imported or played here."""
    if db.execute("SELECT 1 FROM matches WHERE fingerprint = ?", (fingerprint,)).fetchone():
        return False
    query = "SELECT id FROM matches INDEXED BY own_seeds WHERE seed = ? AND fingerprint IS NULL"
    for (match_id,) in db.execute(query, (str(log.seed),)).fetchall():
        own = load(db, match_id).log
        if (own.game, own.actions) == (log.game, log.actions):
            in_full = registry.load(log.game).with_defaults
            if in_full(own.options) == in_full(log.options):
                return False
    _update(db, log._replace(assisted=True), _insert(db, log, fingerprint), None, seating)
    return True


class Loaded(NamedTuple):
    log: MatchLog
    stored: Stored
    played_at: float | None


def load(db: Connection, match_id: int) -> Loaded:
    query = """SELECT game, options, seed, assisted, over, revision, played_at FROM matches
        WHERE id = ?"""
    # As text, so that no number is too large to look for.
    if (row := db.execute(query, (str(match_id),)).fetchone()) is None:
        raise Refusal("option", "files.no-such-match", id=match_id)
    game, options, seed, assisted, over, revision, played_at = row
    query = "SELECT action FROM actions WHERE match_id = ? ORDER BY number"
    actions = tuple(action for (action,) in db.execute(query, (match_id,)))
    result = records.result_of(db, match_id)
    log = MatchLog(
        game, json.loads(options), int(seed), actions, bool(assisted), bool(over), result
    )
    stored = Stored(match_id, revision, actions, seating=seats.read(db, match_id))
    return Loaded(log, stored, played_at)


class Summary(NamedTuple):
    """A line in a list of matches."""

    id: int
    game: str
    over: bool
    assisted: bool
    actions: int
    played_at: float | None
    options: Options


def listing(db: Connection, latest: int = -1, skip: int = 0) -> list[Summary]:
    """Stored matches, oldest first: all of them, or a page counted from the latest."""
    return _summaries(db, "ORDER BY id DESC LIMIT ? OFFSET ?", latest, skip)[::-1]


def unfinished(db: Connection, most: int) -> list[Summary]:
    """Matches played here that can go on, the latest first."""
    clauses = """WHERE NOT over AND played_at IS NOT NULL
        AND game IN (SELECT value FROM json_each(?)) ORDER BY played_at DESC LIMIT ?"""
    return _summaries(db, clauses, json.dumps(registry.names()), most)


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches").fetchone()[0])


def _summaries(db: Connection, clauses: str, *values: object) -> list[Summary]:
    columns = "id, game, over, assisted, action_count, played_at, options"
    rows = db.execute(f"SELECT {columns} FROM matches {clauses}", values)
    return [
        Summary(number, game, bool(over), bool(assisted), actions, played_at, json.loads(options))
        for number, game, over, assisted, actions, played_at, options in rows
    ]
