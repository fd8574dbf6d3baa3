"""Removing a player, while everyone else keeps their matches and totals."""

from sqlite3 import Connection

from oraksil.storage.tables import matches, parties, players

UNKNOWN = "?"
"""What their seats are called afterwards. With no name at all, someone else could claim them."""


def remove(db: Connection, player: int) -> None:
    """What a guest played alone is deleted. What was played at this computer stays."""
    alone = """SELECT DISTINCT match_id FROM seats AS own WHERE account = ?1 AND NOT EXISTS (
        SELECT 1 FROM seats WHERE match_id = own.match_id AND account IS NOT ?1
        AND coalesce(account, player, CASE kind WHEN 'person' THEN name END) IS NOT NULL)"""
    for (match_id,) in db.execute(alone, (player,)).fetchall():
        matches.delete_rows(db, match_id)
    # A seat keeps its account, which no token leads to, so that it does not look free.
    db.execute("UPDATE seats SET player = NULL, name = ? WHERE player = ?", (UNKNOWN, player))
    db.execute("UPDATE records SET player = NULL WHERE player = ?", (player,))
    parties.forget_player(db, player)
    players.delete_rows(db, player)
