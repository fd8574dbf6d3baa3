"""The records of finished matches, and their rankings."""

import json
from sqlite3 import Connection
from typing import Any, NamedTuple

from oraksil.core.game import Game
from oraksil.core.rules import Result

_COLUMNS = "game, category, score, won, assisted, name, details, played_at, match_id"


class Record(NamedTuple):
    game: str
    category: str
    score: int
    won: bool
    assisted: bool
    name: str | None
    details: dict[str, Any]
    played_at: float | None
    match_id: int | None

    def as_json(self) -> dict[str, Any]:
        named = {} if self.name is None else {"name": self.name}
        plain = {"game": self.game, "score": self.score, "assisted": self.assisted, "won": self.won}
        return plain | named | self.details


def add(
    db: Connection,
    game: str,
    result: Result,
    *,
    assisted: bool = False,
    played_at: float | None = None,
    match_id: int | None = None,
) -> None:
    score, won, category, details, name = result
    values = game, category, score, won, assisted, name, json.dumps(details), played_at, match_id
    db.execute(
        f"""INSERT INTO records ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (match_id) DO UPDATE SET name = excluded.name, assisted = excluded.assisted""",
        values,
    )


def history(db: Connection, game: str | None = None, latest: int = -1) -> list[Record]:
    """Records, oldest first: all of them, or only the latest few."""
    where, values = ("WHERE game = ?", [game]) if game else ("", [])
    return _select(db, f"{where} ORDER BY id DESC LIMIT ?", *values, latest)[::-1]


def categories(db: Connection, game: str) -> list[str]:
    # One index look-up for each category, however many records there are.
    query = "SELECT min(category) FROM records WHERE game = ? AND category > ?"
    found = [""]
    while (category := db.execute(query, (game, found[-1])).fetchone()[0]) is not None:
        found.append(category)
    return found[1:]


def ranking(db: Connection, game: Game, category: str, length: int = 10) -> list[Record]:
    """The best unassisted records. The earlier one wins a tie."""
    order = "ASC" if game.ranking.lowest_first else "DESC"
    return _select(
        db,
        f"""INDEXED BY rankings WHERE game = ? AND category = ? AND assisted = 0 AND won >= ?
        ORDER BY score {order}, id LIMIT ?""",
        *(game.name, category, game.ranking.wins_only, length),
    )


def _select(db: Connection, clauses: str, *values: object) -> list[Record]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM records {clauses}", values)
    return [
        Record(game, category, score, bool(won), bool(assisted), name, json.loads(details), *rest)
        for game, category, score, won, assisted, name, details, *rest in rows
    ]


def note_import(db: Connection, fingerprint: str) -> bool:
    """Remember an imported score. False if it was known already."""
    statement = "INSERT OR IGNORE INTO imported_scores VALUES (?)"
    return db.execute(statement, (fingerprint,)).rowcount == 1


def was_imported(db: Connection, fingerprint: str) -> bool:
    query = "SELECT 1 FROM imported_scores WHERE fingerprint = ?"
    return db.execute(query, (fingerprint,)).fetchone() is not None


def result_of(db: Connection, match_id: int) -> Result | None:
    for record in _select(db, "WHERE match_id = ?", match_id):
        return Result(record.score, record.won, record.category, record.details, record.name)
    return None


def latest(db: Connection, game: str, category: str, length: int) -> list[Record]:
    clauses = "INDEXED BY histories WHERE game = ? AND category = ? ORDER BY id DESC LIMIT ?"
    return _select(db, clauses, game, category, length)[::-1]
