"""Those who have a name here: this computer's own players, and its server's guests.

A guest's row is also their account, which holds seats and has tokens. The owner has an account of
their own, which plays as whichever of this computer's players is the current one.
"""

import os
import time
import unicodedata
from sqlite3 import Connection

from oraksil.core.message import Refusal
from oraksil.core.player import Player, PlayerId

LONGEST_NAME = 20


def digest(token: str) -> bytes:
    """A token is long and random, so a quick hash hides it as well as a slow one would."""
    import hashlib

    return hashlib.sha256(token.encode(errors="replace")).digest()


def add(db: Connection, name: str, token: str, *, is_owner: bool = False) -> Player:
    player = _insert(db, name, is_owner=is_owner)
    add_token(db, player.id, token)
    return player


def _insert(db: Connection, name: str, *, is_owner: bool = False, is_local: bool = False) -> Player:
    # Small enough for any JSON reader to keep exact.
    player_id = 1 + (int.from_bytes(os.urandom(7)) >> 4)
    values = player_id, name, is_owner, time.time(), is_local, not is_local
    db.execute("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)", values)
    return Player(player_id, name)


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed).strip(" ")
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise Refusal("name", "server.refused.name", most=LONGEST_NAME)
    return name


def local(db: Connection) -> list[Player]:
    query = "SELECT id, CAST(name AS TEXT) FROM players WHERE is_local ORDER BY joined_at"
    return [Player(*row) for row in db.execute(query)]


def local_named(db: Connection, name: str) -> Player | None:
    return _one(db, "is_local AND folded(name) = folded(?)", name)


def name_of(db: Connection, player_id: PlayerId) -> str:
    found = _one(db, "id = ?", player_id)
    return found.name if found else ""


def add_local(db: Connection, name: str) -> Player:
    return _insert(db, name, is_local=True)


def show_on_ladders(db: Connection, player_id: PlayerId) -> None:
    """This computer's own players are seen by guests only once they have played in a browser."""
    db.execute("UPDATE players SET is_listed = 1 WHERE id = ?", (player_id,))


def add_token(db: Connection, player_id: int, token: str) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?)", (digest(token), player_id))


def revoke_other_tokens(db: Connection, player_id: int, kept: str) -> int:
    """Returns how many there were."""
    statement = "DELETE FROM tokens WHERE player = ? AND digest != ?"
    return db.execute(statement, (player_id, digest(kept))).rowcount


def holder_of(db: Connection, token: str) -> Player | None:
    return _one(db, "id = (SELECT player FROM tokens WHERE digest = ?)", digest(token))


def owner(db: Connection) -> int | None:
    """The number of the owner's account."""
    account = _one(db, "is_owner")
    return account and account.id


def rename(db: Connection, player_id: int, name: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player_id))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM players").fetchone()[0])


def delete_unused_guests(db: Connection, joined_before: float, after: int, most: int) -> int | None:
    """Deletes the guests who have a seat in no match.

    It looks at `most` players after the given one, and returns the last, or None at the end.
    """
    traces = "standings WHERE player", "dailies WHERE player", "seats WHERE account"
    has_nothing = (f"NOT EXISTS (SELECT 1 FROM {trace} = id)" for trace in traces)
    query = f"""SELECT id, CASE WHEN joined_at < ? AND NOT is_owner AND NOT is_local
        AND {" AND ".join(has_nothing)} THEN 1 END FROM players WHERE id > ? ORDER BY id LIMIT ?"""
    found = db.execute(query, (joined_before, after, most)).fetchall()
    onlookers = [(player,) for player, is_onlooker in found if is_onlooker]
    db.executemany("DELETE FROM tokens WHERE player = ?", onlookers)
    db.executemany("DELETE FROM players WHERE id = ?", onlookers)
    return int(found[-1][0]) if found else None


def _one(db: Connection, condition: str, *values: object) -> Player | None:
    row = db.execute(f"SELECT id, name FROM players WHERE {condition}", values).fetchone()
    return row and Player(*row)
