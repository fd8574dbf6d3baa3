"""Which of a backup's players are known here, and adding the others."""

from collections.abc import Iterator, Sequence
from itertools import count
from sqlite3 import Connection

from oraksil.core.player import name_key, with_number
from oraksil.storage.backup.copying import Numbers, Row, insert, rows_of
from oraksil.storage.tables import dailies, players, practice_items, puzzles, settings

_TOTALS = "standings", "bests", "ratings", "rivalries"


def pair_or_add(db: Connection, source: Connection, numbers: Numbers) -> list[int]:
    """Fills in `numbers.players`. Returns the backup's numbers of those who are new here."""
    newcomers = []
    numbers.players[0] = _nameless_one(db, source, numbers)
    if (theirs := players.owner(source)) and (owner := players.owner(db)):
        numbers.players[theirs] = owner
    for row in rows_of(source, "players", "NOT is_owner ORDER BY joined_at"):
        known = next(_candidates(db, source, numbers, row), None)
        numbers.players[row["id"]] = known or row["id"]
        if not known:
            name = _free_name(db, str(row["name"]))
            insert(db, "players", row | {"name": name, "name_key": name_key(name)})
            newcomers.append(row["id"])
    return newcomers


def _nameless_one(db: Connection, source: Connection, numbers: Numbers) -> int:
    """Someone who never gave a name on their phone is the only player that their computer has.

    Once some of their tries are here, they stay whoever has those.
    """
    for table in ("dailies", "puzzle_tries", "grades"):
        for row in rows_of(source, table, "player = 0"):
            for own in rows_of(db, table, "match_id = ?", numbers.matches.get(row["match_id"])):
                return int(own["player"])
    here = players.local(db)
    return here[0].id if len(here) == 1 and not players.local(source) else 0


def _candidates(db: Connection, source: Connection, numbers: Numbers, row: Row) -> Iterator[int]:
    """The surest first. A match that both have tells even after a change of name, or a merge."""
    if players.find(db, row["id"]):
        yield row["id"]
    for seat in rows_of(source, "seats", "player = ?", row["id"]):
        place = numbers.matches.get(seat["match_id"]), seat["number"]
        same_seat = rows_of(db, "seats", "match_id = ? AND number = ? AND player", *place)
        yield from (each["player"] for each in same_seat)
    if row["is_local"] and (namesake := players.local_named(db, str(row["name"]))):
        yield namesake.id


def _free_name(db: Connection, name: str) -> str:
    names = (with_number(name, number) if number > 1 else name for number in count(1))
    return next(each for each in names if not players.is_taken(db, each, [players.owner(db)]))


def take_totals(
    db: Connection, source: Connection, numbers: Numbers, newcomers: Sequence[int]
) -> None:
    """A newcomer's come as they were, since they also count matches that have been deleted."""
    for player in newcomers:
        for table in _TOTALS:
            db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
            for row in rows_of(source, table, "player = ?", player):
                if row.get("rival"):
                    row["rival"] = numbers.players.get(row["rival"], row["rival"])
                insert(
                    db, table, row | {"match_id": numbers.matches.get(row.get("match_id", 0), 0)}
                )


def hand_over_to_first(db: Connection, source: Connection, newcomers: Sequence[int]) -> None:
    """Where nobody had given a name, whoever was playing in the backup now plays here."""
    own = [each.id for each in players.local(db)]
    if not own or not set(own) <= set(newcomers):
        return
    settings.write(db, "company", settings.read(source, "company"))
    if len(own) == 1:  # As when the first name is typed, the streak so far is theirs.
        dailies.hand_over(db, own[0])
        puzzles.hand_over(db, own[0])
        practice_items.hand_over(db, None, own[0])
