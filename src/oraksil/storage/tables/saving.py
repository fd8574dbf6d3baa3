"""Saving a match, wherever it is played. A save writes only the actions that have changed."""

import json
import os
import time
from collections.abc import Collection
from sqlite3 import Connection

from oraksil import registry
from oraksil.core.match import MatchLog
from oraksil.core.outcomes import own_result
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating
from oraksil.storage.slot import Slot
from oraksil.storage.tables import (
    dailies,
    grades,
    matches,
    players,
    practice_items,
    puzzles,
    records,
    seats,
    tally,
)
from oraksil.storage.tables.matches import Stored, Turn

_COPY = "copy:"


def save(
    db: Connection,
    slot: Slot,
    log: MatchLog,
    seating: Seating,
    *,
    withheld: bool = False,
    counts: bool = True,
    absent: Collection[Seat] = (),
) -> Stored | None:
    """Brings a match and its results up to date. One without actions is not kept, unless withheld.

    A `withheld` match can be loaded only by its room. Without `counts` it is kept all the same,
    but makes no record and changes no rating. Nor does it count for the seats that were `absent`.
    """
    stored, is_try, fingerprint = slot.stored, counts and bool(log.occasion.daily), None
    forked = bool(stored and stored.forked)
    assisted, began_ranked = log.assisted, slot.began_ranked
    if stored:
        query = """SELECT revision, assisted, began_ranked, seed, fingerprint, hosted FROM matches
            WHERE id = ?"""
        row = db.execute(query, (stored.id,)).fetchone()
        if row is None:  # Another program may have looked ahead, and then undone it all.
            assisted |= matches.was_deleted(db, stored.id)
            stored = None
        elif row[3] != str(log.seed):  # The database is a new one, and this number another's.
            stored = None
        elif (row[4] and not row[4].startswith(_COPY)) or (row[5] and not slot.hosted):
            # An imported match, or one that guests played, stays as it is. Play goes on in a copy.
            if log.actions == stored.actions:
                return stored
            # The mark keeps a copy of someone's daily challenge from counting as a try at it.
            fingerprint = f"{_COPY}{os.urandom(8).hex()}" if is_try else None
            stored, is_try = None, False
        elif row[0] != stored.revision:
            # Another program has played on. Two copies show each other's secrets and dice.
            matches.forfeit_rank(db, stored.id)
            stored, forked = None, True
        else:
            assisted, is_try = assisted or bool(row[1]), is_try and not row[4]
        began_ranked = bool(stored and began_ranked and row[2])
    # A guest's try begins with its room. Here it begins with the first action, or with any help.
    has_begun = slot.hosted or (bool(log.actions) and not withheld)
    if is_try and has_begun and dailies.is_second_try(db, log, seating, stored and stored.id):
        assisted, began_ranked = True, False
    log = log._replace(assisted=assisted or forked)
    if log.actions or withheld:
        stored = stored or _insert(db, log, fingerprint, hosted=slot.hosted)
        stored = stored._replace(forked=forked, scripted=slot.scripted, began_ranked=began_ranked)
        stored = _update(db, log, stored, seating, withheld=withheld)
    elif stored:
        matches.delete_rows(db, stored.id)
        stored = None
    match_id = stored.id if stored and has_begun else None
    if is_try and (has_begun or log.assisted):
        dailies.note(db, log, seating, match_id)
    if counts and stored and log.over and not withheld:
        played = tuple(each for each in seating if each.seat not in absent)
        _finish(db, stored, log, played, hosted=slot.hosted)
    elif counts:
        puzzles.note_try(db, match_id, log, seating, began_ranked=began_ranked)
    if counts:
        practice_items.note_try(db, log)
    return stored


def _finish(db: Connection, stored: Stored, log: MatchLog, seating: Seating, hosted: bool) -> None:
    """All that the end of a match changes: its record, and its players' totals and ratings."""
    held = {each.occupant.account: each for each in seating if each.occupant.account}
    if (result := log.result) and not log.occasion.puzzle:
        how = {"assisted": log.assisted, "scripted": stored.scripted, "hosted": hosted}
        records.add(db, log.game, result, played_at=time.time(), match_id=stored.id, **how)
        is_one_screen = len(held) < sum(each.occupant.is_person for each in seating)
        for sitting in held.values() if hosted else ():
            own = own_result(registry.load(log.game), result, seating, sitting)
            seats.write_own_result(db, stored.id, sitting.seat, result if is_one_screen else own)
    for _, who, _ in seating if held else ():
        players.show_on_ladders(db, who.player)
    tally.add(db, stored.id, log, seating, began_ranked=stored.began_ranked)


def append(db: Connection, stored: Stored, action: str, turn: Turn) -> Stored:
    """A quick save of one more action of a withheld match. It writes a single row."""
    values = stored.id, len(stored.actions), action, *turn
    db.execute("INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)", values)
    return stored._replace(actions=(*stored.actions, action))


def add_from_arena(db: Connection, log: MatchLog, seating: Seating) -> int | None:
    stored = save(db, Slot(), log, seating, counts=False)
    match_id = stored.id if stored else None
    db.execute("UPDATE matches SET scripted = 1, arena = 1 WHERE id = ?", (match_id,))
    return match_id


def add_from_room(db: Connection, log: MatchLog, seating: Seating) -> None:
    """A guest's copy of what they played on a server, unless that is this computer's own."""
    if not matches.own_copy(db, log):
        save(db, Slot(), log, seating, counts=False)


def _insert(db: Connection, log: MatchLog, fingerprint: str | None, *, hosted: bool) -> Stored:
    revision = os.urandom(8).hex()
    cursor = db.execute(
        """INSERT INTO matches (game, options, seed, fingerprint, hosted, revision, assisted, over,
        action_count) VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0)""",
        (log.game, json.dumps(log.options), str(log.seed), fingerprint, hosted, revision),
    )
    assert cursor.lastrowid is not None
    return Stored(cursor.lastrowid, revision, ())


def _update(
    db: Connection, log: MatchLog, stored: Stored, seating: Seating, *, withheld: bool
) -> Stored:
    kept = _shared_length(stored.actions, log.actions)
    if kept < len(stored.actions):
        db.execute("DELETE FROM actions WHERE match_id = ? AND number >= ?", (stored.id, kept))
        records.undo_end(db, stored.id)
        grades.delete_of_match(db, stored.id)  # It will end in another way, to be reviewed anew.
    matches.add_actions(db, stored.id, log.actions[kept:], kept)
    is_same = kept == len(stored.actions) == len(log.actions)
    revision = stored.revision if is_same else os.urandom(8).hex()
    flags = log.assisted, log.over, stored.scripted, stored.began_ranked, withheld
    db.execute(
        """UPDATE matches SET (assisted, over, scripted, began_ranked, withheld, action_count,
        revision, played_at) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?""",
        (*flags, len(log.actions), revision, time.time(), stored.id),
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
