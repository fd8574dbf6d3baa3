"""Storing an import's matches, whole or not at all, while other programs go on playing.

A large file has millions of actions, and one transaction for them all would lock out every move
for seconds. So the actions and seats are written first, in short transactions, under numbers that
no match has yet. One last transaction then adds the rows of `matches`, which makes them visible.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, zip_longest
from sqlite3 import Connection

from oraksil import registry
from oraksil.core.contents import Contents, Origin
from oraksil.core.match import MatchLog
from oraksil.core.options import Options
from oraksil.core.progress import Progress
from oraksil.core.seating import Seating, worked_out
from oraksil.storage.database.connection import Database
from oraksil.storage.tables import fingerprints, matches, records, seats

_NUMBERS_CLEARED_AT_ONCE = 50


@dataclass
class _New:
    log: MatchLog
    seating: Seating
    played_at: float | None
    id: int = 0


@dataclass
class _Change:
    """To a match that is stored already."""

    options: Options
    fingerprint: str | None = None
    seating: Seating = ()


class MatchImport:
    """`garbled` is the same file as an earlier import read it, if that was in another encoding."""

    def __init__(self, database: Database, contents: Contents, garbled: Contents | None) -> None:
        self._database = database
        self._contents = contents
        self._garbled = garbled.matches if garbled else ()
        self._new: dict[str, _New] = {}
        self._changes: dict[int, _Change] = {}
        self._second_copies: set[int] = set()
        self._claimed: dict[str, int] = {}
        """The fingerprints that mended matches are about to get."""
        self._rows: list[tuple[object, ...]] = []
        self.annotated = 0

    @property
    def added(self) -> int:
        return len(self._new)

    @property
    def mended(self) -> int:
        changes = self._changes.values()
        return sum(bool(each.seating) for each in changes) + len(self._second_copies)

    def prepare(self, progress: Progress) -> None:
        """All the slow work. Nothing of it shows until `finish`."""
        self._clear_unfinished()
        self._database.read(self._sort)
        if not (new := list(self._new.values())):
            return
        first = self._database.write(lambda db: _reserve(db, len(new)))
        for number, match in enumerate(new, first):
            match.id = number
        self._database.write_in_turns(new, _write_parts, progress)
        self._rows = [_row(fingerprint, match) for fingerprint, match in self._new.items()]

    def finish(self, db: Connection) -> None:
        db.executemany(
            """INSERT INTO matches (id, game, options, seed, fingerprint, over, action_count,
            revision, recorded_at, assisted) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1)""",
            self._rows,
        )
        for match in self._new.values():
            if match.log.result and not match.log.occasion.puzzle:
                log = match.log
                records.add(db, log.game, match.log.result, assisted=True, match_id=match.id)
        for match_id in self._second_copies:
            matches.delete(db, match_id)
        for match_id, change in self._changes.items():
            db.execute(
                """UPDATE matches SET options = ?, fingerprint = coalesce(?, fingerprint)
                WHERE id = ?""",
                (json.dumps(change.options), change.fingerprint, match_id),
            )
            if change.seating and matches.exists(db, match_id):
                seats.write(db, match_id, change.seating)
        db.execute("DELETE FROM unfinished_imports")

    def _sort(self, db: Connection) -> None:
        """Into the matches that are new, and those that add something to a stored one."""
        self._new, self._changes, self._claimed, self.annotated = {}, {}, {}, 0
        logs = self._contents.matches
        for wrong, right in zip(self._garbled, logs, strict=False):
            if wrong.actions == right.actions and wrong.options != right.options:
                self._mend(db, wrong, right)
        for log, origin in zip_longest(logs, self._contents.origins):
            self._place(db, log, origin or Origin())

    def _place(self, db: Connection, log: MatchLog, origin: Origin) -> None:
        game = registry.load(log.game)
        fingerprint, match_id, options = self._find(db, log)
        if options is None:
            seating = tuple(
                each._replace(occupant=origin.occupants.get(each.seat, each.occupant))
                for each in worked_out(game, log)
            )
            self._new[fingerprint] = _New(log, seating, origin.played_at)
        elif (merged := game.with_notes_of(options, log.options)) != options:
            self.annotated += 1
            if match_id is None:
                twin = self._new[fingerprint]
                twin.log = twin.log._replace(options=merged)
            else:
                self._changes.setdefault(match_id, _Change(merged)).options = merged

    def _find(self, db: Connection, log: MatchLog) -> tuple[str, int | None, Options | None]:
        """Its fingerprint; and if the match is known, its number (once stored) and its options."""
        game = registry.load(log.game)
        for fingerprint in _fingerprints_of(log):
            if fingerprint in self._new:
                match_id, options = None, self._new[fingerprint].log.options
            elif match_id := self._claimed.get(fingerprint) or _stored_as(db, fingerprint):
                options = self._options_of(db, match_id) or log.options
            else:
                break
            if not game.are_different_matches(options, log.options):
                return fingerprint, match_id, options
        match_id = matches.own_copy(db, log)
        return fingerprint, match_id, self._options_of(db, match_id) if match_id else None

    def _options_of(self, db: Connection, match_id: int) -> Options | None:
        if match_id in self._changes:
            return self._changes[match_id].options
        return matches.options_of(db, match_id)

    def _mend(self, db: Connection, wrong: MatchLog, right: MatchLog) -> None:
        _, match_id, stored = self._find(db, wrong)
        if match_id is None or stored is None:
            return
        game, (fingerprint, twin, _) = registry.load(right.game), self._find(db, right)
        # Notes from another file may have been merged in since, and those must not be lost.
        options = right.options
        if game.with_notes_of(wrong.options, stored) != wrong.options:
            options = game.with_notes_of(options, stored)
        if twin in (None, match_id):
            self._changes[match_id] = _Change(options, fingerprint, worked_out(game, right))
            self._claimed[fingerprint] = match_id
        elif options == right.options:
            self._second_copies.add(match_id)

    def _clear_unfinished(self) -> None:
        """What an import that was stopped has left behind."""

        def clear(db: Connection, numbers: range) -> None:
            for table in ("actions", "seats"):
                db.execute(
                    f"""DELETE FROM {table} WHERE match_id >= ? AND match_id < ?
                    AND match_id NOT IN (SELECT id FROM matches)""",
                    (numbers.start, numbers.stop),
                )

        query, step = "SELECT first_id, count FROM unfinished_imports", _NUMBERS_CLEARED_AT_ONCE
        for first, length in self._database.read(lambda db: db.execute(query).fetchall()):
            numbers = range(first, first + length)
            parts = [numbers[start : start + step] for start in range(0, length, step)]
            self._database.write_in_turns(parts, clear)


def _fingerprints_of(log: MatchLog) -> Iterator[str]:
    """Different matches can have the same play. The second of them has the second fingerprint."""
    yield (first := fingerprints.of_match(registry.load(log.game), log))
    yield from (f"{first}/{number}" for number in count(2))


def _stored_as(db: Connection, fingerprint: str) -> int | None:
    row = db.execute("SELECT id FROM matches WHERE fingerprint = ?", (fingerprint,)).fetchone()
    return row and int(row[0])


def _reserve(db: Connection, length: int) -> int:
    """Returns the first of so many match numbers, which no other program will now use."""
    query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'matches'"
    highest = db.execute("SELECT coalesce(max(id), 0) FROM matches").fetchone()[0]
    last = max(int(db.execute(query).fetchone()[0]), int(highest))
    db.execute("DELETE FROM sqlite_sequence WHERE name = 'matches'")
    db.execute("INSERT INTO sqlite_sequence VALUES ('matches', ?)", (last + length,))
    db.execute("REPLACE INTO unfinished_imports VALUES (?, ?)", (last + 1, length))
    return last + 1


def _write_parts(db: Connection, match: _New) -> None:
    matches.add_actions(db, match.id, match.log.actions)
    seats.write(db, match.id, match.seating)


def _row(fingerprint: str, match: _New) -> tuple[object, ...]:
    game, options, seed, actions, _, over, _ = match.log
    setting = game, json.dumps(options), str(seed)
    return match.id, *setting, fingerprint, over, len(actions), os.urandom(8).hex(), match.played_at
