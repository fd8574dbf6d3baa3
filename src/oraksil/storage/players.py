"""Those who play on this machine's server. A token is all the account that they have."""

import hashlib
import secrets
import time
from sqlite3 import Connection
from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str
    is_owner: bool = False


def digest(token: str) -> bytes:
    """A token is long and random, so a quick hash hides it as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def add(db: Connection, name: str, token: str, *, is_owner: bool = False) -> Player:
    player_id = 1 + secrets.randbits(52)  # Small enough for any JSON reader to keep exact.
    db.execute("INSERT INTO players VALUES (?, ?, ?, ?)", (player_id, name, is_owner, time.time()))
    add_token(db, player_id, token)
    return Player(player_id, name, is_owner)


def add_token(db: Connection, player_id: int, token: str) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?)", (digest(token), player_id))


def holder_of(db: Connection, token: str) -> Player | None:
    return _one(db, "id = (SELECT player FROM tokens WHERE digest = ?)", digest(token))


def owner(db: Connection) -> Player | None:
    return _one(db, "is_owner")


def rename(db: Connection, player_id: int, name: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player_id))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM players").fetchone()[0])


def forget_onlookers(db: Connection, joined_before: float) -> None:
    """Guests who have a seat in no room and no match."""
    db.execute(
        """DELETE FROM players WHERE joined_at < ? AND NOT is_owner
        AND id NOT IN (SELECT player FROM room_players)
        AND id NOT IN (SELECT player FROM match_players)""",
        (joined_before,),
    )
    db.execute("DELETE FROM tokens WHERE player NOT IN (SELECT id FROM players)")


def _one(db: Connection, condition: str, *values: object) -> Player | None:
    row = db.execute(f"SELECT id, name, is_owner FROM players WHERE {condition}", values).fetchone()
    return row and Player(row[0], row[1], bool(row[2]))
