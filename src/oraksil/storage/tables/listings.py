"""Lists of stored matches, and the filters that narrow them."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from sqlite3 import Connection
from typing import Literal, NamedTuple

from oraksil import registry
from oraksil.core.options import Options
from oraksil.core.player import PlayerId, name_key
from oraksil.storage.database import rows
from oraksil.storage.tables import dailies, seats
from oraksil.storage.tables.lessons import IS_LESSON


class Summary(NamedTuple):
    """A line in a list of matches."""

    id: int
    game: str
    over: bool
    assisted: bool
    actions: int
    played_at: float | None
    options: Options
    scripted: bool = False
    arena: bool = False


State = Literal["all", "unfinished", "finished", "imported", "arena", "puzzles"]
# Searching the text is quicker than parsing it. Inside a JSON string these quotes would be escaped.
_IS_PUZZLE = """(instr(options, '"puzzle": "') AND NOT instr(options, '"daily": "'))"""
_IS_PUZZLE = f"({_IS_PUZZLE} OR {IS_LESSON})"  # Lessons would bury a player's games too.
_STATES = {
    "all": "1",
    "unfinished": "NOT over",
    "finished": "over",
    "imported": "fingerprint IS NOT NULL",
    "arena": "arena",
    "puzzles": _IS_PUZZLE,
}
_MOST_WORDS = 8
_ROUND = r"(?i)\bround\s*(?=[0-9])|(?<=[0-9])\s*라운드"
"""A list says "round 3", and so people search for that, but a file has only the number."""


def _tag(name: str) -> str:
    """SQL for what an imported match's file said of it. A damaged row says nothing."""
    value = f"CASE WHEN json_valid(options) THEN json_extract(options, '$.{name}') END"
    return f"coalesce({value}, '')"


def _has_word(word: str) -> tuple[str, list[object]]:
    """SQL and its values: the word is part of a name or of the event, or is the round or year."""
    from oraksil.storage.tables import leagues

    names = f"(SELECT group_concat({seats.NAME}, ' ') FROM seats WHERE match_id = id)"
    event = f"CASE WHEN arena THEN coalesce({leagues.NAME_FOR_MATCH}, '') ELSE {_tag('event')} END"
    tests = [f"instr(folded(coalesce({names}, '') || ' ' || {event}), folded(?))"]
    if word[0].isdigit():
        number = f"CASE WHEN arena THEN {leagues.ROUND_FOR_MATCH} ELSE {_tag('round')} END"
        tests.append(f"instr({number} || '.', ? || '.') = 1")  # Round 8 has game 8.2.
    if re.match("[0-9]{4}", word):
        here = "date(coalesce(played_at, recorded_at), 'unixepoch', 'localtime')"
        date = f"coalesce(nullif({_tag('date')}, ''), {here})"
        tests.append(f"instr(replace({date}, '.', '-'), replace(?, '.', '-')) = 1")
    return f"({' OR '.join(tests)})", [word] * len(tests)


class Filter(NamedTuple):
    """Which matches a list shows. By default, all but the arena's."""

    game: str | None = None
    state: State = "all"
    player: str = ""
    """A part of a player's name."""
    guest: int | None = None
    """Only those that this guest of the server has played."""
    with_arena: bool = False
    """A tournament's games would bury the player's own, so they show only when looked for."""
    with_puzzles: bool = True
    """Without them, they show only as the state `puzzles`. A daily challenge shows either way."""
    search: str = ""
    """Words that must all be found among its players' names, its event, its round and its year."""
    league: str = ""
    """The name of one."""

    def where(self) -> tuple[str, list[object]]:
        from oraksil.storage.tables import leagues

        conditions: dict[str, object] = {}
        if self.game:
            conditions["game = ?"] = self.game
        if self.player:
            is_named = f"instr(folded({seats.NAME}), folded(?))"
            named = f"SELECT 1 FROM seats WHERE match_id = id AND {is_named}"
            conditions[f"EXISTS ({named})"] = self.player.strip()
        if self.guest is not None:
            conditions["id IN (SELECT match_id FROM seats WHERE account = ?)"] = self.guest
        if self.league:
            conditions[f"arena AND {leagues.KEY_FOR_MATCH} = ?"] = name_key(self.league)
        is_looked_for = self.player or self.search or self.league or self.state == "arena"
        shows_arena = self.with_arena or is_looked_for
        shown = "NOT withheld" if shows_arena else "NOT withheld AND NOT arena"
        clauses, values = [shown, _STATES[self.state], *conditions], list(conditions.values())
        if not (self.with_puzzles or self.state == "puzzles"):
            clauses.append(f"NOT {_IS_PUZZLE}")
        for test, given in map(_has_word, re.sub(_ROUND, "", self.search).split()[:_MOST_WORDS]):
            clauses.append(test)
            values += given
        return " AND ".join(clauses), values


