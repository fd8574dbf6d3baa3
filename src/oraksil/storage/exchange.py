"""Import and export. A file's kind is told by its content, since files get renamed."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Protocol, cast

from oraksil import registry
from oraksil.core.contents import Contents, Progress, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Result
from oraksil.storage import matches, matchfile, records
from oraksil.storage.database import Database
from oraksil.storage.files import read_text, write_text

MOST_MEGABYTES = 64


class Format(Protocol):
    """A module that reads one kind of file: `matchfile`, or a game's `files.py`."""

    SUFFIX: str
    """The ending of the files that it writes. If empty, it has no `write`."""

    def recognises(self, text: str, /) -> bool: ...
    def read(self, text: str, progress: Progress, /) -> Contents: ...
    def write(self, log: MatchLog, played_at: float | None, /) -> str: ...


def _formats(games: Sequence[str]) -> Iterator[Format]:
    yield matchfile
    for game in games:
        if registry.has_part(game, "files"):
            yield cast(Format, registry.load_part(game, "files"))


def read_file(path: Path, progress: Progress = no_progress) -> Contents:
    text = read_text(path, MOST_MEGABYTES)
    try:
        for kind in _formats(list(registry.GAMES)):
            if kind.recognises(text):
                return kind.read(text, progress)
        raise Refusal("file", "files.unknown" if text.strip() else "files.empty")
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None


def import_file(database: Database, path: Path, progress: Progress = no_progress) -> list[Message]:
    """Add all that is new in a file, or nothing. Returns what to tell the player."""
    contents = read_file(path, progress)
    added = database.write(lambda db: _add(db, contents))
    known = len(contents.matches) + len(contents.scores) - added
    key = "files.imported-scores" if contents.scores else "files.imported-matches"
    report = [*contents.notes, Message(key, count=added)]
    if known:
        report.append(Message("files.known", count=known))
    return [Message("common.in-file", path=path.name, cause=message) for message in report]


def suffixes(game: str) -> list[str]:
    return [kind.SUFFIX for kind in _formats([game]) if kind.SUFFIX]


def export_file(log: MatchLog, played_at: float | None, path: Path) -> None:
    for kind in _formats([log.game]):
        if kind.SUFFIX and path.suffix.lower() == kind.SUFFIX:
            write_text(path, kind.write(log, played_at))
            return
    raise Refusal("file", "files.bad-suffix", allowed=suffixes(log.game))


def _add(db: Connection, contents: Contents) -> int:
    added = 0
    for log in contents.matches:
        fingerprint = _digest(log.game, log.options, log.seed, log.actions)
        added += matches.add_imported(db, log, fingerprint)
    for score in _new_scores(db, contents.game, contents.scores):
        records.add(db, contents.game, score)
        added += 1
    return added


def _new_scores(db: Connection, game: str, scores: Sequence[Result]) -> Sequence[Result]:
    """Scores carry no date, and two may be alike. So how are those imported before known?

    A table of names is re-sorted as it grows: each entry is known by itself. A nameless list
    grows at its end: an earlier import is known as its beginning.
    """
    if any(score.name for score in scores):
        seen: Counter[str] = Counter()
        new = []
        for score in scores:
            entry = _digest(game, score)
            seen[entry] += 1
            if records.note_import(db, f"{entry}/{seen[entry]}"):
                new.append(score)
        return new
    beginning, known = game, 0
    for count, score in enumerate(scores, 1):
        beginning = _digest(beginning, score)
        if records.was_imported(db, beginning):
            known = count
    records.note_import(db, beginning)
    return scores[known:]


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
