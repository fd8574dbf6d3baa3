"""Database 10 keeps a server's matches and results in the same tables as all others.

Before it they were in `rooms`, `room_actions`, `room_players`, `match_players` and `room_records`.
"""

import json
import os
from collections.abc import Callable
from itertools import takewhile
from sqlite3 import Connection
from typing import Any

from oraksil.storage.database import rows

_MOVED_OUT_OF_STATE = ("sitters", "match_id", "is_home", "is_shared", "began_ranked")


def _move_rooms(db: Connection) -> None:
    query = """SELECT code, arrangement, arranged_at, match_id, game, options, seed, assisted, over
        FROM old_rooms ORDER BY arranged_at"""
    for code, text, updated_at, match_id, *match in db.execute(query).fetchall():
        state = rows.json_object(text) or {}
        if match_id is None:
            match_id = _add_match(db, code, match, state, updated_at)
            statement = "UPDATE dailies SET match_id = ? WHERE room = ? AND match_id IS NULL"
            db.execute(statement, (match_id, code))
        for seat, who in _sitters(state).items():
            statement = "UPDATE seats SET account = ? WHERE match_id = ? AND seat = ?"
            db.execute(statement, (who.get("player"), match_id, seat))
        # A state that cannot be read is kept as it is. Its room says that it is damaged.
        kept = {name: value for name, value in state.items() if name not in _MOVED_OUT_OF_STATE}
        db.execute(
            "INSERT INTO rooms SELECT ?, id, ?, ? FROM matches WHERE id = ?",
            (code, json.dumps(kept) if state else text, updated_at, match_id),
        )


def _sitters(state: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """An empty seat, or a damaged one, has no fields."""
    sitters = state["sitters"] if isinstance(state.get("sitters"), dict) else {}
    return {
        seat: {k: v for k, v in who.items() if isinstance(v, str | int)}
        if type(who) is dict
        else {}
        for seat, who in sitters.items()
    }


def _add_match(
    db: Connection, code: str, match: list[Any], state: dict[str, Any], played_at: float
) -> int | None:
    query = """SELECT number, action, seat, revision, played_at FROM room_actions WHERE room = ?
        ORDER BY number"""
    # A salvaged room goes as far as its first missing action.
    numbered = takewhile(lambda pair: pair[0] == pair[1][0], enumerate(db.execute(query, (code,))))
    actions = [row for _, row in numbered]
    # Before database 9 `began_ranked` was not noted, and a match with help counted for nothing.
    flags = bool(state.get("began_ranked", not match[3])), not state.get("is_home")
    match_id = db.execute(
        """INSERT INTO matches (game, options, seed, assisted, over, began_ranked, hosted,
        action_count, revision, played_at, withheld) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)""",
        (*match, *flags, len(actions), os.urandom(8).hex(), played_at),
    ).lastrowid
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)", [(match_id, *row) for row in actions]
    )
    for number, (seat, who) in enumerate(_sitters(state).items()):
        fields = who.get("kind", "person"), *map(who.get, ("skill", "name", "profile"))
        db.execute(
            """INSERT INTO seats (match_id, number, seat, kind, skill, name, player)
            VALUES (?, ?, ?, ?, ?, ?, ?)""",
            (match_id, number, seat, *fields),
        )
    return match_id


STEPS: tuple[str | Callable[[Connection], None], ...] = (
    # Guests have played it on the server, so its record is theirs and not this computer's.
    "ALTER TABLE matches ADD COLUMN hosted INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE records ADD COLUMN hosted INTEGER NOT NULL DEFAULT 0",
    # Only its room may load it: it has not begun, or guests are still playing it.
    "ALTER TABLE matches ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0",
    # For an action that was stored without its room's state, so that the state can catch up.
    "ALTER TABLE actions ADD COLUMN seat TEXT",
    "ALTER TABLE actions ADD COLUMN revision INTEGER",
    "ALTER TABLE actions ADD COLUMN played_at REAL",
    # Whose token may play the seat, and their own share of a hosted match's record.
    "ALTER TABLE seats ADD COLUMN account INTEGER",
    "ALTER TABLE seats ADD COLUMN own_score INTEGER",
    "ALTER TABLE seats ADD COLUMN own_won INTEGER",
    "ALTER TABLE seats ADD COLUMN own_unranked INTEGER",
    "UPDATE matches SET hosted = 1 WHERE id IN (SELECT match_id FROM match_players)",
    """UPDATE seats SET account = held.player, own_score = score, own_won = won,
        own_unranked = unranked
    FROM match_players AS held LEFT JOIN room_records USING (match_id, player)
    WHERE held.match_id = seats.match_id AND held.seat = seats.seat""",
    """INSERT OR IGNORE INTO records
        (match_id, game, category, score, won, assisted, name, played_at, unranked, details, hosted)
    SELECT match_id, game, category, max(score), max(won), assisted, max(name), played_at,
        min(unranked), '{}', 1
    FROM room_records WHERE match_id IN (SELECT id FROM matches)
    GROUP BY match_id ORDER BY match_id""",
    "ALTER TABLE rooms RENAME TO old_rooms",
    "DROP INDEX rooms_of_match",
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        match_id INTEGER NOT NULL REFERENCES matches,
        state TEXT NOT NULL,  -- JSON
        updated_at REAL NOT NULL
    )""",
    _move_rooms,
    *(
        f"DROP TABLE {table}"
        for table in ("room_actions", "room_players", "old_rooms", "match_players", "room_records")
    ),
    "ALTER TABLE dailies DROP COLUMN room",
    # A player's name is looked up when it is shown, so that a rename reaches every match.
    "UPDATE seats SET name = NULL WHERE player IN (SELECT id FROM players)",
    # A rival is a player, or else the computer at a skill. The other of the two columns is 0.
    "ALTER TABLE rivalries RENAME TO old_rivalries",
    """CREATE TABLE rivalries (
        player INTEGER NOT NULL REFERENCES players,
        game TEXT NOT NULL,
        rival INTEGER NOT NULL,
        skill INTEGER NOT NULL,
        won INTEGER NOT NULL,
        drawn INTEGER NOT NULL,
        lost INTEGER NOT NULL,
        PRIMARY KEY (player, game, rival, skill)
    ) WITHOUT ROWID""",
    """INSERT OR IGNORE INTO rivalries
    SELECT player, game, max(rival, 0), max(-rival, 0), won, drawn, lost FROM old_rivalries""",
    "DROP TABLE old_rivalries",
    "CREATE INDEX rooms_of_match ON rooms (match_id)",
    "CREATE INDEX seats_of_account ON seats (account) WHERE account IS NOT NULL",
    "CREATE INDEX hosted_rankings ON records (game, category, assisted, score DESC) WHERE hosted",
    *(f"DROP INDEX {index}" for index in ("unfinished", "rankings", "histories")),
    "CREATE INDEX unfinished ON matches (played_at, scripted) WHERE NOT over AND NOT withheld",
    """CREATE INDEX rankings ON records
    (game, category, assisted, score, won, scripted, unranked, hosted)
    WHERE NOT scripted AND NOT hosted""",
    """CREATE INDEX histories ON records (game, id, assisted, won, scripted, hosted)
    WHERE NOT scripted AND NOT hosted""",
)
