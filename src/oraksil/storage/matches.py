"""Matches in the database. A save writes only the actions that changed."""

import json
import os
import time
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.match import MatchLog
from oraksil.storage import records


class Stored(NamedTuple):
    """What one process last wrote of a match, or read."""

    id: int
    revision: str
    actions: tuple[str, ...]
    forked: bool = False


def save(db: Connection, log: MatchLog, stored: Stored | None) -> Stored | None:
    """Bring a match and its record up to date, or copy it if someone else has played on."""
    forked = stored is not None and stored.forked
    if stored:
        row = db.execute("SELECT revision FROM matches WHERE id = ?", (stored.id,)).fetchone()
        if row != (stored.revision,):
            stored, forked = None, row is not None
    if not log.actions:
        if stored:
            _delete(db, stored.id)
        return None
    # Two copies of a match show each other's secrets and dice, as an undo would.
    log = log._replace(assisted=log.assisted or forked)
    return _update(db, log, stored or _insert(db, log), time.time())._replace(forked=forked)


def _insert(db: Connection, log: MatchLog, fingerprint: str | None = None) -> Stored:
    cursor = db.execute(
        """INSERT INTO matches (game, options, seed, fingerprint, assisted, over, action_count,
        revision) VALUES (?, ?, ?, ?, 0, 0, 0, '')""",
        (log.game, json.dumps(log.options), str(log.seed), fingerprint),
    )
    assert cursor.lastrowid is not None
    return Stored(cursor.lastrowid, "", ())


def _update(db: Connection, log: MatchLog, stored: Stored, played_at: float | None) -> Stored:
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
    return Stored(stored.id, revision, log.actions)


def _shared_length(old: tuple[str, ...], new: tuple[str, ...]) -> int:
    """How many actions two logs begin with in common. They differ near the end, if at all."""
    length = min(len(old), len(new))
    while old[:length] != new[:length]:
        length -= 1
    return length


def _delete(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM records WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM actions WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
