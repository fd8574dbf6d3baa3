"""The lessons that each player has finished.

They are rows of `puzzle_tries`, under a name that no game can have. So they count for no rating,
outlast their matches, and follow a player who gives a name, is merged or is removed.
"""

from sqlite3 import Connection

from oraksil.core.match import MatchLog
from oraksil.core.player import PlayerId
from oraksil.core.rating import Rating
from oraksil.core.seating import Seating, solo_player
from oraksil.storage.tables import puzzles

IS_LESSON = """instr(options, '"lesson": "')"""
"""SQL for a row of `matches`. Inside a JSON string these quotes would be escaped."""


def _as_game(game: str) -> str:
    return f"{game}/lessons"


def note_finished(db: Connection, match_id: int, log: MatchLog, seating: Seating) -> None:
    """Hints and wrong moves are part of learning, so they change nothing here."""
    whose = solo_player(seating) or 0, _as_game(log.game)
    db.execute(
        """INSERT OR IGNORE INTO puzzle_tries (player, game, name, match_id, solved, rating, doubt,
        is_rated) VALUES (?, ?, ?, ?, 1, ?, ?, 0)""",
        (*whose, log.occasion.lesson, match_id, *Rating()),
    )


def finished(db: Connection, player: PlayerId, game: str) -> set[str]:
    return set(puzzles.tried(db, player, _as_game(game)))


def has_played(db: Connection, player: PlayerId, game: str) -> bool:
    """Anything but a lesson. Totals and puzzle tries still tell once the matches are deleted."""
    query = f"""SELECT EXISTS (SELECT 1 FROM standings WHERE player = ?1 AND game = ?2)
        OR EXISTS (SELECT 1 FROM puzzle_tries WHERE player = coalesce(?1, 0) AND game = ?2)
        OR EXISTS (
            SELECT 1 FROM seats CROSS JOIN matches ON id = match_id
            WHERE player IS ?1 AND kind = 'person' AND game = ?2 AND played_at IS NOT NULL
            AND action_count AND NOT scripted AND (player OR NOT hosted) AND NOT {IS_LESSON}
        )"""
    return bool(db.execute(query, (player, game)).fetchone()[0])
