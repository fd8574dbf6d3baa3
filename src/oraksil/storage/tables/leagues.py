"""Leagues of bots: their rounds, who entered each with which files, and their games."""

import json
import time
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.player import name_key
from oraksil.storage.tables import matches

_NUMBER = """(SELECT count(*) FROM league_rounds AS earlier
    WHERE earlier.league = league_rounds.league AND earlier.id <= league_rounds.id)"""
_ROUND_OF_MATCH = """FROM league_games JOIN league_rounds ON league_rounds.id = round
    JOIN leagues ON leagues.id = league WHERE match_id"""
NAME_FOR_MATCH = f"(SELECT name {_ROUND_OF_MATCH} = matches.id)"
KEY_FOR_MATCH = f"(SELECT name_key {_ROUND_OF_MATCH} = matches.id)"
ROUND_FOR_MATCH = f"(SELECT {_NUMBER} {_ROUND_OF_MATCH} = matches.id)"
"""These three are SQL, for a row of `matches`."""


class League(NamedTuple):
    id: int
    name: str
    game: str
    typed: Mapping[str, str]


class Terms(NamedTuple):
    games: int | None
    seed: int
    seconds: float
    minutes: float | None


class RoundRow(NamedTuple):
    id: int
    started_at: float
    terms: Terms
    seconds_spent: float
    is_over: bool


class Entry(NamedTuple):
    name: str
    typed: str
    kind: str
    detail: str
    version: str
    first_boss: int | None


def every_league(db: Connection) -> list[League]:
    rows = db.execute("SELECT id, name, game, options FROM leagues ORDER BY id")
    return [League(number, name, game, json.loads(options)) for number, name, game, options in rows]


def named(db: Connection, name: str) -> League | None:
    return next((each for each in every_league(db) if name_key(each.name) == name_key(name)), None)


def add(db: Connection, name: str, game: str, typed: Mapping[str, str]) -> League:
    values = name, name_key(name), game, json.dumps(typed)
    cursor = db.execute("INSERT INTO leagues VALUES (NULL, ?, ?, ?, ?)", values)
    assert cursor.lastrowid is not None
    return League(cursor.lastrowid, name, game, typed)


def rounds_of(db: Connection, league: int) -> list[RoundRow]:
    query = """SELECT id, started_at, games, seed, seconds, minutes, seconds_spent, over
        FROM league_rounds WHERE league = ? ORDER BY id"""
    return [
        RoundRow(number, date, Terms(games, int(seed), seconds, minutes), spent, bool(over))
        for number, date, games, seed, seconds, minutes, spent, over in db.execute(query, (league,))
    ]


def add_round(db: Connection, league: int, terms: Terms, entries: Sequence[Entry]) -> None:
    cursor = db.execute(
        "INSERT INTO league_rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, 0)",
        (league, time.time(), terms.games, str(terms.seed), terms.seconds, terms.minutes),
    )
    rows = ((cursor.lastrowid, number, *entry) for number, entry in enumerate(entries))
    db.executemany("INSERT INTO league_entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def entries_of(db: Connection, round_id: int) -> list[Entry]:
    query = f"SELECT {', '.join(Entry._fields)} FROM league_entries WHERE round = ? ORDER BY number"
    return [Entry(*row) for row in db.execute(query, (round_id,))]


def add_game(db: Connection, round_id: int, game: str, match_id: int | None, spent: float) -> None:
    db.execute("INSERT INTO league_games VALUES (?, ?, ?)", (round_id, game, match_id))
    db.execute("UPDATE league_rounds SET seconds_spent = ? WHERE id = ?", (spent, round_id))


def games_of(db: Connection, round_id: int) -> list[tuple[str, int | None]]:
    query = "SELECT game, match_id FROM league_games WHERE round = ? ORDER BY rowid"
    return db.execute(query, (round_id,)).fetchall()


def end_round(db: Connection, round_id: int) -> None:
    db.execute("UPDATE league_rounds SET over = 1 WHERE id = ?", (round_id,))


def delete_round(db: Connection, round_id: int) -> None:
    """With its games, and the versions that played only there. An empty league goes too."""
    for _, match_id in games_of(db, round_id):
        if match_id:
            matches.delete_rows(db, match_id)
    for table in ("league_games", "league_entries"):
        db.execute(f"DELETE FROM {table} WHERE round = ?", (round_id,))
    db.execute("DELETE FROM league_rounds WHERE id = ?", (round_id,))
    db.execute("DELETE FROM leagues WHERE id NOT IN (SELECT league FROM league_rounds)")
    db.execute("DELETE FROM bot_files WHERE version NOT IN (SELECT version FROM league_entries)")
    db.execute("DELETE FROM bot_contents WHERE digest NOT IN (SELECT digest FROM bot_files)")


def round_of_match(db: Connection, match_id: int) -> tuple[str, int] | None:
    """The league's name, and the round's number."""
    row = db.execute(f"SELECT name, {_NUMBER} {_ROUND_OF_MATCH} = ?", (match_id,)).fetchone()
    return (row[0], row[1]) if row else None


def keep_files(db: Connection, version: str, files: Mapping[str, bytes]) -> None:
    import hashlib

    if not db.execute("SELECT 1 FROM bot_files WHERE version = ?", (version,)).fetchone():
        for path, content in files.items():
            digest = hashlib.sha256(content).hexdigest()
            db.execute("INSERT INTO bot_files VALUES (?, ?, ?)", (version, path, digest))
            db.execute("INSERT OR IGNORE INTO bot_contents VALUES (?, ?)", (digest, content))


def files_of(db: Connection, version: str) -> dict[str, bytes]:
    query = "SELECT path, content FROM bot_files JOIN bot_contents USING (digest) WHERE version = ?"
    return dict(db.execute(query, (version,)))
