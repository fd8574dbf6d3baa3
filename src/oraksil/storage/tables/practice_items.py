"""Each player's plan for a day's practice, and how far they have got with it.

An item is played as an ordinary puzzle match, which is recognised by its seed.
"""

import json
import time
from collections.abc import Sequence
from sqlite3 import Connection
from typing import Literal, NamedTuple, get_args

from oraksil.core.match import MatchLog
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.storage.database import rows
from oraksil.storage.tables import cards, dailies, puzzles

Reason = Literal["mistake", "mistake-again", "weakest", "level", "first", "drill"]

_GRACE_SECONDS = 30 * 60


class Item(NamedTuple):
    game: str
    options: Options
    seed: int
    reason: Reason
    detail: str = ""
    """The date of a mistake, or a theme."""
    card: int | None = None
    solved: bool | None = None
    """At the first try, and without help. None until that is known."""
    done: bool = False


def current_date(db: Connection, player: PlayerId) -> str:
    """Today's, unless the player was practising just before midnight and has not stopped since."""
    query = """SELECT date FROM practice_items WHERE player = ?1
        AND (date = ?2 OR date = date(?2, '-1 day') AND played_at BETWEEN ?3 - ?4 AND ?3)
        ORDER BY date DESC"""
    today = str(dailies.today())
    row = db.execute(query, (player or 0, today, time.time(), _GRACE_SECONDS)).fetchone()
    return str(row[0]) if row else today


def of_day(db: Connection, player: PlayerId, date: str) -> list[Item]:
    """In their order. A damaged one is left out."""
    query = """SELECT game, options, seed, reason, detail, card, solved, done FROM practice_items
        WHERE player = ? AND date = ? AND typeof(game) = 'text' AND typeof(seed) = 'integer'
        ORDER BY number"""
    found = db.execute(query, (player or 0, date))
    return [
        Item(game, options, seed, reason, str(detail), card, _flag(solved), done == 1)
        for game, text, seed, reason, detail, card, solved, done in found
        if (options := rows.json_object(text)) is not None and reason in get_args(Reason)
    ]


def _flag(stored: object) -> bool | None:
    return None if stored is None else stored == 1


def begin_day(db: Connection, player: PlayerId, date: str, items: Sequence[Item]) -> None:
    """Whoever has been first keeps their plan."""
    if of_day(db, player, date):
        return
    db.execute("DELETE FROM practice_items WHERE player = ? AND date = ?", (player or 0, date))
    db.executemany(
        "INSERT INTO practice_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0, ?)",
        (
            (player or 0, date, number, game, json.dumps(options), *rest, time.time())
            for number, (game, options, *rest, _solved, _done) in enumerate(items)
        ),
    )


def discard(db: Connection, item: Item) -> None:
    """For one that cannot be played. Its card goes too, or that would be back every day."""
    db.execute("DELETE FROM practice_items WHERE seed = ?", (item.seed,))
    cards.delete(db, item.card)


def note_try(db: Connection, log: MatchLog) -> None:
    """The first miss or help settles an item at once, so that leaving does not take it back."""
    if not log.occasion.puzzle:
        return
    # As text, so that no seed is too large to look for.
    its_item, values = "seed = ? AND game = ? AND done IS NOT 1", (str(log.seed), log.game)
    query = f"SELECT card, solved FROM practice_items WHERE {its_item}"
    if not (row := db.execute(query, values).fetchone()):
        return
    card, solved = row
    if solved is None and ((has_missed := log.assisted or puzzles.has_missed(log)) or log.over):
        solved = not has_missed
        if card is not None:
            cards.note_try(db, card, dailies.today(), is_solved=solved)
    db.execute(
        f"UPDATE practice_items SET (solved, done, played_at) = (?, ?, ?) WHERE {its_item}",
        (solved, log.over, time.time(), *values),
    )


def matches_of(db: Connection, item: Item) -> list[int]:
    """The unfinished matches in which it was begun, the furthest first."""
    query = """SELECT id FROM matches INDEXED BY own_seeds WHERE seed = ? AND fingerprint IS NULL
        AND game = ? AND NOT over ORDER BY action_count DESC, id DESC"""
    return [match_id for (match_id,) in db.execute(query, (str(item.seed), item.game))]


def seed_of_match(db: Connection, match_id: int) -> int | None:
    """If that match is an item of anyone's practice."""
    query = """SELECT items.seed FROM matches CROSS JOIN practice_items AS items
        ON items.seed = CAST(matches.seed AS INTEGER) AND items.game = matches.game WHERE id = ?"""
    row = db.execute(query, (match_id,)).fetchone()
    return row and int(row[0])


def days_practised(db: Connection, player: PlayerId) -> list[str]:
    """Those on which at least one item was done, in order."""
    query = """SELECT DISTINCT date FROM practice_items
        WHERE player = ? AND done = 1 AND date = date(date, '+0 days') ORDER BY date"""
    return [date for (date,) in db.execute(query, (player or 0,))]


def hand_over(db: Connection, source: PlayerId, target: int) -> None:
    """With the source's cards and grades. Of two plans for one day, the further one stays."""
    done = "SELECT total(done = 1) FROM practice_items WHERE player = {} AND date = own.date"
    behind = f"""DELETE FROM practice_items WHERE player = ?1 AND date IN (
        SELECT date FROM practice_items AS own WHERE player = ?2
        GROUP BY date HAVING ({done.format("?1")}) <= ({done.format("?2")}))"""
    db.execute(behind, (source or 0, target))
    db.execute(behind, (target, source or 0))
    for table in ("practice_items", "cards", "grades"):
        db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (target, source or 0))
