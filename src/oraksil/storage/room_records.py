"""The results of a server's rooms: one for each person who played."""

import time
from contextlib import closing
from sqlite3 import Connection, connect
from typing import TypeVar

from oraksil.core.game import Game
from oraksil.core.rules import Result
from oraksil.storage import schema
from oraksil.storage.database import Work

T = TypeVar("T")
_COLUMNS = "match_id, game, category, score, won, assisted, name, played_at"


def add(
    db: Connection, match_id: int, player: int, game: str, result: Result, *, assisted: bool
) -> None:
    score, won, category, _, name = result
    db.execute(
        f"REPLACE INTO room_records (player, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (player, match_id, game, category, score, won, assisted, name, time.time()),
    )


def sign(db: Connection, match_id: int, name: str) -> None:
    db.execute("UPDATE room_records SET name = ? WHERE match_id = ?", (name, match_id))


def of_player(db: Connection, player: int, game: str, query: Work[T]) -> T:
    """Ask a player's results whatever `records` can be asked, as if they were the only ones."""
    return _as_records(db, "player = ? AND game = ? ORDER BY match_id", (player, game), query)


def of_the_best(db: Connection, game: Game, category: str, query: Work[T]) -> T:
    """The same, of the server's hundred best in a category. A team's match counts once."""
    order = "ASC" if game.ranking.lowest_first else "DESC"
    clauses = f"""game = ? AND category = ? AND NOT assisted GROUP BY match_id
        ORDER BY score {order}, match_id LIMIT 100"""
    return _as_records(db, clauses, (game.name, category), query)


def _as_records(db: Connection, clauses: str, values: tuple[object, ...], query: Work[T]) -> T:
    found = db.execute(f"SELECT {_COLUMNS} FROM room_records WHERE {clauses}", values)
    with closing(connect(":memory:")) as scratch:
        schema.migrate(scratch)
        insert = (
            f"INSERT INTO records ({_COLUMNS}, details) VALUES (?, ?, ?, ?, ?, ?, ?, ?, '{{}}')"
        )
        scratch.executemany(insert, found)
        return query(scratch)
