"""Reading what `tally` has added up: a player's career, and the ladders."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from oraksil.core.game import Game
from oraksil.core.rating import Rating, before_first
from oraksil.storage.tables import records

LATEST_RATINGS, _MOST_RIVALS, _RUNGS = 60, 12, 50
_OUTCOMES = "won + 0, drawn + 0, lost + 0"


class Outcomes(NamedTuple):
    won: int
    drawn: int
    lost: int


class Rival(NamedTuple):
    name: str | None
    skill: int | None
    """The computer's, which has no name here; or the `number` of a named opponent."""
    outcomes: Outcomes


class Career(NamedTuple):
    """Of one player at one game."""

    outcomes: Outcomes
    ratings: list[int]
    """After each of the latest rated matches."""
    bests: dict[str, int]
    """By category."""
    rivals: list[Rival]


class Rung(NamedTuple):
    player: int
    name: str
    value: int


def rating_of(db: Connection, player: int, game: str) -> Rating | None:
    query = """SELECT rating, doubt FROM standings WHERE player = ? AND game = ?
        AND typeof(rating) = 'real' AND typeof(doubt) = 'real' AND doubt > 0"""
    row = db.execute(query, (player, game)).fetchone()
    return row and Rating(*row)


def rating_change(db: Connection, player: int, game: Game, match_id: int) -> tuple[int, int] | None:
    """Before and after a match, if it is the latest that was rated."""
    query = """SELECT match_id, rating + 0 FROM ratings WHERE player = ? AND game = ?
        ORDER BY number DESC LIMIT 2"""
    latest = db.execute(query, (player, game.name)).fetchall()
    if not latest or latest[0][0] != match_id:
        return None
    after = latest[0][1]
    return round(latest[1][1] if latest[1:] else before_first(game, after)), round(after)


def career_of(db: Connection, player: int, game: str) -> Career | None:
    """SQLite's `+ 0` makes a number of a damaged value, which then spoils no other."""

    def select(columns: str, table: str, order: str = "") -> list[tuple[Any, ...]]:
        query = f"SELECT {columns} FROM {table} WHERE player = ? AND game = ? {order}"
        return db.execute(query, (player, game)).fetchall()

    outcomes, bests = select(_OUTCOMES, "standings"), select("category, score + 0", "bests")
    if not (outcomes or bests):
        return None
    ratings = select("rating + 0", "ratings", f"ORDER BY number DESC LIMIT {LATEST_RATINGS}")
    rivals = select(
        f"name, skill + 0, {_OUTCOMES}",
        "rivalries LEFT JOIN players ON id = rival",
        f"ORDER BY skill > 0, won + drawn + lost DESC LIMIT {_MOST_RIVALS}",
    )
    return Career(
        Outcomes(*outcomes[0]) if outcomes else Outcomes(0, 0, 0),
        [round(value) for (value,) in reversed(ratings)],
        {category: best for category, best in bests if records.fits(game, category)},
        [Rival(name, skill or None, Outcomes(*counts)) for name, skill, *counts in rivals],
    )


def _ladder(
    db: Connection, table: str, column: str, where: str, *values: object, is_rising: bool = False
) -> list[Rung]:
    """The listed players of a table, the best first.

    Ties are put in order afterwards. Thousands may share a score, and SQLite would sort them all.
    """
    query = f"""SELECT id, name, {column} + 0, joined_at + 0
        FROM {table} CROSS JOIN players ON id = player
        WHERE is_listed AND {column} IS NOT NULL AND {where}
        ORDER BY {column} {"ASC" if is_rising else "DESC"} LIMIT {_RUNGS}"""
    best = sorted(db.execute(query, values), key=lambda row: (row[2] * (2 * is_rising - 1), row[3]))
    return [Rung(player, name, round(value)) for player, name, value, _ in best]


def by_rating(db: Connection, game: Game) -> list[Rung]:
    return _ladder(db, "standings", "rating", "game = ?", game.name)


def by_best(db: Connection, game: Game, category: str) -> list[Rung]:
    where, is_rising = "game = ? AND category = ?", game.ranking.lowest_first
    return _ladder(db, "bests", "score", where, game.name, category, is_rising=is_rising)


def by_daily_score(db: Connection, game: Game, date: str) -> list[Rung]:
    where, is_rising = "date = ? AND game = ? AND assisted = 0", game.ranking.lowest_first
    return _ladder(db, "dailies", "score", where, date, game.name, is_rising=is_rising)
