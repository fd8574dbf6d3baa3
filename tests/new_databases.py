"""Hundreds of tests make a new database. The migrations run only once for all of them."""

import sqlite3
from contextlib import closing
from functools import cache

from oraksil.storage.database import schema
from oraksil.storage.database.schema import migrate


@cache
def _statements():
    """Those that make what the migrations make of an empty database."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db)
        _begin, *statements, _commit = db.iterdump()
        return [*statements, f"PRAGMA user_version = {schema.version_of(db)}"]


def create_or_migrate(connection, keep_copy=None, to=None):
    """Stands in for `schema.migrate`, and leaves every upgrade to it."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if to is None and schema.version_of(connection) == 0:
            for statement in _statements():
                connection.execute(statement)
            return
    migrate(connection, keep_copy, to)
