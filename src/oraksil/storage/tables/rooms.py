"""A server's rooms. A room is a code that leads to a match, and the state of its table."""

import time
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.options import Options
from oraksil.core.seating import Seating
from oraksil.storage.database import rows
from oraksil.storage.tables import matches, seats
from oraksil.storage.tables.lessons import IS_LESSON

_WITH_MATCH = "rooms CROSS JOIN matches ON id = match_id"

SERVER_LOCK = "server.lock"
"""The file, in the data folder, that a running server holds a lock on."""


class RoomRow(NamedTuple):
    """What is known of a room without loading its match."""

    code: str
    match_id: int
    state: str
    """A `TableState`, as JSON."""
    game: str
    over: bool
    hosted: bool
    options: Options
    seating: Seating


def write(db: Connection, code: str, match_id: int, state: str) -> None:
    _delete_withheld_match(db, code, but=match_id)
    db.execute("REPLACE INTO rooms VALUES (?, ?, ?, ?)", (code, match_id, state, time.time()))


def delete(db: Connection, code: str) -> None:
    _delete_withheld_match(db, code)
    db.execute("DELETE FROM rooms WHERE code = ?", (code,))


def _delete_withheld_match(db: Connection, code: str, but: int | None = None) -> None:
    """Nothing else could ever load it, once its room is gone or has another match."""
    query = f"SELECT id FROM {_WITH_MATCH} WHERE code = ? AND withheld AND id IS NOT ?"
    for (match_id,) in db.execute(query, (code, but)).fetchall():
        matches.delete_rows(db, match_id)


def read(db: Connection, code: str) -> RoomRow | None:
    return next(iter(_select(db, "code = ?", code)), None)


def unfinished(db: Connection, account: int | None, most: int) -> list[RoomRow]:
    """Those in which an account has a seat, or with None all; the latest first.

    The owner's own matches are left out, since the library lists them.
    """
    latest = "hosted AND NOT over ORDER BY updated_at DESC LIMIT ?"
    if account is None:
        return _select(db, latest, most)
    seated = "SELECT match_id FROM seats WHERE account = ?"
    own = f"match_id IN ({seated}) AND NOT {IS_LESSON}"
    return _select(db, f"{own} AND {latest}", account, most)


def of_match(db: Connection, match_id: int | None) -> list[str]:
    query = "SELECT code FROM rooms WHERE match_id = ?"
    return [code for (code,) in db.execute(query, (match_id,))]


def seats_player(db: Connection, player: int) -> bool:
    query = """SELECT 1 FROM seats CROSS JOIN rooms USING (match_id) WHERE player = ?1
        UNION ALL SELECT 1 FROM party_members WHERE player = ?1"""
    return db.execute(query, (player,)).fetchone() is not None


def has_seat(db: Connection, code: str, account: int) -> bool:
    query = "SELECT 1 FROM rooms CROSS JOIN seats USING (match_id) WHERE code = ? AND account = ?"
    return db.execute(query, (code, account)).fetchone() is not None


def game_in(db: Connection, code: str) -> str | None:
    row = db.execute(f"SELECT game FROM {_WITH_MATCH} WHERE code = ?", (code,)).fetchone()
    return row and str(row[0])


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])


def expired(db: Connection, before: float, after: str, most: int) -> tuple[list[str], str | None]:
    """Old rooms that hold nothing to lose: their match is in the library, or never began.

    It looks at `most` codes after the given one, and also returns the last, or None at the end.
    """
    query = f"""SELECT code, updated_at < ?
        AND (over OR NOT withheld OR NOT EXISTS (SELECT 1 FROM actions WHERE match_id = id))
        FROM {_WITH_MATCH} WHERE code > ? ORDER BY code LIMIT ?"""
    found = db.execute(query, (before, after, most)).fetchall()
    return [code for code, is_expired in found if is_expired], found[-1][0] if found else None


def _select(db: Connection, clauses: str, *values: object) -> list[RoomRow]:
    query = f"""SELECT code, id, state, game, over, hosted, options FROM {_WITH_MATCH}
        WHERE {clauses}"""
    return [
        RoomRow(code, number, state, game, bool(over), hosted, options, seats.read(db, number))
        for code, number, state, game, over, hosted, text in db.execute(query, values).fetchall()
        if (options := rows.json_object(text)) is not None
    ]
