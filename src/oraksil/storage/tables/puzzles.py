"""Imported puzzles, and each player's first try at a puzzle, which moves their puzzle rating.

In `puzzle_tries`, 0 stands for a player without a name, and for a match that is not stored yet.
"""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from oraksil import registry
from oraksil.core import rating
from oraksil.core.match import Match, MatchLog
from oraksil.core.player import PlayerId
from oraksil.core.puzzle import Puzzle, puzzle_in
from oraksil.core.rating import Rating
from oraksil.core.seating import Seating, solo_player

_PUZZLES_DOUBT = 100
_IS_SOUND = "typeof(rating) = 'real' AND typeof(doubt) = 'real'"


class RatedTry(NamedTuple):
    name: str
    solved: bool
    rating_after: float
    """The player's."""
    imported_rating: int | None
    """The puzzle's, unless it is one of the game's own."""


def add(db: Connection, game: str, puzzles: Sequence[Puzzle]) -> int:
    """Returns how many were new."""
    rows = [(game, *puzzle) for puzzle in puzzles]
    return max(
        0, db.executemany("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)", rows).rowcount
    )


def untried_near(
    db: Connection, player: PlayerId, game: str, wanted: int, most: int
) -> list[Puzzle]:
    """So many of the imported ones on each side of a rating."""
    query = """SELECT name, rating, task FROM puzzles AS p WHERE game = ?2 AND rating {} ?3
        AND typeof(rating) = 'integer' AND NOT EXISTS (
            SELECT 1 FROM puzzle_tries WHERE player = ?1 AND game = ?2 AND name = p.name
        ) ORDER BY rating {} LIMIT ?4"""
    return [
        Puzzle(*row)
        for side in ((">=", "ASC"), ("<", "DESC"))
        for row in db.execute(query.format(*side), (player or 0, game, wanted, most))
    ]


def tried(db: Connection, player: PlayerId, game: str) -> dict[str, bool]:
    """By name, whether it was solved."""
    query = "SELECT name, solved FROM puzzle_tries WHERE player = ? AND game = ?"
    return {name: bool(solved) for name, solved in db.execute(query, (player or 0, game))}


def rated_tries(db: Connection, player: PlayerId, game: str) -> list[RatedTry]:
    """The oldest first."""
    query = f"""SELECT name, solved = 1, rating, (
            SELECT rating FROM puzzles AS p WHERE p.game = t.game AND p.name = t.name
            AND typeof(p.rating) = 'integer' AND p.rating BETWEEN 0 AND 9999
        ) FROM puzzle_tries AS t WHERE player = ? AND game = ? AND is_rated AND {_IS_SOUND}
        ORDER BY id"""
    return [RatedTry(*row) for row in db.execute(query, (player or 0, game))]


def rating_of(db: Connection, player: PlayerId, game: str) -> Rating:
    return _latest(db, player, game)[0][1]


def rating_change(
    db: Connection, player: PlayerId, game: str, match_id: int
) -> tuple[int, int] | None:
    """Before and after, if that match was the player's latest first try."""
    (latest, after), (_, before) = _latest(db, player, game)
    return (round(before.value), round(after.value)) if latest == match_id else None


def _latest(db: Connection, player: PlayerId, game: str) -> list[tuple[int | None, Rating]]:
    query = f"""SELECT match_id, rating, doubt FROM puzzle_tries WHERE player = ? AND game = ?
        AND {_IS_SOUND} ORDER BY id DESC LIMIT 2"""
    found = [
        (match_id, Rating(*rest)) for match_id, *rest in db.execute(query, (player or 0, game))
    ]
    return [*found, (None, Rating()), (None, Rating())][:2]


def note_try(
    db: Connection, match_id: int | None, log: MatchLog, seating: Seating, *, began_ranked: bool
) -> None:
    """A first try counts as soon as it misses, so that neither an undo nor leaving takes it back.

    Help uses a puzzle up at once too. The rating can then still fall, but no longer rise.
    """
    puzzle, player = puzzle_in(log.options), solo_player(seating)
    if not (puzzle and puzzle.rating):
        return
    is_missed, whose = has_missed(log), (player or 0, log.game)
    match_id = match_id or 0
    if not (is_missed or log.over or (log.assisted and began_ranked)):
        return
    is_rated = not log.assisted or (is_missed and began_ranked)
    query = """SELECT id, match_id, is_rated FROM puzzle_tries
        WHERE player = ? AND game = ? AND name = ?"""
    if earlier := db.execute(query, (*whose, puzzle.name)).fetchone():
        number, its_match, was_rated = earlier
        if its_match not in (match_id, 0):
            return
        if was_rated or not (is_rated and is_missed):
            db.execute("UPDATE puzzle_tries SET match_id = ? WHERE id = ?", (match_id, number))
            return
        db.execute("DELETE FROM puzzle_tries WHERE id = ?", (number,))
    own, is_solved = rating_of(db, *whose), not (is_missed or log.assisted)
    if is_rated:
        sides = [own, Rating(puzzle.rating, _PUZZLES_DOUBT)]
        own = rating.after_match(sides, [is_solved, not is_solved])[0]
    db.execute(
        "INSERT INTO puzzle_tries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*whose, puzzle.name, match_id, is_solved, *own, is_rated),
    )


def has_missed(log: MatchLog) -> bool:
    if log.result:
        return not log.result.won or bool(log.result.score)
    tell = getattr(registry.puzzles_part(log.game), "has_missed", None)
    return bool(tell and tell(Match.restore(registry.load(log.game), log).view()))


def hand_over(db: Connection, player: int) -> None:
    """The tries that were made without a name."""
    db.execute("UPDATE OR IGNORE puzzle_tries SET player = ? WHERE player = 0", (player,))
