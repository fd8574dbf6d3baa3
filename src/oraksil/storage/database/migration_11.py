"""Database 11 finds a name quickly, whatever its case and width. Earlier namesakes stay."""

from collections.abc import Callable
from sqlite3 import Connection

from oraksil.core.player import name_key


def _add_keys(db: Connection) -> None:
    found = db.execute("SELECT CAST(name AS TEXT), id FROM players").fetchall()
    keys = ((name_key(name), player) for name, player in found)
    db.executemany("UPDATE players SET name_key = ? WHERE id = ?", keys)


STEPS: tuple[str | Callable[[Connection], None], ...] = (
    "ALTER TABLE players ADD COLUMN name_key TEXT",
    # The key of the name that was typed, if one of this computer's players had to take a number.
    "ALTER TABLE players ADD COLUMN typed_key TEXT",
    _add_keys,
    "CREATE INDEX players_by_name ON players (name_key)",
    "CREATE INDEX latest_players ON players (is_local, joined_at)",
    "DROP INDEX local_players",
    "CREATE INDEX rivalries_of_rival ON rivalries (rival) WHERE rival",
)
