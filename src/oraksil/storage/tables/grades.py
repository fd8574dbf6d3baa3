"""Which of a player's matches have been reviewed, and how well they decided in each."""

from sqlite3 import Connection

from oraksil.core.player import PlayerId
from oraksil.core.rules import Seat

_OWNER = """coalesce(seats.player, CASE WHEN seats.name IS NULL AND NOT hosted AND (
    SELECT count(*) FROM seats AS every WHERE every.match_id = matches.id AND every.kind = 'person'
) = 1 THEN 0 END)"""
"""SQL for whose a seat is. Without a name, it is known only if one person played alone here."""
_UNREVIEWED = """kind = 'person' AND over AND played_at IS NOT NULL AND NOT withheld
    AND NOT scripted AND fingerprint IS NULL AND NOT EXISTS (
        SELECT 1 FROM grades WHERE grades.match_id = matches.id AND grades.seat = seats.seat
    )"""


def unreviewed_seats(db: Connection, match_id: int) -> dict[Seat, PlayerId]:
    """The players of a finished match for whom no review has been kept yet."""
    query = f"""SELECT seat, {_OWNER} FROM matches CROSS JOIN seats ON seats.match_id = matches.id
        WHERE matches.id = ? AND {_UNREVIEWED}"""
    found = db.execute(query, (match_id,))
    return {seat: player or None for seat, player in found if player is not None}


def unreviewed_matches(db: Connection, player: PlayerId, game: str) -> list[int]:
    """The latest first."""
    query = f"{_own_matches(player)} AND {_UNREVIEWED} ORDER BY played_at DESC, matches.id DESC"
    return [match_id for (match_id,) in db.execute(query, (player or 0, game))]


def has_played(db: Connection, player: PlayerId, game: str) -> bool:
    query = f"{_own_matches(player)} AND kind = 'person' AND over AND played_at IS NOT NULL"
    return db.execute(query, (player or 0, game)).fetchone() is not None


def _own_matches(player: PlayerId) -> str:
    """SQL for a player's matches of one game, less puzzles. A name lets it use an index."""
    return f"""SELECT matches.id FROM seats JOIN matches ON seats.match_id = matches.id
        WHERE {"seats.player" if player else _OWNER} = ?1 AND game = ?2
        AND NOT instr(options, '"puzzle": "')"""


def add(
    db: Connection,
    match_id: int,
    seat: Seat,
    player: PlayerId,
    reviewed_on: str,
    judge: str,
    grade: float | None,
) -> None:
    """A match that had help is marked as reviewed, but its grade is not the player's own."""
    db.execute(
        """INSERT OR IGNORE INTO grades SELECT id, ?, ?, game, ?, ?, iif(assisted, NULL, ?)
        FROM matches WHERE id = ?""",
        (seat, player or 0, reviewed_on, judge, grade, match_id),
    )


def count_reviewed_on(db: Connection, player: PlayerId, game: str, date: str) -> int:
    query = "SELECT count(*) FROM grades WHERE player = ? AND game = ? AND reviewed_on = ?"
    return int(db.execute(query, (player or 0, game, date)).fetchone()[0])


def latest(db: Connection, player: PlayerId, game: str, most: int) -> list[float]:
    """In the order of play. Judges differ in how strict they are, so only the latest's count."""
    query = """SELECT judge, grade FROM grades CROSS JOIN matches ON id = match_id
        WHERE player = ? AND grades.game = ? AND grade BETWEEN 0 AND 100
        ORDER BY played_at DESC, id DESC"""
    found = db.execute(query, (player or 0, game)).fetchall()
    return [grade for judge, grade in found if judge == found[0][0]][:most][::-1]


def delete_of_match(db: Connection, match_id: int) -> None:
    db.execute("DELETE FROM grades WHERE match_id = ?", (match_id,))
