"""The puzzles behind a player's first tries."""

from sqlite3 import Connection

from oraksil.core.player import PlayerId
from oraksil.core.puzzle import Puzzle


def imported(db: Connection, player: PlayerId, game: str) -> list[Puzzle]:
    query = """SELECT p.name, p.rating, p.task FROM puzzle_tries AS t
        JOIN puzzles AS p ON p.game = t.game AND p.name = t.name
        WHERE t.player = ? AND t.game = ? AND typeof(p.task) = 'text'"""
    return [Puzzle(*row) for row in db.execute(query, (player or 0, game))]
