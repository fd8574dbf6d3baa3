"""The results of a server's rooms: one for each person who played."""

import time
from contextlib import closing
from functools import cache
from sqlite3 import Connection, connect
from typing import TypeVar

from oraksil.core.game import Game
from oraksil.core.rules import Result
from oraksil.storage.database import schema
from oraksil.storage.database.connection import Work

T = TypeVar("T")
_COLUMNS = "match_id, game, category, score, won, assisted, name, played_at, unranked"
_HIGH_SCORES = 100


def add(
    db: Connection, match_id: int, player: int, game: str, result: Result, *, assisted: bool
) -> None:
    score, won, category, _, name = result
    values = match_id, game, category, score, won, assisted, name, time.time(), result.is_unranked
    db.execute(
        f"REPLACE INTO room_records (player, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (player, *values),
    )


def signed_result(db: Connection, match_id: int) -> Result | None:
    """That of a game whose records bear initials, and whose players are a team."""
    query = """SELECT score, won, category, name FROM room_records WHERE match_id = ?
        AND typeof(name) = 'text' AND typeof(score) = 'integer'"""
    row = db.execute(query, (match_id,)).fetchone()
    return row and Result(row[0], bool(row[1]), row[2], name=row[3])


def sign(db: Connection, match_id: int, name: str) -> None:
    db.execute("UPDATE room_records SET name = ? WHERE match_id = ?", (name, match_id))


def of_player(db: Connection, player: int, game: str, query: Work[T]) -> T:
    """Ask a player's results whatever `records` can be asked, as if they were the only ones."""
    return _as_records(db, "player = ? AND game = ? ORDER BY match_id", (player, game), query)


def of_the_best(db: Connection, game: Game, category: str, query: Work[T]) -> T:
    """The same, of the server's best in a category.

    A team's match counts once. A daily challenge does not count, since everyone plays the same one.
    """
    order = "ASC" if game.ranking.lowest_first else "DESC"
    clauses = f"""game = ? AND category = ? AND assisted = 0
        AND player = (SELECT min(player) FROM room_records WHERE match_id = own.match_id)
        AND NOT EXISTS (SELECT 1 FROM dailies WHERE dailies.match_id = own.match_id)
        ORDER BY score {order}, match_id LIMIT {_HIGH_SCORES}"""
    return _as_records(db, clauses, (game.name, category), query)


def _as_records(db: Connection, clauses: str, values: tuple[object, ...], query: Work[T]) -> T:
    found = db.execute(f"SELECT {_COLUMNS} FROM room_records AS own WHERE {clauses}", values)
    with closing(connect(":memory:")) as scratch:
        scratch.deserialize(_empty_database())
        marks = "?, " * len(_COLUMNS.split(","))
        scratch.executemany(
            f"INSERT INTO records ({_COLUMNS}, details) VALUES ({marks}'{{}}')", found
        )
        # The totals look at these, to tell a loss after a hint from a match that was never ranked.
        began_ranked = "SELECT 1 FROM matches WHERE id = ? AND began_ranked"
        losses = scratch.execute(
            "SELECT match_id FROM records WHERE assisted AND NOT won"
        ).fetchall()
        scratch.executemany(
            """INSERT INTO matches (id, began_ranked, game, options, seed, assisted, over,
            action_count, revision) VALUES (?, 1, '', '', '', 1, 1, 0, '')""",
            [loss for loss in losses if db.execute(began_ranked, loss).fetchone()],
        )
        return query(scratch)


@cache
def _empty_database() -> bytes:
    with closing(connect(":memory:")) as empty:
        schema.migrate(empty)
        return empty.serialize()
