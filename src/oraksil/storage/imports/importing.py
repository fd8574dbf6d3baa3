"""Adding a file's contents to the database: all that is new in it, or nothing."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from oraksil.core.contents import Contents, PartlyBad
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress, part_of
from oraksil.storage import backup
from oraksil.storage.database.connection import Database, Unavailable
from oraksil.storage.formats import encodings, exchange
from oraksil.storage.formats.files import open_input
from oraksil.storage.home import make_private_folder
from oraksil.storage.imports import imported_scores
from oraksil.storage.imports.imported_matches import MatchImport
from oraksil.storage.tables import puzzles

_SHARE_OF_READING = 0.8
"""Of the progress bar. The rest is for storing."""


class Report(NamedTuple):
    notes: list[Message]
    """What to tell the player."""
    contents: Contents


def import_file(
    database: Database,
    path: Path,
    progress: Progress = no_progress,
    *,
    encoding: str | None = None,
    skip_bad: bool = False,
    can_ask: bool = False,
    name: str | None = None,
) -> Report:
    """With `can_ask`, it raises UnsureEncoding where it would have to guess at the encoding."""
    reading = part_of(progress, 0, _SHARE_OF_READING)
    storing = part_of(progress, _SHARE_OF_READING, 1)
    with open_input(path) as file:
        if is_backup := backup.recognises(file.beginning()):
            contents, data = Contents(""), b""
        else:
            how = {"skip_bad": skip_bad, "can_ask": can_ask}
            contents, data = exchange.read_input(file, reading, encoding, **how)
    with _one_import_at_a_time(database):
        if is_backup:
            notes = backup.take_in(database, path)
        else:
            notes = _add(database, contents, _Source.of(data, encoding), storing)
    notes = [Message("common.in-file", path=name or path.name, cause=note) for note in notes]
    return Report(notes, contents)


class _Source(NamedTuple):
    """A file whose letters depend on its encoding, and so may have been imported garbled."""

    data: bytes
    digest: str
    guess: str
    encoding: str
    is_named: bool

    @classmethod
    def of(cls, data: bytes, named: str | None) -> "_Source | None":
        if data.isascii():
            return None
        guess = encodings.guess_encoding(data)
        encoding = encodings.checked_encoding(named) if named else guess
        return cls(data, hashlib.sha256(data).hexdigest(), guess, encoding, bool(named))

    def earlier_encoding(self, db: Connection) -> str:
        """Before database 9 it was not noted, and was most likely the guess."""
        query = "SELECT encoding FROM imported_files WHERE digest = ?"
        return next((str(name) for (name,) in db.execute(query, (self.digest,))), self.guess)

    def read_as(self, encoding: str) -> Contents | None:
        try:
            return exchange.read_bytes(self.data, encoding)
        except PartlyBad as refusal:
            return refusal.rest
        except Refusal:
            return None


def _add(
    database: Database, contents: Contents, source: _Source | None, progress: Progress
) -> list[Message]:
    garbled = None
    earlier = source and database.read(source.earlier_encoding)
    if source and earlier and earlier != source.encoding:
        if source.is_named:
            garbled = source.read_as(earlier)
        else:  # A guess never overrules the encoding that someone has named.
            contents, source = (
                source.read_as(earlier) or contents,
                source._replace(encoding=earlier),
            )
    matches = MatchImport(database, contents, garbled)
    matches.prepare(progress)

    def finish(db: Connection) -> tuple[int, int]:
        matches.finish(db)
        wrong = [s for s in garbled.scores if s not in contents.scores] if garbled else []
        mended = imported_scores.take_back(db, contents.game, wrong)
        added = imported_scores.add(db, contents) + puzzles.add(db, contents.game, contents.puzzles)
        if source:
            values = source.digest, source.encoding
            db.execute("REPLACE INTO imported_files VALUES (?, ?)", values)
        return max(0, added - mended) + matches.added, mended + matches.mended

    added, mended = database.write(finish)
    known = len(contents.matches) + len(contents.scores) + len(contents.puzzles) - added - mended
    kind = "puzzles" if contents.puzzles else "scores" if contents.scores else "matches"
    counts = {"files.reread": mended, "files.known": known, "files.annotated": matches.annotated}
    return [
        *contents.notes,
        *[Message(f"files.imported-{kind}", count=added)] * bool(added or not mended),
        *(Message(key, count=count) for key, count in counts.items() if count > 0),
    ]


@contextmanager
def _one_import_at_a_time(database: Database) -> Iterator[None]:
    """An import takes many transactions. Two at once could each add the same match."""
    from filelock import FileLock

    lock = FileLock(database.path.with_name("import.lock"))
    try:
        make_private_folder(database.path.parent)
        lock.acquire()
    except OSError as error:
        cause = {"path": str(database.path), "cause": error.strerror or str(error)}
        raise Unavailable("storage", "common.store.failed", **cause) from None
    try:
        yield
    finally:
        lock.release()
