"""Totals over a game's records. Assisted matches count as played, and never as won."""

from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.message import Message
from oraksil.storage.tables.records import Whose, table_of

_BARS = 12


class Totals(NamedTuple):
    played: int = 0
    assisted: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0

    def summary(self) -> Message:
        return Message("records.totals", **self._asdict())


def totals(db: Connection, game: str, whose: Whose = "here") -> Totals:
    # One letter for each match, oldest first: far quicker than fetching a row for each.
    # They stand for won, lost, assisted, and lost in spite of help.
    query = f"""SELECT group_concat(letter, '') FROM (
        SELECT CASE WHEN NOT assisted THEN CASE WHEN won THEN 'w' ELSE 'l' END
            WHEN NOT won AND (SELECT began_ranked FROM matches WHERE matches.id = match_id)
            THEN 'h' ELSE 'a' END AS letter
        FROM {table_of(whose, "histories")} WHERE game = ? ORDER BY id)"""
    letters: str = db.execute(query, (game,)).fetchone()[0] or ""
    streaks = [len(wins) for wins in letters.replace("a", "").replace("h", "l").split("l")]
    assisted = letters.count("a") + letters.count("h")
    return Totals(len(letters), assisted, sum(streaks), streaks[-1], max(streaks))


def histogram(db: Connection, game: str, category: str, whose: Whose = "here") -> dict[str, int]:
    """How many wins had each score. The last bar takes all that are higher."""
    query = f"""SELECT score, count(*) FROM {table_of(whose, "rankings")} WHERE game = ?
        AND category = ? AND assisted = 0 AND won AND NOT unranked GROUP BY score"""
    counts = {score: n for score, n in db.execute(query, (game, category)) if type(score) is int}
    lowest, highest = min(counts, default=1), max(counts, default=0)
    last = lowest + _BARS - 1
    chart = {str(score): counts.get(score, 0) for score in range(lowest, min(highest + 1, last))}
    if highest >= last:
        chart[f"{last}+"] = sum(count for score, count in counts.items() if score >= last)
    return chart
