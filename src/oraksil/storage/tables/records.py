"""The records of finished matches, and their rankings."""

import json
from functools import cache
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from oraksil import registry
from oraksil.core.game import Game
from oraksil.core.rules import Result
from oraksil.storage.database import rows

_COLUMNS = "game, category, score, won, assisted, name, details, played_at, match_id"

_RANKED = "game = ? AND category = ? AND assisted = 0 AND NOT unranked AND won >= ? AND score >= ?"
_IMPORTED = "game = ? AND match_id IS NULL AND played_at IS NULL"


class PlayersOwn(NamedTuple):
    """The records of one of this computer's players at one game.

    They are those made here, and those of any guest who has been merged with the player.
    """

    player: int
    game: Game


Whose = Literal["here", "programs"] | PlayersOwn | int
"""Those of all people here, of programs here, of a player or a guest."""


def table_of(whose: Whose, index: str = "") -> str:
    """Their records, for a query's FROM. `index` is the one to use for those made here."""
    if isinstance(whose, PlayersOwn):
        return _table_of_player(*whose)
    if whose == "here":
        hint = f"INDEXED BY {index}" if index else ""
        return f"(SELECT * FROM records {hint} WHERE NOT scripted AND NOT hosted)"
    if whose == "programs":
        return "(SELECT * FROM records WHERE scripted)"
    return f"""(SELECT id, game, category, own_score AS score, own_won AS won, assisted, details,
        own_unranked AS unranked, records.name, played_at, match_id
        FROM seats CROSS JOIN records USING (match_id)
        WHERE account = {int(whose)} AND own_score IS NOT NULL)"""


def _table_of_player(player: int, game: Game) -> str:
    """Between people, a record is that of whoever did best. Payoffs tell each one's share of it."""
    all_seats = "FROM seats WHERE match_id = own.match_id"
    has_rivals = "0" if game.real_time else f"(SELECT sum(kind = 'person') > 1 {all_seats})"
    is_paid = "0" if game.ranking.wins_only else f"payoff IS NOT NULL AND {has_rivals}"
    is_winner = f"(SELECT own.payoff = max(payoff) AND own.payoff > min(payoff) {all_seats})"
    return f"""(SELECT id, game, category, assisted, details, records.name, played_at, match_id,
        CASE WHEN {is_paid} THEN max(payoff, 0) ELSE score END AS score,
        CASE WHEN {has_rivals} THEN ifnull({is_winner}, 0) ELSE won END AS won,
        unranked OR ({is_paid} AND payoff < 0) AS unranked
        FROM seats AS own CROSS JOIN records USING (match_id)
        WHERE own.player = {int(player)} AND NOT scripted AND (NOT hosted OR account = own.player)
        UNION ALL SELECT id, game, category, assisted, details, name, played_at, match_id,
        score, won, unranked FROM records INDEXED BY claimed_records
        WHERE player = {int(player)})"""


class Record(NamedTuple):
    game: str
    category: str
    score: int
    won: bool
    assisted: bool
    name: str | None
    details: dict[str, Any]
    played_at: float | None
    match_id: int | None
    id: int | None = None

    def as_json(self) -> dict[str, Any]:
        named = {} if self.name is None else {"name": self.name}
        plain = {"game": self.game, "score": self.score, "assisted": self.assisted, "won": self.won}
        return plain | named | self.details


def add(
    db: Connection,
    game: str,
    result: Result,
    *,
    assisted: bool = False,
    played_at: float | None = None,
    match_id: int | None = None,
    scripted: bool = False,
    hosted: bool = False,
) -> None:
    score, won, category, details, name = result
    values = game, category, score, won, assisted, name, json.dumps(details), played_at, match_id
    db.execute(
        f"""INSERT INTO records ({_COLUMNS}, scripted, hosted, unranked)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (match_id) DO UPDATE SET name = excluded.name, assisted = excluded.assisted""",
        (*values, scripted, hosted, result.is_unranked),
    )


def undo_end(db: Connection, match_id: int) -> None:
    """A ranked match that was not won keeps its record, since help never takes a loss away."""
    db.execute(
        """DELETE FROM records WHERE match_id = ?1
        AND (won OR NOT (SELECT began_ranked FROM matches WHERE id = ?1))""",
        (match_id,),
    )


def sign(db: Connection, match_id: int, name: str) -> None:
    db.execute("UPDATE records SET name = ? WHERE match_id = ?", (name, match_id))


def history(db: Connection, game: str | None = None) -> list[Record]:
    """All that were made at this computer, by programs too. The oldest is first."""
    return _select(db, "records WHERE NOT hosted AND game = ifnull(?, game) ORDER BY id", game)


def latest(
    db: Connection, game: str, length: int = -1, category: str | None = None, whose: Whose = "here"
) -> list[Record]:
    """People's latest records, of one category or of all. The oldest is first."""
    clauses = "WHERE game = ? AND category = ifnull(?, category) ORDER BY id DESC LIMIT ?"
    return _select(db, f"{table_of(whose, 'histories')} {clauses}", game, category, length)[::-1]


def categories(db: Connection, game: str, whose: Whose = "here") -> list[str]:
    # One index look-up for each category, however many records there are.
    query = (
        f"SELECT min(category) FROM {table_of(whose, 'rankings')} WHERE game = ? AND category > ?"
    )
    found = [""]
    while (category := db.execute(query, (game, found[-1])).fetchone()[0]) is not None:
        found.append(category)
    return [category for category in found[1:] if fits(game, category)]


