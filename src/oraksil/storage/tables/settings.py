"""Remembered values, read or written inside other work."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from oraksil.storage.database import rows


def read(db: Connection, name: str) -> object:
    """None if it is missing or damaged."""
    for (text,) in db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchall():
        with suppress(ValueError, TypeError, RecursionError):
            return json.loads(text)
    return None


def write(db: Connection, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))


def read_all(db: Connection) -> dict[str, Any]:
    found = {}
    for name, text in db.execute("SELECT name, value FROM settings"):
        try:
            found[name] = json.loads(text)
        except (ValueError, TypeError, RecursionError):
            rows.skip(db, "settings", name)
    return found
