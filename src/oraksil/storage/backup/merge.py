"""Merging a backup into an arcade that has a history of its own. Doing it twice adds nothing."""

from collections import Counter
from sqlite3 import Connection

from oraksil.core.message import Message
from oraksil.storage.backup import merged_matches, merged_players, merged_training
from oraksil.storage.backup.copying import Numbers, copy_table, insert, rows_of

_OF_A_SCORE = "game", "category", "score", "won", "name", "details", "played_at"


def merge(db: Connection, source: Connection) -> list[Message]:
    numbers = Numbers(matches=merged_matches.unchanged(db, source))
    newcomers = merged_players.pair_or_add(db, source, numbers)
    counts = merged_matches.merge(db, source, numbers)
    _merge_score_files(db, source, numbers)
    _merge_dailies(db, source, numbers)
    merged_training.merge(db, source, numbers)
    merged_players.take_totals(db, source, numbers, newcomers)
    merged_players.hand_over_to_first(db, source, newcomers)
    notes = [Message("files.backup.merged", count=counts.added, players=len(newcomers))]
    more = {
        "files.backup.went-on": counts.went_on,
        "files.known": counts.known,
        "files.backup.skipped": counts.damaged,
    }
    notes += [Message(key, count=count) for key, count in more.items() if count]
    rooms_in_play = "rooms JOIN matches ON id = match_id WHERE withheld AND hosted"
    left_out = ("leagues", "name_key"), ("parties", "code"), (rooms_in_play, "code")
    if any(_lacks(db, source, *each) for each in left_out):
        notes.append(Message("files.backup.not-merged"))
    return notes


def _lacks(db: Connection, source: Connection, table: str, key: str) -> bool:
    query = f"SELECT {key} FROM {table}"
    return bool(set(source.execute(query)) - set(db.execute(query)))


def _merge_score_files(db: Connection, source: Connection, numbers: Numbers) -> None:
    """Records that came from a file of scores have no match. Two of them can be exactly alike."""
    own = rows_of(db, "records", "match_id IS NULL")
    unpaired = Counter(tuple(map(row.get, _OF_A_SCORE)) for row in own)
    for row in rows_of(source, "records", "match_id IS NULL ORDER BY id"):
        unpaired[key := tuple(map(row.get, _OF_A_SCORE))] -= 1
        if unpaired[key] < 0:
            insert(db, "records", row | {"id": None, "player": numbers.players.get(row["player"])})
    copy_table(db, source, "imported_scores")


def _merge_dailies(db: Connection, source: Connection, numbers: Numbers) -> None:
    """A try that was finished here stays the first. The streak gets every day of either."""
    for row in rows_of(source, "dailies"):
        if (player := numbers.players.get(row["player"])) is None:
            continue
        row |= {"player": player, "match_id": numbers.matches.get(row["match_id"])}
        day = player, row["date"], row["game"]
        own = next(rows_of(db, "dailies", "player = ? AND date = ? AND game = ?", *day), None)
        if own is None:
            insert(db, "dailies", row)
        elif row["finished_on"] and not own["finished_on"]:
            is_second_try = own["match_id"] != row["match_id"]
            insert(db, "dailies", row | {"assisted": row["assisted"] or is_second_try}, "REPLACE")
        elif row["finished_on"] and str(row["finished_on"]) < str(own["finished_on"]):
            insert(db, "dailies", own | {"finished_on": row["finished_on"]}, "REPLACE")
