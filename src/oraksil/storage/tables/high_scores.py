"""A server's one table of high scores, for a game whose records are signed."""

from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.game import Game
from oraksil.storage.tables import seats


class HighScore(NamedTuple):
    score: int
    match_id: int
    initials: str | None
    names: list[str]


def best(db: Connection, game: Game, category: str, length: int) -> list[HighScore]:
    """Of the guests, and of what the owner has played in a browser.

    What was played in the console or the window is not for guests to see. Everyone plays the same
    daily challenge, so that has a ladder of its own.
    """
    order = "ASC" if game.ranking.lowest_first else "DESC"
    query = f"""SELECT score, match_id, name FROM records WHERE {{}} AND game = ? AND category = ?
        AND assisted = 0 AND typeof(score) = 'integer'
        AND NOT EXISTS (SELECT 1 FROM dailies WHERE dailies.match_id = records.match_id)
        ORDER BY score {order}, id LIMIT ?"""
    owners = """NOT scripted AND NOT hosted AND EXISTS (
        SELECT 1 FROM seats WHERE seats.match_id = records.match_id AND account IS NOT NULL)"""
    # Two queries, since each kind has an index of its own.
    found = [
        row
        for whose in ("hosted", owners)
        for row in db.execute(query.format(whose), (game.name, category, length))
    ]
    found.sort(key=lambda row: (row[0] if game.ranking.lowest_first else -row[0], row[1]))
    return [
        HighScore(score, match_id, initials, names_in(db, match_id))
        for score, match_id, initials in found[:length]
    ]


def names_in(db: Connection, match_id: int) -> list[str]:
    return [who.name for _, who, _ in seats.read(db, match_id) if who.name and who.player]
