"""One remembered value, read or written inside other work."""

import json
from contextlib import suppress
from sqlite3 import Connection


def read(db: Connection, name: str) -> object:
    """None if it is missing or damaged."""
    for (text,) in db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchall():
        with suppress(ValueError, TypeError, RecursionError):
            return json.loads(text)
    return None


def write(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
