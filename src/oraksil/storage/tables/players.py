"""Those who have a name here: this computer's own players, and its server's guests.

A guest's row is also their account, which holds seats and has tokens. The owner has an account of
their own, which plays as whichever of this computer's players is the current one.
"""

import os
import time
from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.player import Player, PlayerId, name_key

_OWN_TABLES = (
    *("tokens", "standings", "bests", "rivalries", "ratings", "dailies", "puzzle_tries"),
    *("grades", "cards", "practice_items", "deleted_matches"),
)


class Listed(NamedTuple):
    id: int
    name: str
    is_local: bool
    joined_at: float
    matches: int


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
    values = player_id, name, is_owner, time.time(), is_local, not is_local, name_key(name)
    db.execute("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", values)
    return Player(player_id, name)


def local(db: Connection) -> list[Player]:
    query = "SELECT id, CAST(name AS TEXT) FROM players WHERE is_local = 1 ORDER BY joined_at"
    return [Player(*row) for row in db.execute(query)]


def local_named(db: Connection, name: str) -> Player | None:
    """Whoever has that name, or else was given it with a number."""
    condition = """is_local = 1 AND ?1 IN (name_key, typed_key)
        ORDER BY name = ?2 DESC, name_key = ?1 DESC"""
    return _one(db, condition, name_key(name), name)


def is_taken(db: Connection, name: str, ignoring: Collection[PlayerId] = ()) -> bool:
    query = "SELECT id FROM players WHERE name_key = ? LIMIT ?"
    found = db.execute(query, (name_key(name), len(ignoring) + 1)).fetchall()
    return any(player not in ignoring for (player,) in found)


def find(db: Connection, player_id: int) -> Player | None:
    """A guest or one of this computer's players. The owner's account is neither."""
    return _one(db, "id = ? AND NOT is_owner", player_id)


def is_local(db: Connection, player_id: int) -> bool:
    return _one(db, "id = ? AND is_local", player_id) is not None


def search(db: Connection, part: str, most: int) -> list[Listed]:
    """Those with this in their name: this computer's players, and then the latest guests."""
    query = """SELECT id, CAST(name AS TEXT), is_local, joined_at + 0,
        (SELECT count(DISTINCT match_id) FROM seats WHERE player = id)
        FROM players WHERE NOT is_owner AND instr(name_key, ?)
        ORDER BY is_local DESC, joined_at DESC LIMIT ?"""
    return [Listed(*row) for row in db.execute(query, (name_key(part), most))]


def name_of(db: Connection, player_id: PlayerId) -> str:
    found = _one(db, "id = ?", player_id)
    return found.name if found else ""


def add_local(db: Connection, name: str, typed: str) -> Player:
    """If the name is not the one that was typed, typing that again still finds them."""
    player = _insert(db, name, is_local=True)
    if name != typed:
        db.execute("UPDATE players SET typed_key = ? WHERE id = ?", (name_key(typed), player.id))
    return player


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
    statement = "UPDATE players SET name = ?, name_key = ?, typed_key = NULL WHERE id = ?"
    db.execute(statement, (name, name_key(name), player_id))


def delete_rows(db: Connection, player_id: int) -> None:
    """The player, and all that is theirs alone."""
    for table in _OWN_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player_id,))
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM players").fetchone()[0])


def delete_unused_guests(db: Connection, joined_before: float, after: int, most: int) -> int | None:
    """Deletes the guests who are in no match and no party.

    It looks at `most` players after the given one, and returns the last, or None at the end.
    """
    traces: tuple[str, ...] = (
        "standings WHERE player",
        "dailies WHERE player",
        "practice_items WHERE player",
        "seats WHERE account",
    )
    traces += "party_members WHERE account", "parties WHERE host"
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
