"""Import and export. A file's kind is told by its content, since files get renamed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import cast

from oraksil import registry
from oraksil.core.contents import Contents, FileReader, Format, Progress, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Result
from oraksil.core.seating import Seating, worked_out
from oraksil.storage import fingerprints, matches, matchfile, records
from oraksil.storage.database import Database
from oraksil.storage.files import read_text, write_text

MOST_MEGABYTES = 64


def _formats(games: Sequence[str]) -> Iterator[FileReader]:
    yield matchfile
    yield from map(registry.files_part, registry.having("files", games))


def _writers(game: str) -> dict[str, Format]:
    return {kind.SUFFIX: cast(Format, kind) for kind in _formats([game]) if kind.SUFFIX}


def read_file(path: Path, progress: Progress = no_progress) -> Contents:
    text = read_text(path, MOST_MEGABYTES)
    try:
        for kind in _formats(registry.names()):
            if kind.recognises(text):
                return kind.read(text, progress)
        raise Refusal("file", "files.unknown" if text.strip() else "files.empty")
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None


def import_file(database: Database, path: Path, progress: Progress = no_progress) -> list[Message]:
    """Add all that is new in a file, or nothing. Returns what to tell the player."""
    contents = read_file(path, progress)
    seatings = [worked_out(registry.load(log.game), log) for log in contents.matches]
    added = database.write(lambda db: _add(db, contents, seatings))
    known = len(contents.matches) + len(contents.scores) - added
    key = "files.imported-scores" if contents.scores else "files.imported-matches"
    report = [*contents.notes, Message(key, count=added)]
    if known:
        report.append(Message("files.known", count=known))
    return [Message("common.in-file", path=path.name, cause=message) for message in report]


def suffixes(game: str) -> list[str]:
    return list(_writers(game))


def export_file(log: MatchLog, played_at: float | None, path: Path) -> None:
    if (kind := _writers(log.game).get(path.suffix.lower())) is None:
        raise Refusal("file", "files.bad-suffix", allowed=suffixes(log.game))
    write_text(path, kind.write(log, played_at))


def _add(db: Connection, contents: Contents, seatings: Sequence[Seating]) -> int:
    game, added = registry.load(contents.game), 0
    for log, seating in zip(contents.matches, seatings, strict=True):
        added += matches.add_imported(db, log, fingerprints.of_match(game, log), seating)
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
            entry = fingerprints.of_score(game, score)
            seen[entry] += 1
            if records.note_import(db, f"{entry}/{seen[entry]}"):
                new.append(score)
        return new
    beginning, known = game, 0
    for count, score in enumerate(scores, 1):
        beginning = fingerprints.of_score(beginning, score)
        if records.was_imported(db, beginning):
            known = count
    records.note_import(db, beginning)
    return scores[known:]
