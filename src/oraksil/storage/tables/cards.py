"""A player's own mistakes, each kept as a card that is due again on some day.

Someone who makes the same mistake in two matches has two cards, which are tried as one.
"""

import datetime
import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.storage import repetition
from oraksil.storage.database import rows
from oraksil.storage.repetition import Memory

# A card whose date is damaged is due at once, and its next try mends it.
_IS_DUE = "player = ? AND (due <= ? OR due IS NOT date(due))"


class Card(NamedTuple):
    id: int
    game: str
    options: Options
    made_on: datetime.date
    """When the player made the mistake."""
    is_new: bool


def add(
    db: Connection,
    player: PlayerId,
    game: str,
    match_id: int,
    mistakes: Iterable[Options],
    due: str,
) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO cards (match_id, player, game, options, due) VALUES (?, ?, ?, ?, ?)",
        ((match_id, player or 0, game, json.dumps(each, sort_keys=True), due) for each in mistakes),
    )


def due_by(db: Connection, player: PlayerId, date: str) -> list[Card]:
    """Those that were tried before come first, the most overdue ahead; then the latest match's."""
    query = f"""SELECT cards.id, cards.game, cards.options, played_at, tried_on IS NULL
        FROM cards CROSS JOIN matches ON matches.id = match_id WHERE {_IS_DUE}
        ORDER BY tried_on IS NULL, iif(tried_on IS NULL, -match_id, due), cards.id"""
    found: dict[str, Card] = {}
    for number, game, text, played_at, is_new in db.execute(query, (player or 0, date)):
        if (options := rows.json_object(text)) and played_at and rows.is_date(played_at):
            made_on = datetime.date.fromtimestamp(played_at)
            found.setdefault(text, Card(number, game, options, made_on, bool(is_new)))
    return list(found.values())


def note_try(db: Connection, card: int, day: datetime.date, *, is_solved: bool) -> None:
    """A second try on one day changes nothing: the answer has just been seen."""
    query = """SELECT player, options, date(tried_on, '+0 days'), stability, difficulty,
        tried_on >= '0001' AND stability BETWEEN 0.001 AND 1e6 AND difficulty BETWEEN 1 AND 10
        FROM cards WHERE id = ?"""
    if not (row := db.execute(query, (card,)).fetchone()):
        return
    player, options, tried_on, stability, difficulty, is_sound = row
    if tried_on == str(day):
        return
    before = None
    if tried_on and is_sound:
        before = Memory(datetime.date.fromisoformat(tried_on), stability, difficulty)
    after, due = repetition.after_try(before, day, is_solved=is_solved)
    db.execute(
        """UPDATE cards SET (due, tried_on, stability, difficulty) = (?, ?, ?, ?)
        WHERE player = ? AND options = ?""",
        (str(due), str(day), after.stability, after.difficulty, player, options),
    )


def delete(db: Connection, card: int | None) -> None:
    db.execute("DELETE FROM cards WHERE id = ?", (card,))


def delete_of_match(db: Connection, match_id: int) -> None:
    """They leave any day's plan too. An item that is done keeps only how it went."""
    its_cards = "card IN (SELECT id FROM cards WHERE match_id = ?)"
    for statement in (
        f"DELETE FROM practice_items WHERE {its_cards} AND NOT done",
        f"UPDATE practice_items SET options = '{{}}', card = NULL WHERE {its_cards}",
        "DELETE FROM cards WHERE match_id = ?",
    ):
        db.execute(statement, (match_id,))
