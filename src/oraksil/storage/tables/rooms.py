"""A server's rooms.

They are kept apart from `matches`, where `resume` or `export` would give their secrets away. A
match joins those once it is over. Playing an action costs one row.
"""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.storage.database import rows


class RoomRow(NamedTuple):
    code: str
    game: str
    options: Options
    seed: int
    assisted: bool
    over: bool
    arrangement: Mapping[str, Any]
    """Who sits where and what is on offer, as the server wrote it."""


class ActionRow(NamedTuple):
    action: str
    seat: Seat | None
    revision: int
    played_at: float


def write(db: Connection, room: RoomRow, players: Iterable[int]) -> None:
    code, game, options, seed, assisted, over, arrangement = room
    values = code, game, json.dumps(options), str(seed), assisted, over, json.dumps(arrangement)
    latest = time.time(), arrangement.get("match_id")
    db.execute("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*values, *latest))
    db.execute("DELETE FROM room_players WHERE room = ?", (code,))
    db.executemany("INSERT INTO room_players VALUES (?, ?)", ((code, each) for each in {*players}))


def add_action(db: Connection, code: str, number: int, row: ActionRow) -> None:
    db.execute("INSERT INTO room_actions VALUES (?, ?, ?, ?, ?, ?)", (code, number, *row))


def replace_actions(db: Connection, code: str, kept: int, later: Sequence[ActionRow] = ()) -> None:
    """All but the first `kept`."""
    db.execute("DELETE FROM room_actions WHERE room = ? AND number >= ?", (code, kept))
    for number, row in enumerate(later, kept):
        add_action(db, code, number, row)


def read(db: Connection, code: str) -> RoomRow | None:
    return next(iter(_select(db, "WHERE code = ?", code)), None)


def actions_of(db: Connection, code: str) -> list[ActionRow]:
    query = """SELECT action, seat, revision, played_at FROM room_actions WHERE room = ?
        ORDER BY number"""
    return [ActionRow(*row) for row in db.execute(query, (code,))]


def unfinished(db: Connection, player: int | None, most: int) -> list[RoomRow]:
    """Those in which a player has a seat, or with None all; the latest first.

    The owner's home matches are left out, since the library lists them.
    """
    is_home = "coalesce(json_valid(arrangement) AND json_extract(arrangement, '$.is_home'), 0)"
    latest = f"NOT over AND NOT {is_home} ORDER BY arranged_at DESC LIMIT ?"
    if player is None:
        return _select(db, f"WHERE {latest}", most)
    seated = "SELECT room FROM room_players WHERE player = ?"
    return _select(db, f"WHERE code IN ({seated}) AND {latest}", player, most)


def home_of(db: Connection, match_id: int) -> str | None:
    """The room in which the owner has last played one of the library's matches."""
    query = """SELECT code FROM rooms WHERE match_id = ? AND json_valid(arrangement)
        AND json_extract(arrangement, '$.is_home')"""
    row = db.execute(query, (match_id,)).fetchone()
    return row and str(row[0])


def of_match(db: Connection, match_id: int) -> list[str]:
    return [
        code for (code,) in db.execute("SELECT code FROM rooms WHERE match_id = ?", (match_id,))
    ]


def has_seat(db: Connection, code: str, player: int) -> bool:
    query = "SELECT 1 FROM room_players WHERE room = ? AND player = ?"
    return db.execute(query, (code, player)).fetchone() is not None


def game_in(db: Connection, code: str) -> str | None:
    row = db.execute("SELECT game FROM rooms WHERE code = ?", (code,)).fetchone()
    return row and str(row[0])


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])


def delete(db: Connection, code: str) -> None:
    replace_actions(db, code, 0)
    db.execute("DELETE FROM room_players WHERE room = ?", (code,))
    db.execute("DELETE FROM rooms WHERE code = ?", (code,))


def spent(
    db: Connection, arranged_before: float, after: str, most: int
) -> tuple[list[str], str | None]:
    """Old rooms that hold nothing to lose: their match is in the library, or never began.

    It looks at so many codes after the given one, and also returns the last, or None at the end.
    """
    query = """SELECT code, arranged_at < ?
        AND (over OR NOT EXISTS (SELECT 1 FROM room_actions WHERE room = code))
        FROM rooms WHERE code > ? ORDER BY code LIMIT ?"""
    found = db.execute(query, (arranged_before, after, most)).fetchall()
    return [code for code, is_spent in found if is_spent], found[-1][0] if found else None


def note_players(db: Connection, match_id: int, players: Mapping[Seat, int]) -> None:
    """Who had the seats of a match that has gone to the library."""
    seated = ((player, match_id, seat) for seat, player in players.items())
    db.executemany("REPLACE INTO match_players VALUES (?, ?, ?)", seated)


def _select(db: Connection, clauses: str, *values: object) -> list[RoomRow]:
    """A broken row is skipped."""
    query = f"SELECT code, game, seed, assisted, over, options, arrangement FROM rooms {clauses}"
    found = []
    for code, game, seed, assisted, over, *texts in db.execute(query, values):
        options, arrangement = map(rows.json_object, texts)
        if options is not None and arrangement and str(seed).isdecimal():
            flags = bool(assisted), bool(over)
            found.append(RoomRow(code, game, options, int(seed), *flags, arrangement))
    return found
