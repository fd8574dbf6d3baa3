"""What the coach has found in a match, kept so that nobody waits for it twice."""

import json
from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from oraksil.storage.database import rows


def read(db: Connection, digest: str) -> Mapping[str, Any] | None:
    row = db.execute("SELECT findings FROM studies WHERE digest = ?", (digest,)).fetchone()
    return rows.json_object(row[0]) if row else None


def write(db: Connection, digest: str, fingerprint: str, findings: Mapping[str, Any]) -> None:
    db.execute(
        "INSERT OR REPLACE INTO studies VALUES (?, ?, ?)",
        (digest, json.dumps(findings), fingerprint),
    )


def delete(db: Connection, fingerprint: str) -> None:
    """Those from before database 9 go too, since any of them may be this match's."""
    db.execute("DELETE FROM studies WHERE fingerprint = ? OR fingerprint IS NULL", (fingerprint,))
