"""Matches in the database. A save writes only the actions that changed."""

import json
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.contents import Origin
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.seating import Seating
from oraksil.storage.database import rows
from oraksil.storage.tables import (
    bests,
    dailies,
    fingerprints,
    puzzles,
    records,
    room_records,
    rooms,
    seats,
    studies,
    tally,
)

_COPY = "copy:"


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
    recorded_at: float | None = None
    """When an imported match was played, if its file said so."""


def save(
    db: Connection,
    log: MatchLog,
    stored: Stored | None,
    seating: Seating = (),
    *,
    scripted: bool = False,
    began_ranked: bool = False,
) -> Stored | None:
    """Bring a match and its record up to date.

    It goes on in a copy if someone else has played on, or if it was imported: what came from a
    file stays as the file had it. `began_ranked` is for a match that is not stored yet.
    """
    forked, assisted = stored is not None and stored.forked, log.assisted
    is_try, fingerprint = bool(log.occasion.daily), None
    if stored:
        query = """SELECT revision, assisted, seed, fingerprint, began_ranked FROM matches
            WHERE id = ?"""
        row = db.execute(query, (stored.id,)).fetchone()
        began_ranked = False
        if row is None:  # Another program may have looked ahead, and then undone it all.
            assisted |= _was_deleted(db, stored.id)
            stored = None
        elif row[2] != str(log.seed):  # The database is a new one, and this number another's.
            stored = None
        elif row[3] and not row[3].startswith(_COPY):
            if log.actions == stored.actions:
                return stored
            # The mark keeps a copy of someone's daily challenge from counting as a try at it.
            fingerprint = f"{_COPY}{os.urandom(8).hex()}" if is_try else None
            stored, is_try = None, False
        elif row[0] != stored.revision:
            # Two copies of a match show each other's secrets and dice, as an undo would.
            forfeit_rank(db, stored.id)
            stored, forked = None, True
        else:
            assisted |= bool(row[1])
            is_try, began_ranked = is_try and not row[3], bool(row[4])
    if not log.actions:
        if stored:
            _delete_rows(db, stored.id)
        if is_try and log.assisted:  # A peek before the first action must not be forgotten.
            dailies.note(db, log, seating, None)
        puzzles.note_try(db, puzzles.NO_MATCH, log, seating, began_ranked=began_ranked)
        return None
    if is_try and dailies.is_second_try(db, log, seating, stored.id if stored else None):
        assisted, began_ranked = True, False
    log = log._replace(assisted=assisted or forked)
    stored = stored or _insert(db, log, fingerprint, began_ranked=began_ranked)
    after = _update(db, log, stored._replace(forked=forked, scripted=scripted), seating)
    if is_try:
        dailies.note(db, log, seating, after.id)
    tally.add(db, after.id, log, seating, began_ranked=began_ranked)
    return after


def forfeit_rank(db: Connection, match_id: int) -> None:
    """Mark an unfinished match as assisted. Whoever is playing it learns so at their next save."""
    db.execute("UPDATE matches SET assisted = 1 WHERE id = ? AND NOT over", (match_id,))


def add_seating(db: Connection, stored: Stored, seating: Seating) -> None:
    """For a match that was stored without one, unless someone has played on meanwhile."""
    query = "SELECT 1 FROM matches WHERE id = ? AND revision = ?"
    if db.execute(query, (stored.id, stored.revision)).fetchone():
        seats.write(db, stored.id, seating)


def _was_deleted(db: Connection, match_id: int) -> bool:
    query = "SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?"
    return db.execute(query, (match_id,)).fetchone() is not None


def _insert(
    db: Connection, log: MatchLog, fingerprint: str | None = None, *, began_ranked: bool = False
) -> Stored:
    cursor = db.execute(
        """INSERT INTO matches (game, options, seed, fingerprint, began_ranked, assisted, over,
        action_count, revision) VALUES (?, ?, ?, ?, ?, 0, 0, 0, '')""",
        (log.game, json.dumps(log.options), str(log.seed), fingerprint, began_ranked),
    )
    assert cursor.lastrowid is not None
    return Stored(cursor.lastrowid, "", ())


def add_actions(db: Connection, match_id: int, actions: Sequence[str], first: int = 0) -> None:
    numbered = ((match_id, number, action) for number, action in enumerate(actions, first))
    db.executemany("INSERT INTO actions VALUES (?, ?, ?)", numbered)


