"""Carrying all that can still be read out of a damaged database, into a new one."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from oraksil.core.message import Message
from oraksil.storage.database import schema

Row = dict[str, Any]

_NOT_CARRIED_WHOLE = (
    "matches",
    "actions",
    "seats",
    "records",
    "unfinished_imports",
    "sqlite_sequence",
)
_AFTER_CARRYING = (
    "UPDATE dailies SET match_id = NULL WHERE match_id NOT IN (SELECT id FROM matches)",
    "DELETE FROM rooms WHERE match_id NOT IN (SELECT id FROM matches)",
    # A lost match's number may be given to a new one, which must not inherit these.
    "DELETE FROM grades WHERE match_id NOT IN (SELECT id FROM matches WHERE over)",
    "DELETE FROM cards WHERE match_id NOT IN (SELECT id FROM matches)",
    "UPDATE practice_items SET card = NULL WHERE card NOT IN (SELECT id FROM cards)",
    # A match whose room is lost goes to the library, where it can be played on.
    """UPDATE matches SET withheld = 0, assisted = 1
    WHERE withheld AND action_count AND id NOT IN (SELECT match_id FROM rooms)""",
)
_PAGE_BYTES = 4096
_LONGEST_GAP = 2000
"""Past the highest number that is known, so many unreadable ones in a row mean the table's end."""


def replace_damaged(path: Path, inode: int) -> Message | None:
    """Keep the damaged file beside a new one. None if another program has just done so."""
    lock = path.with_name(f"{path.name}.lock")
    with closing(sqlite3.connect(lock, timeout=60)) as guard:
        guard.execute("BEGIN EXCLUSIVE")  # SQLite's is the one file lock that works everywhere.
        if path.stat().st_ino != inode:
            return None
        fresh = path.with_name(f"{path.name}.new")
        aside = path.with_name(f"{path.name}.corrupt-{time.time_ns()}")
        fresh.unlink(missing_ok=True)
        try:
            carried = _carry(path, fresh)
            _swap(path, fresh, aside)
        finally:
            fresh.unlink(missing_ok=True)
    return Message("common.store.corrupt", path=str(aside), **carried)


