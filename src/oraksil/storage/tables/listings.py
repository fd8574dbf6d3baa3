"""Lists of stored matches, and the filters that narrow them."""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from sqlite3 import Connection
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.core.options import Options
from oraksil.core.player import PlayerId
from oraksil.storage.database import rows
from oraksil.storage.tables import dailies, seats


class Summary(NamedTuple):
    """A line in a list of matches."""

    id: int
    game: str
    over: bool
    assisted: bool
    actions: int
    played_at: float | None
    options: Options
    scripted: bool = False
    arena: bool = False


State = Literal["all", "unfinished", "finished", "imported", "arena"]
_STATES = {
    "all": "1",
    "unfinished": "NOT over",
    "finished": "over",
    "imported": "fingerprint IS NOT NULL",
    "arena": "arena",
}


class Filter(NamedTuple):
    """Which matches a list shows. By default, all but the arena's."""

    game: str | None = None
    state: State = "all"
    player: str = ""
    """A part of a player's name."""
    guest: int | None = None
    """Only those that this guest of the server has played."""
    with_arena: bool = False
    """A tournament's games would bury the player's own, so they show only when looked for."""

    def where(self) -> tuple[str, list[object]]:
        conditions: dict[str, object] = {}
        if self.game:
            conditions["game = ?"] = self.game
        if self.player:
            is_named = f"instr(folded({seats.NAME}), folded(?))"
            named = f"SELECT 1 FROM seats WHERE match_id = id AND {is_named}"
            conditions[f"EXISTS ({named})"] = self.player.strip()
        if self.guest is not None:
            conditions["id IN (SELECT match_id FROM seats WHERE account = ?)"] = self.guest
        shows_arena = self.with_arena or self.player or self.state == "arena"
        shown = "NOT withheld" if shows_arena else "NOT withheld AND NOT arena"
        clauses = [shown, _STATES[self.state], *conditions]
        return " AND ".join(clauses), list(conditions.values())


EVERY_MATCH = Filter()


def listing(
    db: Connection, latest: int = -1, skip: int = 0, only: Filter = EVERY_MATCH
) -> list[Summary]:
    """Stored matches, oldest first: all of them, or a page counted from the latest."""
    where, values = only.where()
    page = f"WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?"
    return list(_read(db, page, *values, latest, skip))[::-1]


def unfinished(
    db: Connection, most: int, *, scripted: bool = True, player: PlayerId = None
) -> list[Summary]:
    """Matches played here that can go on, the latest first; with or without programs' own.

    The daily challenges of other players are left out, since those are theirs to finish.
    """
    clauses = """WHERE NOT over AND NOT withheld AND played_at IS NOT NULL AND scripted <= ?
        AND NOT arena AND game IN (SELECT value FROM json_each(?)) ORDER BY played_at DESC"""
    others = dailies.begun_by_others(db, player)
    found = _read(db, clauses, scripted, json.dumps(registry.names()))
    return list(
        islice((match for match in found if match.id not in others), None if most < 0 else most)
    )


def count(db: Connection, only: Filter = EVERY_MATCH) -> int:
    where, values = only.where()
    return int(db.execute(f"SELECT count(*) FROM matches WHERE {where}", values).fetchone()[0])


def is_listed(db: Connection, match_id: int, only: Filter) -> bool:
    where, values = only.where()
    query = f"SELECT 1 FROM matches WHERE id = ? AND {where}"
    return db.execute(query, (match_id, *values)).fetchone() is not None


def summary(db: Connection, match_id: int) -> Summary | None:
    return next(_read(db, "WHERE id = ? AND NOT withheld", str(match_id)), None)


def unclaimed(db: Connection) -> list[int]:
    """The finished matches that one person played here, without a name."""
    query = """SELECT id FROM matches WHERE over AND played_at IS NOT NULL AND NOT scripted
        AND NOT hosted AND NOT withheld AND (
            SELECT count(*) = 1 AND count(name) + count(player) = 0 FROM seats
            WHERE match_id = id AND kind = 'person'
        ) ORDER BY played_at"""
    return [match_id for (match_id,) in db.execute(query)]


def unseated(db: Connection) -> list[int]:
    """The matches from database 1 whose seats have not been worked out yet."""
    query = "SELECT id FROM matches WHERE NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id)"
    return [match_id for (match_id,) in db.execute(query)]


def _read(db: Connection, clauses: str, *values: object) -> Iterator[Summary]:
    columns = "id, game, over, assisted, action_count, played_at, options, scripted, arena"
    found = db.execute(f"SELECT {columns} FROM matches {clauses}", values)
    with closing(found):
        for number, game, over, assisted, actions, played_at, text, *origin in found:
            is_sound = (
                isinstance(game, str) and isinstance(actions, int) and rows.is_date(played_at)
            )
            if (options := rows.json_object(text)) is None or not is_sound:
                rows.skip(db, "matches", number)
            else:
                flags = bool(over), bool(assisted)
                yield Summary(number, game, *flags, actions, played_at, options, *map(bool, origin))