def _update(db: Connection, log: MatchLog, stored: Stored, seating: Seating) -> Stored:
    kept, played_at = _shared_length(stored.actions, log.actions), time.time()
    if kept < len(stored.actions):
        db.execute("DELETE FROM actions WHERE match_id = ? AND number >= ?", (stored.id, kept))
        records.undo_end(db, stored.id)
    add_actions(db, stored.id, log.actions[kept:], kept)
    is_same = kept == len(stored.actions) == len(log.actions)
    revision = stored.revision if is_same else os.urandom(8).hex()
    db.execute(
        """UPDATE matches SET assisted = ?, over = ?, action_count = ?, revision = ?, played_at = ?,
        scripted = ? WHERE id = ?""",
        (log.assisted, log.over, len(log.actions), revision, played_at, stored.scripted, stored.id),
    )
    if log.result and not log.occasion.puzzle:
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
    """With its room, record, review and ladder scores. Ratings and totals stay."""
    held = bests.held_by(db, match_id)
    for code in rooms.of_match(db, match_id):
        rooms.delete(db, code)
    dailies.unrank(db, match_id)
    with suppress(Refusal):  # A damaged match is deleted all the same.
        log = load(db, match_id).log
        studies.delete(db, fingerprints.of_match(registry.load(log.game), log))
    _delete_rows(db, match_id)
    for best in held:
        bests.work_out_again(db, *best)


def _delete_rows(db: Connection, match_id: int) -> None:
    for table in ("records", "actions", "seats", "match_players", "room_records"):
        db.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


def add_hosted(
    db: Connection, log: MatchLog, seating: Seating, *, began_ranked: bool = False
) -> int:
    """A match that ended on a server. It earns no record: those are for this computer's player."""
    return _update(
        db, log._replace(result=None), _insert(db, log, began_ranked=began_ranked), seating
    ).id


def add_from_arena(db: Connection, log: MatchLog, seating: Seating) -> int:
    match_id = add_hosted(db, log, seating)
    db.execute("UPDATE matches SET scripted = 1, arena = 1 WHERE id = ?", (match_id,))
    return match_id


def add_from_room(db: Connection, log: MatchLog, seating: Seating) -> int:
    """A joiner's copy of one, unless the server is this computer's own."""
    return own_copy(db, log) or add_hosted(db, log, seating)


def own_copy(db: Connection, log: MatchLog) -> int | None:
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
    """None for an imported match."""

    @property
    def is_try_at_daily(self) -> bool:
        """An imported file is nobody's try here, and whoever has it can read it anyway."""
        return bool(self.played_at and self.log.occasion.daily)

    @property
    def origin(self) -> Origin:
        """For a file. The players' numbers mean nothing elsewhere, so only their names go."""
        seating, date = self.stored.seating, self.played_at or self.stored.recorded_at
        return Origin({seat: who._replace(player=None) for seat, who, _ in seating}, date)


def load(db: Connection, match_id: int) -> Loaded:
    query = """SELECT game, options, seed, assisted, over, revision, played_at, scripted,
        recorded_at FROM matches WHERE id = ?"""
    # As text, so that no number is too large to look for.
    if (row := db.execute(query, (str(match_id),)).fetchone()) is None:
        raise Refusal("option", "files.no-such-match", id=match_id)
    game, text, seed, assisted, over, revision, played_at, scripted, recorded_at = row
    is_sound = re.fullmatch("-?[0-9]+", str(seed)) and all(
        map(rows.is_date, (played_at, recorded_at))
    )
    if (options := rows.json_object(text)) is None or not is_sound:
        raise Refusal("storage", "files.broken-match", id=match_id)
    actions, result = actions_of(db, match_id), None
    if over:
        result = records.result_of(db, match_id) or room_records.signed_result(db, match_id)
    log = MatchLog(game, options, int(seed), actions, bool(assisted), bool(over), result)
    seating = seats.read(db, match_id)
    stored = Stored(match_id, revision, actions, False, seating, bool(assisted), bool(scripted))
    return Loaded(log, stored._replace(recorded_at=recorded_at), played_at)


def options_of(db: Connection, match_id: int) -> Options | None:
    """None if the row is damaged."""
    [text] = db.execute("SELECT options FROM matches WHERE id = ?", (match_id,)).fetchone()
    return rows.json_object(text)


def actions_of(db: Connection, match_id: int) -> tuple[str, ...]:
    query = "SELECT action FROM actions WHERE match_id = ? ORDER BY number"
    return tuple(str(action) for (action,) in db.execute(query, (match_id,)))


def revision_of(db: Connection, match_id: int) -> str | None:
    row = db.execute("SELECT revision FROM matches WHERE id = ?", (str(match_id),)).fetchone()
    return row and str(row[0])


def exists(db: Connection, match_id: int) -> bool:
    return db.execute("SELECT 1 FROM matches WHERE id = ?", (str(match_id),)).fetchone() is not None


def began_ranked(db: Connection, match_id: int) -> bool:
    query = "SELECT 1 FROM matches WHERE id = ? AND began_ranked"
    return db.execute(query, (match_id,)).fetchone() is not None
