"""Each player's first try at each day's challenges. Dates are local, as `2026-12-25`."""

import datetime
import time
from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.seating import Seating

NOBODY = 0
"""Whoever plays here without a name."""
_COLUMNS = "date, game, match_id, room, assisted, finished_on, score"
_IS_SOUND = """date = date(date) AND typeof(score) IN ('integer', 'null')
    AND typeof(finished_on) IN ('text', 'null')"""


class Try(NamedTuple):
    date: str
    game: str
    match_id: int | None
    room: str | None
    assisted: bool
    finished_on: str | None
    score: int | None

    @property
    def is_on_time(self) -> bool:
        """Someone who has flown west may finish a day before its date."""
        return self.finished_on is not None and self.finished_on <= self.date


def today() -> datetime.date:
    return datetime.date.fromtimestamp(time.time())


def between(db: Connection, player: int, first: str, last: str) -> list[Try]:
    query = (
        f"SELECT {_COLUMNS} FROM dailies WHERE player = ? AND date BETWEEN ? AND ? AND {_IS_SOUND}"
    )
    return [Try(*row) for row in db.execute(query, (player, first, last))]


def find(db: Connection, player: int, date: str, game: str) -> Try | None:
    return next((each for each in between(db, player, date, date) if each.game == game), None)


def begun_by_others(db: Connection, player: int) -> set[int]:
    """The matches of their unfinished first tries."""
    query = "SELECT match_id FROM dailies WHERE finished_on IS NULL AND player != ?"
    return {match_id for (match_id,) in db.execute(query, (player,))}


def streak(db: Connection, player: int) -> int:
    """The days in a row with one finished on time. Today's may still be to come."""
    query = """SELECT DISTINCT date FROM dailies WHERE player = ? AND date <= ?
        AND finished_on <= date AND date = date(date, '+0 days') ORDER BY date DESC"""
    day = datetime.timedelta(days=1)
    dates = db.execute(query, (player, str(today() + day)))
    days, earliest = 0, today() - day
    for (date,) in dates:
        if date < str(earliest):
            break
        days, earliest = days + 1, datetime.date.fromisoformat(date) - day
    dates.close()
    return days


def score_in(log: MatchLog, seating: Seating) -> int:
    """The person's, in a finished match: tries, or points."""
    payoff = next((each.payoff or 0 for each in seating if each.occupant.is_person), 0)
    return -payoff if registry.load(log.game).ranking.lowest_first else max(payoff, 0)


def _player_of(db: Connection, log: MatchLog, seating: Seating, match_id: int | None) -> int:
    """A try that was begun without a name may have been claimed since."""
    query = "SELECT player FROM dailies WHERE date = ? AND game = ? AND match_id = ?"
    if row := db.execute(query, (log.occasion.daily, log.game, match_id)).fetchone():
        return int(row[0])
    return next((each.occupant.player for each in seating if each.occupant.player), NOBODY)


def is_second_try(db: Connection, log: MatchLog, seating: Seating, match_id: int | None) -> bool:
    if not (date := log.occasion.daily):
        return False
    first = find(db, _player_of(db, log, seating, match_id), date, log.game)
    return first is not None and (match_id is None or first.match_id != match_id)


def note(
    db: Connection, log: MatchLog, seating: Seating, match_id: int | None, room: str | None = None
) -> None:
    """How a try stands. One that was never finished gives way to the next, which is assisted."""
    if date := log.occasion.daily:
        ending = (str(today()), score_in(log, seating)) if log.over else (None, None)
        player = _player_of(db, log, seating, match_id)
        db.execute(
            f"""INSERT INTO dailies (player, {_COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
            ON CONFLICT DO UPDATE SET (match_id, room, assisted, finished_on, score)
            = (?4, ?5, ?6, ?7, ?8) WHERE finished_on IS NULL""",
            (player, date, log.game, match_id, room, log.assisted, *ending),
        )


def unrank(db: Connection, match_id: int) -> None:
    """For a deleted match. The try and its streak stay, or deleting would buy another."""
    db.execute("UPDATE dailies SET assisted = 1 WHERE match_id = ?", (match_id,))


def check_spoilers(
    db: Connection, viewer: int | None, game: str, options: Options, own: Collection[int | None]
) -> None:
    """A try at today's challenge is refused to whoever has not yet finished their own.

    `viewer` is None for a stranger. `own` are the players whose try it is, who may always see it.
    """
    if (date := Occasion.of(options).daily) != str(today()):
        return
    if viewer is not None:
        their_try = find(db, viewer, date, game)
        if viewer in own or (their_try and their_try.finished_on is not None):
            return
    raise Refusal("forbidden", "daily.no-spoilers")


def hand_over(db: Connection, player: int) -> None:
    """The tries that were made without a name, but for any that the player has made too."""
    db.execute("UPDATE OR IGNORE dailies SET player = ? WHERE player = ?", (player, NOBODY))
