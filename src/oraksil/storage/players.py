"""Those who have a name here: this computer's own players, and its server's guests.

A token is all the account that a guest has.
"""

import os
import time
import unicodedata
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.message import Refusal

LONGEST_NAME = 20


class Player(NamedTuple):
    id: int
    name: str
    is_owner: bool = False
    profile: int | None = None
    """For a token's holder, whose results they play for: a guest's own, or those of the owner's
    current player."""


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
    return Player(player_id, name, is_owner)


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


def name_of(db: Connection, player_id: int) -> str:
    found = _one(db, "id = ?", player_id)
    return found.name if found else ""


def add_local(db: Connection, name: str) -> Player:
    return _insert(db, name, is_local=True)


def show_on_ladders(db: Connection, player_id: int) -> None:
    """This computer's own players are seen by guests only once they have played in a browser."""
    db.execute("UPDATE players SET is_listed = 1 WHERE id = ?", (player_id,))


def add_token(db: Connection, player_id: int, token: str) -> None:
    db.execute("INSERT INTO tokens VALUES (?, ?)", (digest(token), player_id))


def holder_of(db: Connection, token: str) -> Player | None:
    return _one(db, "id = (SELECT player FROM tokens WHERE digest = ?)", digest(token))


def owner(db: Connection) -> Player | None:
    return _one(db, "is_owner")


def rename(db: Connection, player_id: int, name: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player_id))
    db.execute("UPDATE seats SET name = ? WHERE player = ?", (name, player_id))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM players").fetchone()[0])


def forget_onlookers(db: Connection, joined_before: float) -> None:
    """Guests who have a seat in no room and no match."""
    db.execute(
        """DELETE FROM players WHERE joined_at < ? AND NOT is_owner AND NOT is_local
        AND id NOT IN (SELECT player FROM standings) AND id NOT IN (SELECT player FROM dailies)
        AND id NOT IN (SELECT player FROM room_players)
        AND id NOT IN (SELECT player FROM match_players)""",
        (joined_before,),
    )
    db.execute("DELETE FROM tokens WHERE player NOT IN (SELECT id FROM players)")


def _one(db: Connection, condition: str, *values: object) -> Player | None:
    row = db.execute(f"SELECT id, name, is_owner FROM players WHERE {condition}", values).fetchone()
    return row and Player(row[0], row[1], bool(row[2]))