EVERY_MATCH = Filter()
LIBRARY = Filter(with_puzzles=False)
"""What a person's library opens with. An evening of puzzles would bury their games."""


def listing(
    db: Connection, latest: int = -1, skip: int = 0, only: Filter = EVERY_MATCH
) -> list[Summary]:
    """Stored matches, oldest first: all of them, or a page counted from the latest."""
    where, values = only.where()
    page = f"WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?"
    return list(_read(db, page, *values, latest, skip))[::-1]


def unfinished(
    db: Connection, most: int, *, scripted: bool = True, player: PlayerId = None
) -> list[Summary]:
    """Matches played here that can go on, the latest first; with or without programs' own.

    The daily challenges of other players are left out, since those are theirs to finish.
    """
    clauses = f"""WHERE NOT over AND NOT withheld AND played_at IS NOT NULL AND scripted <= ?
        AND NOT {IS_LESSON}
        AND NOT arena AND game IN (SELECT value FROM json_each(?)) ORDER BY played_at DESC"""
    others = dailies.begun_by_others(db, player)
    found = _read(db, clauses, scripted, json.dumps(registry.names()))
    return list(
        islice((match for match in found if match.id not in others), None if most < 0 else most)
    )


def count(db: Connection, only: Filter = EVERY_MATCH) -> int:
    where, values = only.where()
    return int(db.execute(f"SELECT count(*) FROM matches WHERE {where}", values).fetchone()[0])


def is_listed(db: Connection, match_id: int, only: Filter) -> bool:
    where, values = only.where()
    query = f"SELECT 1 FROM matches WHERE id = ? AND {where}"
    return db.execute(query, (match_id, *values)).fetchone() is not None


def summary(db: Connection, match_id: int) -> Summary | None:
    return next(_read(db, "WHERE id = ? AND NOT withheld", str(match_id)), None)


def unclaimed(db: Connection) -> list[int]:
    """The finished matches that one person played here, without a name."""
    query = """SELECT id FROM matches WHERE over AND played_at IS NOT NULL AND NOT scripted
        AND NOT hosted AND NOT withheld AND (
            SELECT count(*) = 1 AND count(name) + count(player) = 0 FROM seats
            WHERE match_id = id AND kind = 'person'
        ) ORDER BY played_at"""
    return [match_id for (match_id,) in db.execute(query)]


def unseated(db: Connection) -> list[int]:
    """The matches from database 1 whose seats have not been worked out yet."""
    query = "SELECT id FROM matches WHERE NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id)"
    return [match_id for (match_id,) in db.execute(query)]


def _read(db: Connection, clauses: str, *values: object) -> Iterator[Summary]:
    columns = "id, game, over, assisted, action_count, played_at, options, scripted, arena"
    found = db.execute(f"SELECT {columns} FROM matches {clauses}", values)
    with closing(found):
        for number, game, over, assisted, actions, played_at, text, *origin in found:
            is_sound = (
                isinstance(game, str) and isinstance(actions, int) and rows.is_date(played_at)
            )
            if (options := rows.json_object(text)) is None or not is_sound:
                rows.skip(db, "matches", number)
            else:
                flags = bool(over), bool(assisted)
                yield Summary(number, game, *flags, actions, played_at, options, *map(bool, origin))
