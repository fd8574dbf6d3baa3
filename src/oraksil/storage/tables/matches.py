"""Loading and deleting stored matches."""

import re
from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.contents import Origin
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.core.seating import Seating
from oraksil.storage.database import rows
from oraksil.storage.tables import seats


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
    began_ranked: bool = False


class Turn(NamedTuple):
    """Who played an action in a room, the revision that it made, and when."""

    seat: Seat
    revision: int
    played_at: float


def forfeit_rank(db: Connection, match_id: int) -> None:
    """Mark an unfinished match as assisted. Whoever is playing it learns so at their next save."""
    db.execute("UPDATE matches SET assisted = 1 WHERE id = ? AND NOT over", (match_id,))


def add_seating(db: Connection, stored: Stored, seating: Seating) -> None:
    """For a match that was stored without one, unless someone has played on meanwhile."""
    query = "SELECT 1 FROM matches WHERE id = ? AND revision = ?"
    if db.execute(query, (stored.id, stored.revision)).fetchone():
        seats.write(db, stored.id, seating)


def add_actions(db: Connection, match_id: int, actions: Sequence[str], first: int = 0) -> None:
    numbered = ((match_id, number, action) for number, action in enumerate(actions, first))
    db.executemany("INSERT INTO actions (match_id, number, action) VALUES (?, ?, ?)", numbered)


def delete(db: Connection, match_id: int) -> None:
    """With its room, record, review, mistakes and ladder scores. Ratings and totals stay."""
    from oraksil.storage.tables import bests, dailies, fingerprints, studies

    held = bests.held_by(db, match_id)
    dailies.unrank(db, match_id)
    with suppress(Refusal):  # A damaged match is deleted all the same.
        log = load(db, match_id).log
        studies.delete(db, fingerprints.of_match(registry.load(log.game), log))
    delete_rows(db, match_id)
    for best in held:
        bests.work_out_again(db, *best)


def delete_rows(db: Connection, match_id: int) -> None:
    from oraksil.storage.tables import cards, grades

    db.execute(
        """REPLACE INTO deleted_matches SELECT player, game, seed
        FROM matches CROSS JOIN seats ON match_id = id WHERE id = ? AND tallied AND player""",
        (match_id,),
    )
    cards.delete_of_match(db, match_id)
    grades.delete_of_match(db, match_id)
    for table in ("records", "actions", "seats", "rooms"):
        db.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))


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
        return Origin(
            {seat: who._replace(player=None, account=None) for seat, who, _ in seating}, date
        )


def load(db: Connection, match_id: int, *, for_room: bool = False) -> Loaded:
    """A withheld match is loaded only for its room. Elsewhere it would give its secrets away."""
    from oraksil.storage.tables import records

    query = """SELECT game, options, seed, revision, played_at, recorded_at, assisted, over,
        scripted, began_ranked FROM matches WHERE id = ? AND withheld <= ?"""
    # As text, so that no number is too large to look for.
    if (row := db.execute(query, (str(match_id), for_room)).fetchone()) is None:
        raise Refusal("option", "files.no-such-match", id=match_id)
    game, text, seed, revision, played_at, recorded_at, *flags = row
    assisted, over, scripted, began_ranked = map(bool, flags)
    has_dates = rows.is_date(played_at) and rows.is_date(recorded_at)
    options = rows.json_object(text)
    if options is None or not (has_dates and re.fullmatch("-?[0-9]+", str(seed))):
        raise Refusal("storage", "files.broken-match", id=match_id)
    query = "SELECT action FROM actions WHERE match_id = ? ORDER BY number"
    actions = tuple(str(action) for (action,) in db.execute(query, (match_id,)))
    result = records.result_of(db, match_id) if over else None
    about = seats.read(db, match_id), assisted, scripted, recorded_at, began_ranked
    log = MatchLog(game, options, int(seed), actions, assisted, over, result)
    return Loaded(log, Stored(match_id, revision, actions, False, *about), played_at)


def turns_after(db: Connection, match_id: int, revision: int) -> dict[int, Turn]:
    """The actions that were stored after their room's state was, by their numbers."""
    query = """SELECT number, seat, revision, played_at FROM actions
        WHERE match_id = ? AND revision > ? AND seat IS NOT NULL"""
    return {number: Turn(*turn) for number, *turn in db.execute(query, (match_id, revision))}


def options_of(db: Connection, match_id: int) -> Options | None:
    """None if the row is damaged."""
    [text] = db.execute("SELECT options FROM matches WHERE id = ?", (match_id,)).fetchone()
    return rows.json_object(text)


def revision_of(db: Connection, match_id: int) -> str | None:
    row = db.execute("SELECT revision FROM matches WHERE id = ?", (str(match_id),)).fetchone()
    return row and str(row[0])


def exists(db: Connection, match_id: int | None) -> bool:
    """Whether it is in the library."""
    query = "SELECT 1 FROM matches WHERE id = ? AND NOT withheld"
    return db.execute(query, (str(match_id),)).fetchone() is not None


def was_deleted(db: Connection, match_id: int) -> bool:
    """Whether this database has given that number to a match that it no longer has."""
    query = """SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?1
        AND NOT EXISTS (SELECT 1 FROM matches WHERE id = ?1)"""
    return db.execute(query, (match_id,)).fetchone() is not None


def replay_key(db: Connection, match_id: int) -> str | None:
    """A match's revision is random and new with each action, so nobody can guess its key."""
    import hashlib

    revision = revision_of(db, match_id)
    return revision and f"{match_id}-{hashlib.sha256(revision.encode()).hexdigest()[:16]}"
