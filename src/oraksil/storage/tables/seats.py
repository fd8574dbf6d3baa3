"""Who sat where in a stored match, and what each was paid."""

from sqlite3 import Connection

from oraksil.core.seating import Occupant, Seating, Sitting


def write(db: Connection, match_id: int, seating: Seating) -> None:
    db.execute("DELETE FROM seats WHERE match_id = ?", (match_id,))
    db.executemany(
        """INSERT INTO seats (match_id, number, seat, kind, skill, name, player, payoff)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            (match_id, number, seat, who.kind, who.skill, who.name, who.player, payoff)
            for number, (seat, who, payoff) in enumerate(seating)
        ),
    )


def read(db: Connection, match_id: int) -> Seating:
    """Empty for a match from database 1, until `Arcade.seating` has worked it out."""
    query = """SELECT seat, kind, skill, CAST(name AS TEXT), player, payoff FROM seats
        WHERE match_id = ? ORDER BY number"""
    return tuple(
        Sitting(seat, Occupant(kind, skill, name, player), payoff)
        for seat, kind, skill, name, player, payoff in db.execute(query, (match_id,))
    )
