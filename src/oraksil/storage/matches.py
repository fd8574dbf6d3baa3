"""Matches in the database. A save writes only the actions that changed."""

import json
import os
import re
import time
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.seating import Seating
from oraksil.storage import dailies, records, rows, seats, tally


class Stored(NamedTuple):
    """What one process last wrote of a match, or read."""

    id: int
    revision: str
    actions: tuple[str, ...]
    forked: bool = False
    seating: Seating = ()
    assisted: bool = False
    """Another program may have made it so."""
    scripted: bool = False
    """Whether only a program has played it: through the pipe, or as a bot."""


def save(
    db: Connection,
    log: MatchLog,
    stored: Stored | None,
    seating: Seating = (),
    *,
    scripted: bool = False,
) -> Stored | None:
    """Bring a match and its record up to date, or copy it if someone else has played on."""
    forked, assisted = stored is not None and stored.forked, log.assisted
    is_try = bool(log.options.get("daily")) and not (stored and _is_imported(db, stored.id))
    if stored:
        query = "SELECT revision, assisted, seed FROM matches WHERE id = ?"
        row = db.execute(query, (stored.id,)).fetchone()
        if row is None:  # Another program may have looked ahead, and then undone it all.
            assisted |= _was_deleted(db, stored.id)
            stored = None
        elif row[2] != str(log.seed):  # The database is a new one, and this number another's.
            stored = None
        elif row[0] != stored.revision:
            # Two copies of a match show each other's secrets and dice, as an undo would.
            forfeit_rank(db, stored.id)
            stored, forked = None, True
        else:
            assisted |= bool(row[1])
    if not log.actions:
        if stored:
            delete(db, stored.id)
        if is_try and log.assisted:  # A peek before the first action must not be forgotten.
            dailies.note(db, log, seating, None)
        return None
    assisted |= is_try and dailies.is_second_try(db, log, seating, stored.id if stored else None)
    log = log._replace(assisted=assisted or forked)
    before = (stored or _insert(db, log))._replace(forked=forked, scripted=scripted)
    after = _update(db, log, before, time.time(), seating)
    if is_try:
        dailies.note(db, log, seating, after.id)
    tally.add(db, after.id, log, seating)
    return after


def forfeit_rank(db: Connection, match_id: int) -> None:
    """Mark an unfinished match as assisted. Whoever is playing it learns so at their next save."""
    db.execute("UPDATE matches SET assisted = 1 WHERE id = ? AND NOT over", (match_id,))


def add_seating(db: Connection, stored: Stored, seating: Seating) -> None:
    """For a match that was stored without one, unless someone has played on meanwhile."""
    query = "SELECT 1 FROM matches WHERE id = ? AND revision = ?"
    if db.execute(query, (stored.id, stored.revision)).fetchone():
        seats.write(db, stored.id, seating)


def _is_imported(db: Connection, match_id: int) -> bool:
    query = "SELECT 1 FROM matches WHERE id = ? AND fingerprint IS NOT NULL"
    return db.execute(query, (match_id,)).fetchone() is not None


def _was_deleted(db: Connection, match_id: int) -> bool:
    query = "SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?"
    return db.execute(query, (match_id,)).fetchone() is not None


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
    if kept < len(stored.actions):
        db.execute("DELETE FROM actions WHERE match_id = ? AND number >= ?", (stored.id, kept))
        db.execute("DELETE FROM records WHERE match_id = ?", (stored.id,))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        ((stored.id, number, action) for number, action in enumerate(log.actions[kept:], kept)),
    )
    is_same = kept == len(stored.actions) == len(log.actions)
    revision = stored.revision if is_same else os.urandom(8).hex()
    db.execute(
        """UPDATE matches SET assisted = ?, over = ?, action_count = ?, revision = ?, played_at = ?,
        scripted = ? WHERE id = ?""",
        (log.assisted, log.over, len(log.actions), revision, played_at, stored.scripted, stored.id),
    )
    if log.result and not log.options.get("puzzle"):
        records.add(
            db,
            log.game,
            log.result,
            assisted=log.assisted,
            played_at=played_at,
            match_id=stored.id,
            scripted=stored.scripted,
        )
    if seating != stored.seating or not seating:
        seats.write(db, stored.id, seating)
    return stored._replace(
        revision=revision, actions=log.actions, seating=seating, assisted=log.assisted
    )


