"""A row that makes no sense is skipped and named. It never takes its neighbours with it."""

import json
import sqlite3
import unicodedata
from typing import Any


class Link(sqlite3.Connection):
    """A connection that remembers which rows were skipped, for the player to be told."""

    def __init__(self, *arguments: Any, **how: Any) -> None:
        super().__init__(*arguments, **how)
        self.skipped: list[tuple[str, object]] = []
        self.text_factory = lambda data: data.decode("utf-8", "replace")
        self.create_function("folded", 1, _folded, deterministic=True)


def _folded(text: object) -> str:
    """For finding names. SQLite's own `lower` knows only ASCII."""
    return unicodedata.normalize("NFC", text).casefold() if isinstance(text, str) else ""


def skip(db: sqlite3.Connection, table: str, key: object) -> None:
    if isinstance(db, Link):
        db.skipped.append((table, key))


def is_date(seconds: object) -> bool:
    """Whether a stored time is absent, or one that every system can show."""
    return seconds is None or (isinstance(seconds, int | float) and 0 <= seconds < 2**34)


def json_object(text: object) -> dict[str, Any] | None:
    """
    >>> json_object('{"digits": 3}'), json_object("{"), json_object("[]")
    ({'digits': 3}, None, None)
    """
    try:
        value = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
