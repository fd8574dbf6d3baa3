"""Each player's best score in each category, for their page and the all-time ladders."""

from collections.abc import Iterator
from sqlite3 import Connection

from oraksil import registry
from oraksil.core.game import Game
from oraksil.core.outcomes import own_result
from oraksil.core.rules import Result
from oraksil.storage.tables import seats

Best = tuple[int, str, str]
"""A player, a game and a category."""


def add(db: Connection, player: int, game: Game, result: Result) -> None:
    if (result.won or not game.ranking.wins_only) and not result.is_unranked:
        better = "min" if game.ranking.lowest_first else "max"
        db.execute(
            f"""INSERT INTO bests VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET score = {better}(score, excluded.score)""",
            (player, game.name, result.category, result.score),
        )


def held_by(db: Connection, match_id: int) -> list[Best]:
    """Those that a match may have set, and that must be worked out again if it is deleted."""
    query = """SELECT player, game, category FROM seats JOIN matches ON id = match_id
        JOIN bests USING (player, game) WHERE match_id = ?1 AND tallied AND (
            score = payoff
            OR (category, score) IN (SELECT category, score FROM records WHERE match_id = ?1))"""
    return db.execute(query, (match_id,)).fetchall()


def held_by_imported_scores(db: Connection, game: str) -> list[Best]:
    query = """SELECT player, game, category FROM bests WHERE game = ?1 AND (category, score) IN (
        SELECT category, score FROM records WHERE game = ?1 AND match_id IS NULL)"""
    return db.execute(query, (game,)).fetchall()


def work_out_again(db: Connection, player: int, name: str, category: str) -> None:
    """From the player's matches that are left, and the imported scores that they have claimed."""
    best = player, name, category
    db.execute("DELETE FROM bests WHERE player = ? AND game = ? AND category = ?", best)
    if name in registry.names():
        game = registry.load(name)
        for result in list(_results(db, player, game, category)):
            add(db, player, game, result)


def drop_those_that_do_not_count(db: Connection) -> None:
    """Before database 9, a daily challenge or a win on time could set a best.

    No other best is touched: one whose match was deleted could not be worked out again.
    """
    query = """SELECT match_id FROM dailies WHERE NOT assisted
        UNION SELECT match_id FROM records WHERE unranked"""
    held = {best for (match_id,) in db.execute(query).fetchall() for best in held_by(db, match_id)}
    for player, name, category in held:
        if name in registry.names():
            work_out_again(db, player, name, category)


def _results(db: Connection, player: int, game: Game, category: str) -> Iterator[Result]:
    counts = "NOT result.assisted AND NOT unranked AND result.game = ?2 AND category = ?3"
    played = f"""SELECT seats.match_id, score, won FROM seats CROSS JOIN records AS result
        ON result.match_id = seats.match_id WHERE seats.player = ?1 AND {counts} AND NOT EXISTS (
            SELECT 1 FROM dailies WHERE dailies.match_id = seats.match_id)
        AND (SELECT tallied FROM matches WHERE id = seats.match_id)"""
    values = player, game.name, category
    for match_id, score, won in db.execute(played, values):
        seating = seats.read(db, match_id)
        for own in (each for each in seating if each.occupant.player == player):
            yield own_result(game, Result(score, bool(won), category), seating, own)
    claimed = f"SELECT score, won FROM records AS result WHERE player = ?1 AND {counts}"
    for score, won in db.execute(claimed, values):
        yield Result(score, bool(won), category)
