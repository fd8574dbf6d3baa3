"""Each player's first try at each day's challenges. Dates are local, as `2026-12-25`.

The tries of someone without a name are stored under player 0, since a key cannot be NULL.
"""

import datetime
import time
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core.match import MatchLog
from oraksil.core.message import Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.core.seating import Seating, solo_player

_COLUMNS = "date, game, match_id, assisted, finished_on, score"
_IS_SOUND = """date = date(date) AND typeof(score) IN ('integer', 'null')
    AND typeof(finished_on) IN ('text', 'null')"""


class Try(NamedTuple):
    date: str
    game: str
    match_id: int | None
    assisted: bool
    finished_on: str | None
    score: int | None

    @property
    def is_on_time(self) -> bool:
        """Someone who has flown west may finish a day before its date."""
        return self.finished_on is not None and self.finished_on <= self.date


def today() -> datetime.date:
    return datetime.date.fromtimestamp(time.time())


def between(db: Connection, player: PlayerId, first: str, last: str) -> list[Try]:
    query = (
        f"SELECT {_COLUMNS} FROM dailies WHERE player = ? AND date BETWEEN ? AND ? AND {_IS_SOUND}"
    )
    return [Try(*row) for row in db.execute(query, (player or 0, first, last))]


def find(db: Connection, player: PlayerId, date: str, game: str) -> Try | None:
    return next((each for each in between(db, player, date, date) if each.game == game), None)


def begun_by_others(db: Connection, player: PlayerId) -> set[int]:
    """The matches of their unfinished first tries."""
    query = "SELECT match_id FROM dailies WHERE finished_on IS NULL AND player != ?"
    return {match_id for (match_id,) in db.execute(query, (player or 0,))}


def streak(db: Connection, player: PlayerId) -> int:
    """The days in a row with one finished on time. Today's may still be to come."""
    query = """SELECT DISTINCT date FROM dailies WHERE player = ? AND date <= ?
        AND finished_on <= date AND date = date(date, '+0 days') ORDER BY date DESC"""
    day = datetime.timedelta(days=1)
    dates = db.execute(query, (player or 0, str(today() + day)))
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
    return score_of(log.game, payoff)


def score_of(game: str, payoff: int) -> int:
    return -payoff if registry.load(game).ranking.lowest_first else max(payoff, 0)


def _player_of(db: Connection, log: MatchLog, seating: Seating, match_id: int | None) -> PlayerId:
    """A try that was begun without a name may have been claimed since."""
    query = "SELECT player FROM dailies WHERE date = ? AND game = ? AND match_id = ?"
    if row := db.execute(query, (log.occasion.daily, log.game, match_id)).fetchone():
        return int(row[0]) or None
    return solo_player(seating)


def is_second_try(db: Connection, log: MatchLog, seating: Seating, match_id: int | None) -> bool:
    if not (date := log.occasion.daily):
        return False
    first = find(db, _player_of(db, log, seating, match_id), date, log.game)
    return first is not None and (match_id is None or first.match_id != match_id)


def note(db: Connection, log: MatchLog, seating: Seating, match_id: int | None) -> None:
    """How a try stands. One that was never finished gives way to the next, which is assisted."""
    if date := log.occasion.daily:
        ending = (str(today()), score_in(log, seating)) if log.over else (None, None)
        player = _player_of(db, log, seating, match_id)
        db.execute(
            f"""INSERT INTO dailies (player, {_COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT DO UPDATE SET (match_id, assisted, finished_on, score)
            = (?4, ?5, ?6, ?7) WHERE finished_on IS NULL""",
            (player or 0, date, log.game, match_id, log.assisted, *ending),
        )


def unrank(db: Connection, match_id: int) -> None:
    """For a deleted match. The try and its streak stay, or deleting would buy another."""
    db.execute("UPDATE dailies SET assisted = 1 WHERE match_id = ?", (match_id,))


def check_spoilers(
    db: Connection, game: str, options: Options, seating: Seating, viewer: PlayerId
) -> None:
    """Refuses someone else's try at today's challenge, until the viewer has finished their own."""
    if is_todays(options) and viewer != solo_player(seating):
        own_try = find(db, viewer, str(today()), game)
        if own_try is None or own_try.finished_on is None:
            raise Refusal("forbidden", "daily.no-spoilers")


def is_todays(options: Options) -> bool:
    return Occasion.of(options).daily == str(today())


def hand_over(db: Connection, player: int) -> None:
    """The tries that were made without a name, but for any that the player has made too."""
    db.execute("UPDATE OR IGNORE dailies SET player = ? WHERE player = 0", (player,))
