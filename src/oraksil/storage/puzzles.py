"""Imported puzzles, and each player's first try at a puzzle, which moves their puzzle rating."""

from collections.abc import Sequence
from sqlite3 import Connection

from oraksil.core import rating
from oraksil.core.match import MatchLog
from oraksil.core.puzzle import Puzzle, puzzle_in
from oraksil.core.rating import Rating
from oraksil.core.seating import Seating
from oraksil.storage.dailies import NOBODY

_PUZZLES_DOUBT = 100
_IS_SOUND = "typeof(rating) = 'real' AND typeof(doubt) = 'real'"


def add(db: Connection, game: str, puzzles: Sequence[Puzzle]) -> int:
    """Returns how many were new."""
    rows = [(game, *puzzle) for puzzle in puzzles]
    return max(
        0, db.executemany("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)", rows).rowcount
    )


def untried_near(db: Connection, player: int, game: str, wanted: int, most: int) -> list[Puzzle]:
    """So many of the imported ones on each side of a rating."""
    query = """SELECT name, rating, task FROM puzzles AS p WHERE game = ?2 AND rating {} ?3
        AND typeof(rating) = 'integer' AND NOT EXISTS (
            SELECT 1 FROM puzzle_tries WHERE player = ?1 AND game = ?2 AND name = p.name
        ) ORDER BY rating {} LIMIT ?4"""
    return [
        Puzzle(*row)
        for side in ((">=", "ASC"), ("<", "DESC"))
        for row in db.execute(query.format(*side), (player, game, wanted, most))
    ]


def tried(db: Connection, player: int, game: str) -> dict[str, bool]:
    """By name, whether it was solved."""
    query = "SELECT name, solved FROM puzzle_tries WHERE player = ? AND game = ?"
    return {name: bool(solved) for name, solved in db.execute(query, (player, game))}


def rating_of(db: Connection, player: int, game: str) -> Rating:
    return _latest(db, player, game)[0][1]


def rating_change(db: Connection, player: int, game: str, match_id: int) -> tuple[int, int] | None:
    """Before and after, if that match was the player's latest first try."""
    (latest, after), (_, before) = _latest(db, player, game)
    return (round(before.value), round(after.value)) if latest == match_id else None


def _latest(db: Connection, player: int, game: str) -> list[tuple[int | None, Rating]]:
    query = f"""SELECT match_id, rating, doubt FROM puzzle_tries WHERE player = ? AND game = ?
        AND {_IS_SOUND} ORDER BY id DESC LIMIT 2"""
    found = [(match_id, Rating(*rest)) for match_id, *rest in db.execute(query, (player, game))]
    return [*found, (None, Rating()), (None, Rating())][:2]


def solver_in(seating: Seating) -> int:
    return next((each.occupant.player for each in seating if each.occupant.player), NOBODY)


def note_try(db: Connection, match_id: int, log: MatchLog, seating: Seating) -> None:
    """Help uses a puzzle up, and leaves the rating as it was."""
    puzzle, player = puzzle_in(log.options), solver_in(seating)
    if not (puzzle and puzzle.rating and log.result):
        return
    is_solved = log.result.won and not log.result.score and not log.assisted
    own = rating_of(db, player, log.game)
    if not log.assisted:
        sides = [own, Rating(puzzle.rating, _PUZZLES_DOUBT)]
        own = rating.after_match(sides, [is_solved, not is_solved])[0]
    db.execute(
        "INSERT OR IGNORE INTO puzzle_tries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (player, log.game, puzzle.name, match_id, is_solved, *own),
    )


def hand_over(db: Connection, player: int) -> None:
    """The tries that were made without a name."""
    db.execute("UPDATE OR IGNORE puzzle_tries SET player = ? WHERE player = ?", (player, NOBODY))