def ranking(
    db: Connection, game: Game, category: str, length: int = 10, whose: Whose = "here"
) -> list[Record]:
    """The best unassisted records. The earlier one wins a tie."""
    order = "ASC" if game.ranking.lowest_first else "DESC"
    clauses = f"{table_of(whose, 'rankings')} WHERE {_RANKED} ORDER BY score {order}, id LIMIT ?"
    return _select(db, clauses, *_ranked_in(game, category), length)


class Place(NamedTuple):
    rank: int
    among: int
    best: int

    @property
    def kind(self) -> str:
        return "first" if self.among == 1 else "best" if self.rank == 1 else "rank"


def place_of(db: Connection, game: Game, match_id: int, whose: Whose = "here") -> Place | None:
    """Where a match's record stands in its ranking, if it is in one."""
    for record in _select(db, f"{table_of(whose)} WHERE match_id = ?", match_id):
        beats, best = ("<", "min") if game.ranking.lowest_first else (">", "max")
        query = f"""SELECT sum(id = ?), 1 + sum(score {beats} ? OR score = ? AND id < ?), count(*),
            {best}(score) FROM {table_of(whose, "rankings")} WHERE {_RANKED}"""
        values = record.id, record.score, record.score, record.id
        is_in, *place = db.execute(query, (*values, *_ranked_in(game, record.category))).fetchone()
        return Place(*place) if is_in else None
    return None


def _ranked_in(game: Game, category: str) -> tuple[object, ...]:
    # Where fewer is better, none at all is a walkover, which an earlier version recorded.
    lowest = 1 if game.ranking.lowest_first else -(2**63)
    return game.name, category, game.ranking.wins_only, lowest


def _select(db: Connection, clauses: str, *values: object) -> list[Record]:
    found = []
    for row in db.execute(f"SELECT {_COLUMNS}, id FROM {clauses}", values):
        game, category, score, won, assisted, name, text, *rest = row
        is_sound = isinstance(score, int) and isinstance(name, str | None) and rows.is_date(rest[0])
        if (details := rows.json_object(text)) is None or not (is_sound and fits(game, category)):
            rows.skip(db, "records", rest[-1])
        else:
            flags = bool(won), bool(assisted)
            found.append(Record(game, category, score, *flags, name, details, *rest))
    return found


@cache
def fits(game: object, category: object) -> bool:
    """Whether a game can make sense of a category. One that is not installed cannot say."""
    if not (isinstance(game, str) and isinstance(category, str)):
        return False
    try:
        return game not in registry.names() or bool(registry.load(game).category_title(category))
    except (ValueError, TypeError, LookupError):
        return False


def imported(db: Connection, game: str) -> list[Result]:
    """The scores that came from score files, in the order in which they came."""
    found = _select(db, f"records WHERE {_IMPORTED} ORDER BY id", game)
    return [Result(r.score, r.won, r.category, r.details, r.name) for r in found]


def claim_imported(db: Connection, game: str, player: int) -> None:
    db.execute(f"UPDATE records SET player = ? WHERE {_IMPORTED}", (player, game))


def delete_one_imported(db: Connection, game: str, score: Result) -> int:
    """Returns 1, or 0 if there is none."""
    found = f"SELECT id FROM records WHERE {_IMPORTED} AND score = ? AND name IS ? LIMIT 1"
    values = game, score.score, score.name
    return db.execute(f"DELETE FROM records WHERE id = ({found})", values).rowcount


def forget_imports(db: Connection, prefix: str) -> None:
    statement = "DELETE FROM imported_scores WHERE fingerprint BETWEEN ?1 AND ?1 || '~'"
    db.execute(statement, (prefix,))


def has_imported(db: Connection, game: str) -> bool:
    return bool(db.execute(f"SELECT 1 FROM records WHERE {_IMPORTED}", (game,)).fetchone())


def delete_imported(db: Connection, game: str) -> int:
    """They are forgotten as well, so that their files can be imported again."""
    db.execute("DELETE FROM imported_scores WHERE game = ?", (game,))
    # A fingerprint from before database 3 names no game, but it has a slash if it had a name.
    for has_name in {score.name is not None for score in imported(db, game)}:
        db.execute(
            "DELETE FROM imported_scores WHERE game IS NULL AND (instr(fingerprint, '/') > 0) = ?",
            (has_name,),
        )
    return db.execute(f"DELETE FROM records WHERE {_IMPORTED}", (game,)).rowcount


def note_import(db: Connection, fingerprint: str, game: str | None = None) -> bool:
    """Remember an imported score. False if it was known already."""
    statement = "INSERT OR IGNORE INTO imported_scores (fingerprint, game) VALUES (?, ?)"
    return db.execute(statement, (fingerprint, game)).rowcount == 1


def was_imported(db: Connection, fingerprint: str) -> bool:
    query = "SELECT 1 FROM imported_scores WHERE fingerprint = ?"
    return db.execute(query, (fingerprint,)).fetchone() is not None


def result_of(db: Connection, match_id: int) -> Result | None:
    for record in _select(db, "records WHERE match_id = ?", match_id):
        return Result(record.score, record.won, record.category, record.details, record.name)
    return None
