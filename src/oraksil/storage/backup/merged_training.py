"""Merging what a player has practised: puzzles, lessons, reviews, cards and the days' plans."""

from collections import defaultdict
from sqlite3 import Connection

from oraksil.storage.backup import merged_matches
from oraksil.storage.backup.copying import Numbers, Row, copy_table, insert, rows_of
from oraksil.storage.tables import puzzles


def merge(db: Connection, source: Connection, numbers: Numbers) -> None:
    copy_table(db, source, "puzzles")
    _merge_puzzle_tries(db, source, numbers)
    _merge_plans(db, source, numbers, _merge_reviews(db, source, numbers))


def take_reviews_from_copy(db: Connection, copy: Connection) -> None:
    """Of this same database. A match or a player that has changed meanwhile is left out."""
    players = {number: number for (number,) in db.execute("SELECT id FROM players UNION SELECT 0")}
    _merge_reviews(db, copy, Numbers(players, merged_matches.unchanged(db, copy)))


def _renumbered(row: Row, numbers: Numbers) -> Row | None:
    player, match_id = numbers.players.get(row["player"]), numbers.matches.get(row["match_id"])
    if player is None or match_id is None:
        return None
    return row | {"id": None, "player": player, "match_id": match_id}


def _merge_reviews(db: Connection, source: Connection, numbers: Numbers) -> dict[int, int]:
    """Of two copies of a card, the one that was tried last goes on. Returns the cards' numbers."""
    copy_table(db, source, "studies")
    for row in rows_of(source, "grades"):
        if grade := _renumbered(row, numbers):
            insert(db, "grades", grade)
    cards = {}
    for row in rows_of(source, "cards"):
        if card := _renumbered(row, numbers):
            insert(db, "cards", card)
            same = "match_id = ? AND options = ?", card["match_id"], card["options"]
            for own in rows_of(db, "cards", *same):
                cards[row["id"]] = own["id"]
                if str(card["tried_on"] or "") > str(own["tried_on"] or ""):
                    insert(
                        db, "cards", card | {"id": own["id"], "player": own["player"]}, "REPLACE"
                    )
    return cards


def _merge_puzzle_tries(db: Connection, source: Connection, numbers: Numbers) -> None:
    """Ratings cannot be added up, so that of the side with more tries goes on."""
    for theirs, game in source.execute("SELECT DISTINCT player, game FROM puzzle_tries").fetchall():
        if (player := numbers.players.get(theirs)) is None:
            continue
        tries = list(
            rows_of(source, "puzzle_tries", "player = ? AND game = ? ORDER BY id", theirs, game)
        )
        has_more = len(tries) > len(puzzles.tried(db, player, game))
        rating = (
            puzzles.rating_of(source, theirs, game)
            if has_more
            else puzzles.rating_of(db, player, game)
        )
        latest = None
        for row in tries:
            own = {
                "id": None,
                "player": player,
                "match_id": numbers.matches.get(row["match_id"], 0),
            }
            latest = insert(db, "puzzle_tries", row | own) or latest
        db.execute("UPDATE puzzle_tries SET rating = ?, doubt = ? WHERE id = ?", (*rating, latest))


def _merge_plans(
    db: Connection, source: Connection, numbers: Numbers, cards: dict[int, int]
) -> None:
    """Of two plans for one day, the further one stays."""
    plans = defaultdict[tuple[int, str], list[Row]](list)
    for row in rows_of(source, "practice_items"):
        if (player := numbers.players.get(row["player"])) is not None:
            plans[player, row["date"]].append(
                row | {"player": player, "card": cards.get(row["card"])}
            )
    for day, items in plans.items():
        own = list(rows_of(db, "practice_items", "player = ? AND date = ?", *day))
        if not own or _count_done(items) > _count_done(own):
            db.execute("DELETE FROM practice_items WHERE player = ? AND date = ?", day)
            for item in items:
                insert(db, "practice_items", item)


def _count_done(items: list[Row]) -> int:
    return sum(item["done"] == 1 for item in items)