def _shared_length(old: tuple[str, ...], new: tuple[str, ...]) -> int:
    """How many actions two logs begin with in common. They differ near the end, if at all."""
    length = min(len(old), len(new))
    while old[:length] != new[:length]:
        length -= 1
    return length


def delete(db: Connection, match_id: int) -> None:
    """With its record."""
    db.execute("DELETE FROM records WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM actions WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM seats WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM match_players WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM room_records WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def add_imported(db: Connection, log: MatchLog, fingerprint: str, seating: Seating = ()) -> bool:
    """False if the match is here already, whether it was imported or played here."""
    if db.execute("SELECT 1 FROM matches WHERE fingerprint = ?", (fingerprint,)).fetchone():
        return False
    if _own_copy(db, log):
        return False
    _update(db, log._replace(assisted=True), _insert(db, log, fingerprint), None, seating)
    return True


def add_notes(db: Connection, log: MatchLog, fingerprint: str) -> bool:
    """To the stored copy of an imported match. False if it has them all."""
    game, query = registry.load(log.game), "SELECT id FROM matches WHERE fingerprint = ?"
    if game.without_notes(log.options) == log.options:
        return False
    match_id = (db.execute(query, (fingerprint,)).fetchone() or [_own_copy(db, log)])[0]
    stored = load(db, match_id).log.options
    merged = game.with_notes_of(stored, log.options)
    db.execute("UPDATE matches SET options = ? WHERE id = ?", (json.dumps(merged), match_id))
    return merged != stored


def add_hosted(db: Connection, log: MatchLog, seating: Seating) -> int:
    """A match that ended on a server. It earns no record: those are for this computer's player."""
    return _update(db, log._replace(result=None), _insert(db, log), time.time(), seating).id


def add_from_arena(db: Connection, log: MatchLog, seating: Seating) -> int:
    match_id = add_hosted(db, log, seating)
    db.execute("UPDATE matches SET scripted = 1, arena = 1 WHERE id = ?", (match_id,))
    return match_id


def add_from_room(db: Connection, log: MatchLog, seating: Seating) -> int:
    """A joiner's copy of one, unless the server is this computer's own."""
    return _own_copy(db, log) or add_hosted(db, log, seating)


def _own_copy(db: Connection, log: MatchLog) -> int | None:
    """The number of the same match, if it was played here."""
    query = "SELECT id FROM matches INDEXED BY own_seeds WHERE seed = ? AND fingerprint IS NULL"
    for (match_id,) in db.execute(query, (str(log.seed),)).fetchall():
        try:
            own = load(db, match_id).log
        except Refusal:
            continue
        if (own.game, own.actions) == (log.game, log.actions):
            game = registry.load(log.game)
            ours, theirs = (game.without_notes(game.with_defaults(m.options)) for m in (own, log))
            if ours == theirs:
                return int(match_id)
    return None


class Loaded(NamedTuple):
    log: MatchLog
    stored: Stored
    played_at: float | None


def load(db: Connection, match_id: int) -> Loaded:
    query = """SELECT game, options, seed, assisted, over, revision, played_at, scripted
        FROM matches WHERE id = ?"""
    # As text, so that no number is too large to look for.
    if (row := db.execute(query, (str(match_id),)).fetchone()) is None:
        raise Refusal("option", "files.no-such-match", id=match_id)
    game, text, seed, assisted, over, revision, played_at, scripted = row
    is_sound = re.fullmatch("-?[0-9]+", str(seed)) and rows.is_date(played_at)
    if (options := rows.json_object(text)) is None or not is_sound:
        raise Refusal("storage", "files.broken-match", id=match_id)
    actions, result = actions_of(db, match_id), records.result_of(db, match_id)
    log = MatchLog(game, options, int(seed), actions, bool(assisted), bool(over), result)
    seating = seats.read(db, match_id)
    stored = Stored(match_id, revision, actions, False, seating, bool(assisted), bool(scripted))
    return Loaded(log, stored, played_at)


def actions_of(db: Connection, match_id: int) -> tuple[str, ...]:
    query = "SELECT action FROM actions WHERE match_id = ? ORDER BY number"
    return tuple(str(action) for (action,) in db.execute(query, (match_id,)))


def revision_of(db: Connection, match_id: int) -> str | None:
    row = db.execute("SELECT revision FROM matches WHERE id = ?", (str(match_id),)).fetchone()
    return row and str(row[0])


def exists(db: Connection, match_id: int) -> bool:
    return db.execute("SELECT 1 FROM matches WHERE id = ?", (str(match_id),)).fetchone() is not None