def _swap(path: Path, fresh: Path, aside: Path) -> None:
    """There is a file at `path` throughout, or another program would start an empty one."""
    log, log_aside = Path(f"{path}-wal"), Path(f"{aside}-wal")
    try:
        shutil.copy(path, aside)
        shutil.copymode(path, fresh)
        # The damaged file's write-ahead log must never be applied to the new one.
        if log.exists() and log.stat().st_size:
            log.replace(log_aside)
        for ending in ("-wal", "-shm", "-journal"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
        fresh.replace(path)
    except OSError:  # The disk is full, or on Windows another program has the file open.
        if log_aside.exists():
            log_aside.replace(log)
        aside.unlink(missing_ok=True)
        raise


def _lenient(source: sqlite3.Connection) -> sqlite3.Connection:
    source.row_factory = sqlite3.Row
    with suppress(sqlite3.Error):  # Otherwise a file that was cut short is refused whole.
        source.execute("PRAGMA writable_schema = ON")
    return source


def _open(damaged: Path) -> sqlite3.Connection:
    source = _lenient(sqlite3.connect(f"{damaged.absolute().as_uri()}?mode=ro", uri=True))
    if any(_rows(source, "SELECT name FROM pragma_table_info('matches')")):
        return source
    source.close()
    # The list of tables is lost. But those of version 1 begin on the same pages in every file,
    # so a new file's first page can lead to them.
    mended = sqlite3.connect(":memory:")
    added_columns = [each for each in chain(*schema.MIGRATIONS) if " ADD COLUMN " in str(each)]
    for statement in (*schema.MIGRATIONS[0], *added_columns):
        with suppress(sqlite3.OperationalError):  # A later version's table.
            mended.execute(str(statement))
    first_page = bytearray(mended.serialize()[:_PAGE_BYTES])
    first_page[28:32] = bytes(4)  # Its count of pages. With none, the file's size counts.
    mended.deserialize(first_page + damaged.read_bytes()[_PAGE_BYTES:])
    return _lenient(mended)


def _carry(damaged: Path, fresh: Path) -> dict[str, int]:
    source = _open(damaged)
    with closing(source), closing(sqlite3.connect(fresh, isolation_level=None)) as target:
        # The rows go into tables of the damaged file's own version, which are upgraded afterwards.
        version = next(_rows(source, "PRAGMA user_version"), {}).get("user_version", 0)
        schema.migrate(target, to=version if version > 0 else None)
        tables = target.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        with target:
            target.execute("BEGIN")
            matches = sum(_carry_match(source, target, row) for row in _numbered(source, "matches"))
            records = sum(_insert(target, "records", row) for row in _numbered(source, "records"))
            # A score outlives its match, and must not be replaced by the end of one that was cut.
            target.execute(
                """UPDATE records SET match_id = NULL
                WHERE match_id NOT IN (SELECT id FROM matches WHERE over)"""
            )
            for table in [name for (name,) in tables if name not in _NOT_CARRIED_WHOLE]:
                for order in ("ASC", "DESC"):  # Up to the damage, from each side.
                    for row in _rows(source, f"SELECT * FROM {table} ORDER BY 1 {order}"):
                        _insert(target, table, row)
        schema.migrate(target)
        for statement in _AFTER_CARRYING:
            target.execute(statement)
    return {"matches": matches, "records": records}


def _carry_match(source: sqlite3.Connection, target: sqlite3.Connection, match: Row) -> bool:
    """A match goes as far as its first action that cannot be read."""
    query, actions = "SELECT * FROM actions WHERE match_id = ? AND number = ?", []
    for number in count():
        if not (found := list(_rows(source, query, match["id"], number))):
            break
        actions += found
    if match.get("withheld") and type(match["action_count"]) is int:
        # A room adds actions without bringing their count up to date.
        match["action_count"] = max(match["action_count"], len(actions))
    if not (is_whole := len(actions) == match["action_count"]):
        # Its player has seen what comes next, so to play on from here is as good as an undo.
        match |= {"action_count": len(actions), "over": 0, "assisted": 1}
        match["revision"] = os.urandom(8).hex()
        if match["fingerprint"]:  # Its file can bring the whole of it back.
            match["fingerprint"] = f"cut:{match['revision']}"
    # An imported position with comments is whole without any action.
    if not ((actions or is_whole) and _insert(target, "matches", match)):
        return False
    for action in actions:
        _insert(target, "actions", action)
    # A part of the seats would be taken for all of them. With none, they are worked out again.
    with suppress(sqlite3.Error):
        query = "SELECT * FROM seats WHERE match_id = ?"
        for seat in map(dict, source.execute(query, (match["id"],)).fetchall()):
            _insert(target, "seats", seat if match["over"] else seat | {"payoff": None})
    return True


def _numbered(source: sqlite3.Connection, table: str) -> Iterator[Row]:
    """Each row is asked for by its number, because a scan would stop at the first bad page."""
    highest = [
        *_rows(source, f"SELECT max(id) AS id FROM {table}"),
        *_rows(source, "SELECT seq AS id FROM sqlite_sequence WHERE name = ?", table),
    ]
    # A damaged number may be absurdly high. No table has more rows than its file has bytes.
    size = [
        *_rows(
            source, "SELECT page_count * page_size AS id FROM pragma_page_count, pragma_page_size"
        )
    ]
    limit = size[0]["id"] if size else 0
    last = max(
        (row["id"] for row in highest if type(row["id"]) is int and row["id"] < limit), default=0
    )
    for number in count(1):
        if number > last + _LONGEST_GAP:
            return
        for row in _rows(source, f"SELECT * FROM {table} WHERE id = ?", number):
            last = max(last, number)
            yield row


def _rows(source: sqlite3.Connection, query: str, *values: object) -> Iterator[Row]:
    with suppress(sqlite3.Error, UnicodeError):
        yield from map(dict, source.execute(query, values))


def _insert(target: sqlite3.Connection, table: str, row: Row) -> bool:
    columns, marks = ", ".join(f'"{name}"' for name in row), ", ".join("?" * len(row))
    try:
        target.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", tuple(row.values()))
    except sqlite3.IntegrityError:
        return False
    return True
