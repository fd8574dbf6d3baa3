"""Making one player of two, who turn out to be the same person."""

from sqlite3 import Connection

from oraksil import registry
from oraksil.core.message import Refusal
from oraksil.storage.tables import parties, players, practice_items, puzzles
from oraksil.storage.tables.tally import ADD_OUTCOME

_BOTH_SIT_IN = """SELECT id FROM matches WHERE NOT over
    AND id IN (SELECT match_id FROM seats WHERE player = ?1 OR account = ?1)
    AND id IN (SELECT match_id FROM seats WHERE player = ?2 OR account = ?2)"""


def check(db: Connection, source: int, target: int) -> None:
    """Two who are playing each other on the server would be left with one token for two seats."""
    if source == target:
        raise Refusal("name", "players.merge-same")
    query = f"""SELECT code FROM rooms CROSS JOIN matches ON id = match_id
        WHERE hosted AND match_id IN ({_BOTH_SIT_IN})"""
    if room := db.execute(query, (source, target)).fetchone():
        raise Refusal("unfinished", "players.merge-in-room", room=room[0])


def merge(db: Connection, source: int, target: int) -> None:
    """The target keeps its name, and gains all that the source had. The source is deleted."""
    check(db, source, target)
    _merge_ratings(db, source, target)
    _merge_totals(db, source, target)
    _merge_bests(db, source, target)
    _merge_dailies(db, source, target)
    _merge_puzzles(db, source, target)
    practice_items.hand_over(db, source, target)
    for statement in (
        # Nobody plays against themselves, so one seat of such a match goes on without a name.
        f"UPDATE seats SET player = NULL WHERE player = ?1 AND match_id IN ({_BOTH_SIT_IN})",
        "UPDATE seats SET player = ?2 WHERE player = ?1",
        "UPDATE seats SET account = ?2 WHERE account = ?1",
        "UPDATE records SET player = ?2 WHERE player = ?1",
        "UPDATE OR IGNORE deleted_matches SET player = ?2 WHERE player = ?1",
        "UPDATE tokens SET player = ?2 WHERE player = ?1",
        """UPDATE rooms SET state = json_set(state, '$.maker', ?2) WHERE CASE
            WHEN instr(state, ?1) AND json_valid(state) THEN json_extract(state, '$.maker') = ?1
        END""",
        """UPDATE players SET (is_local, is_listed, joined_at) = (
            SELECT max(is_local), max(is_listed), min(joined_at) FROM players WHERE id IN (?1, ?2)
        ) WHERE id = ?2""",
    ):
        db.execute(statement, (source, target))
    parties.merge_players(db, source, target)
    players.delete_rows(db, source)


def _games_in(db: Connection, table: str, player: int) -> list[str]:
    query = f"SELECT DISTINCT game FROM {table} WHERE player = ?"
    return [game for (game,) in db.execute(query, (player,))]


def _merge_totals(db: Connection, source: int, target: int) -> None:
    for statement in (
        f"""INSERT INTO standings SELECT ?2, game, won, drawn, lost, rating, doubt FROM standings
        WHERE player = ?1 {ADD_OUTCOME}""",
        f"""INSERT INTO rivalries SELECT ?2, game, rival, skill, won, drawn, lost FROM rivalries
        WHERE player = ?1 {ADD_OUTCOME}""",
        f"""INSERT INTO rivalries SELECT player, game, ?2, skill, won, drawn, lost FROM rivalries
        WHERE rival AND rival = ?1 {ADD_OUTCOME}""",
        "DELETE FROM rivalries WHERE rival AND (rival = ?1 OR rival = ?2 AND player = ?2)",
    ):
        db.execute(statement, (source, target))


def _merge_ratings(db: Connection, source: int, target: int) -> None:
    """Ratings cannot be added up. The one that rests on more matches goes on, after the other."""
    query = "SELECT match_id, rating FROM ratings WHERE player = ? AND game = ? ORDER BY number"
    for game in _games_in(db, "ratings", source):
        history = {each: db.execute(query, (each, game)).fetchall() for each in (source, target)}
        lesser, greater = sorted(history, key=lambda each: len(history[each]))
        numbered = enumerate(history[lesser] + history[greater], 1)
        db.execute("DELETE FROM ratings WHERE player = ? AND game = ?", (target, game))
        db.executemany(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?)",
            ((target, game, number, *row) for number, row in numbered),
        )
        db.execute(
            """UPDATE standings SET (rating, doubt) = (
                SELECT rating, doubt FROM standings WHERE player = ?1 AND game = ?3
            ) WHERE player = ?2 AND game = ?3""",
            (greater, target, game),
        )


def _merge_bests(db: Connection, source: int, target: int) -> None:
    for game in _games_in(db, "bests", source):
        is_lowest_first = game in registry.names() and registry.load(game).ranking.lowest_first
        better = "min" if is_lowest_first else "max"
        db.execute(
            f"""INSERT INTO bests SELECT ?, game, category, score FROM bests
            WHERE player = ? AND game = ?
            ON CONFLICT DO UPDATE SET score = {better}(score, excluded.score)""",
            (target, source, game),
        )


def _merge_dailies(db: Connection, source: int, target: int) -> None:
    """Where both tried the same challenge, the later try is unranked, as any second try is.

    It stands in for a first try that was never finished, so the streak has every day of either.
    """
    db.execute("UPDATE OR IGNORE dailies SET player = ? WHERE player = ?", (target, source))
    both = "dailies WHERE player IN (?, ?) AND date = ? AND game = ?"
    query = "SELECT date, game FROM dailies WHERE player = ?"
    for day in db.execute(query, (source,)).fetchall():
        query = f"SELECT match_id, assisted, score, finished_on FROM {both} ORDER BY match_id"
        first, second = db.execute(query, (source, target, *day)).fetchall()
        ends = [each[-1] for each in (first, second) if each[-1]]
        kept = (second[0], True, second[2]) if second[-1] and not first[-1] else first[:3]
        db.execute(
            """UPDATE dailies SET (match_id, assisted, score, finished_on) = (?, ?, ?, ?)
            WHERE player = ? AND date = ? AND game = ?""",
            (*kept, min(ends, default=None), target, *day),
        )
        db.execute("UPDATE matches SET assisted = 1, began_ranked = 0 WHERE id = ?", second[:1])
        db.execute("UPDATE records SET assisted = 1 WHERE match_id = ?", second[:1])


def _merge_puzzles(db: Connection, source: int, target: int) -> None:
    """The earlier try at a puzzle counts, and the rating of whoever has tried more goes on."""
    for game in _games_in(db, "puzzle_tries", source):
        counts = {each: len(puzzles.tried(db, each, game)) for each in (target, source)}
        rating = puzzles.rating_of(db, max(counts, key=counts.__getitem__), game)
        of_both, values = "player IN (?1, ?2) AND game = ?3", (source, target, game)
        db.execute(
            f"""DELETE FROM puzzle_tries WHERE {of_both}
            AND id NOT IN (SELECT min(id) FROM puzzle_tries WHERE {of_both} GROUP BY name)""",
            values,
        )
        db.execute(f"UPDATE puzzle_tries SET player = ?2 WHERE {of_both}", values)
        db.execute(
            f"""UPDATE puzzle_tries SET rating = ?4, doubt = ?5
            WHERE id = (SELECT max(id) FROM puzzle_tries WHERE {of_both})""",
            (*values, *rating),
        )
