"""Copying rows from another database, in which players and matches have other numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

Row = dict[str, Any]


@dataclass
class Numbers:
    """From those of the other database to those of this one. What has none here is left out."""

    players: dict[int, int] = field(default_factory=dict)
    """0 is whoever plays without a name."""
    matches: dict[int, int] = field(default_factory=dict)


def rows_of(db: Connection, table: str, where: str = "1", *values: object) -> Iterator[Row]:
    found = db.execute(f"SELECT * FROM {table} WHERE {where}", values)
    names = [column[0] for column in found.description]
    return (dict(zip(names, row, strict=True)) for row in found.fetchall())


def insert(
    db: Connection, table: str, row: Mapping[str, object], how: str = "IGNORE"
) -> int | None:
    """Returns the row's number, or None if it was there already."""
    # The names come from our own table, since those of the other database may be anything.
    names = [column[0] for column in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
    statement = f"INSERT OR {how} INTO {table} VALUES ({', '.join('?' * len(names))})"
    done = db.execute(statement, [row.get(name) for name in names])
    return done.lastrowid if done.rowcount else None


def copy_table(db: Connection, source: Connection, table: str) -> None:
    """As it is, less the rows that are here already."""
    marks = ", ".join("?" * len(db.execute(f"SELECT * FROM {table}").description))
    found = source.execute(f"SELECT * FROM {table}")
    db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", found)
