"""Who sat where in a stored match, and what each was paid."""

from sqlite3 import Connection

from oraksil.core.rules import Result, Seat
from oraksil.core.seating import Occupant, Seating, Sitting

NAME = "coalesce((SELECT name FROM players WHERE players.id = seats.player), seats.name)"
"""A seat holds a name of its own only if it has no player, so a rename reaches every match."""


def write(db: Connection, match_id: int, seating: Seating) -> None:
    db.execute("DELETE FROM seats WHERE match_id = ?", (match_id,))
    db.executemany(
        """INSERT INTO seats (match_id, number, seat, payoff, kind, skill, name, player, account,
        forfeited) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            (match_id, number, seat, payoff, *(who._replace(name=None) if who.player else who))
            for number, (seat, who, payoff) in enumerate(seating)
        ),
    )


def write_own_result(db: Connection, match_id: int, seat: Seat, result: Result) -> None:
    db.execute(
        """UPDATE seats SET own_score = ?, own_won = ?, own_unranked = ?
        WHERE match_id = ? AND seat = ?""",
        (result.score, result.won, result.is_unranked, match_id, seat),
    )


def read(db: Connection, match_id: int) -> Seating:
    """Empty for a match from database 1, until `Arcade.seating` has worked it out."""
    query = f"""SELECT seat, payoff, kind, skill, CAST({NAME} AS TEXT), player, account, forfeited
        FROM seats WHERE match_id = ? ORDER BY number"""
    found = db.execute(query, (match_id,))
    return tuple(Sitting(seat, Occupant(*who), payoff) for seat, payoff, *who in found)
