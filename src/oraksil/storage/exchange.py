"""Import and export. A file's kind is told by its content, since files get renamed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from sqlite3 import Connection
from typing import cast

from oraksil import registry
from oraksil.core.contents import Contents, FileReader, Format, PartlyBad, Progress, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.rules import Result
from oraksil.core.seating import Seating, worked_out
from oraksil.storage import fingerprints, matches, matchfile, puzzles, records
from oraksil.storage.database import Database
from oraksil.storage.files import read_decoded, write_text

MOST_MEGABYTES = 64


def _formats(games: Sequence[str]) -> Iterator[FileReader]:
    yield matchfile
    yield from map(registry.files_part, registry.having("files", games))


def _writers(game: str) -> dict[str, Format]:
    return {kind.SUFFIX: cast(Format, kind) for kind in _formats([game]) if kind.SUFFIX}


class CouldSkip(Refusal):
    """A file was refused, but with `skip_bad` the rest of it would be imported."""

    @property
    def fault(self) -> Message:
        """What is wrong with it, less the advice about a command-line flag."""
        fault: Message = self.message.details["cause"].details["cause"]
        return fault


def read_file(
    path: Path,
    progress: Progress = no_progress,
    *,
    encoding: str | None = None,
    skip_bad: bool = False,
) -> Contents:
    text, notes = read_decoded(path, MOST_MEGABYTES, encoding)
    try:
        contents = _read(text, progress)
    except PartlyBad as refusal:
        contents = refusal.rest
        if not (contents.matches or contents.scores or contents.puzzles):
            raise refusal.within("common.in-file", path=str(path)) from None
        if not skip_bad:
            cause = Message("files.could-skip", cause=refusal.message)
            raise CouldSkip(refusal.code, "common.in-file", path=str(path), cause=cause) from None
    except Refusal as refusal:
        raise refusal.within("common.in-file", path=str(path)) from None
    return contents._replace(notes=[*notes, *contents.notes])


def _read(text: str, progress: Progress) -> Contents:
    for kind in _formats(registry.names()):
        if kind.recognises(text):
            return kind.read(text, progress)
    raise Refusal("file", "files.unknown" if text.strip() else "files.empty")


def import_file(
    database: Database,
    path: Path,
    progress: Progress = no_progress,
    *,
    encoding: str | None = None,
    skip_bad: bool = False,
) -> list[Message]:
    """Add all that is new in a file, or nothing. Returns what to tell the player."""
    contents = read_file(path, progress, encoding=encoding, skip_bad=skip_bad)
    return add_contents(database, contents, path)


def add_contents(database: Database, contents: Contents, source: Path) -> list[Message]:
    seatings = [worked_out(registry.load(log.game), log) for log in contents.matches]
    added, annotated = database.write(lambda db: _add(db, contents, seatings))
    known = len(contents.matches) + len(contents.scores) + len(contents.puzzles) - added
    kind = "puzzles" if contents.puzzles else "scores" if contents.scores else "matches"
    report = [*contents.notes, Message(f"files.imported-{kind}", count=added)]
    if known:
        report.append(Message("files.known", count=known))
    if annotated:
        report.append(Message("files.annotated", count=annotated))
    return [Message("common.in-file", path=source.name, cause=message) for message in report]


def suffixes(game: str) -> list[str]:
    return list(_writers(game))


def export_file(log: MatchLog, played_at: float | None, path: Path) -> None:
    export_many([(log, played_at)], path)


def export_many(dated_logs: Sequence[tuple[MatchLog, float | None]], path: Path) -> None:
    """Several need a format of their game's own, whose files can simply be joined, as PGN's can."""
    games = list(dict.fromkeys(log.game for log, _ in dated_logs))
    kind = _writers(games[0]).get(path.suffix.lower())
    if len(dated_logs) > 1 and (len(games) > 1 or kind in (None, matchfile)):
        raise Refusal("file", "files.only-pgn")
    if kind is None:
        raise Refusal("file", "files.bad-suffix", allowed=suffixes(games[0]))
    write_text(path, "".join(kind.write(log, played_at) for log, played_at in dated_logs))


def _add(db: Connection, contents: Contents, seatings: Sequence[Seating]) -> tuple[int, int]:
    """Returns how much was new, and how many known matches have gained notes."""
    game, annotated = registry.load(contents.game), 0
    added = puzzles.add(db, game.name, contents.puzzles)
    for log, seating in zip(contents.matches, seatings, strict=True):
        if matches.add_imported(db, log, fingerprint := fingerprints.of_match(game, log), seating):
            added += 1
        else:
            annotated += matches.add_notes(db, log, fingerprint)
    skipped = sum(note.key == f"{contents.game}.file.skipped" for note in contents.notes)
    for score in _new_scores(db, contents.game, contents.scores, skipped):
        records.add(db, contents.game, score)
        added += 1
    return added, annotated


def _new_scores(
    db: Connection, game: str, scores: Sequence[Result], skipped: int
) -> Sequence[Result]:
    """Scores carry no date, and two may be alike. So how are those imported before known?

    A table of names is re-sorted as it grows: each entry is known by itself. A nameless list
    grows at its end: an earlier import is known as its beginning, and an older copy as the
    beginning of an earlier import. If bad lines were `skipped`, as many may come back mended.
    """
    if any(score.name for score in scores):
        seen: Counter[str] = Counter()
        new = []
        for score in scores:
            entry = fingerprints.of_score(game, score)
            seen[entry] += 1
            if records.note_import(db, f"{entry}/{seen[entry]}", game):
                new.append(score)
        return new
    if not scores:
        return []
    beginnings = list(accumulate(scores, fingerprints.of_score, initial=game))[1:]
    is_older_copy = records.was_imported(db, f"start:{beginnings[-1]}")
    # Before database 3 no beginnings were noted, but the first import's scores are there to see.
    if is_older_copy or records.imported(db, game)[: len(scores)] == list(scores):
        return []
    known = max((n for n, b in enumerate(beginnings, 1) if records.was_imported(db, b)), default=0)
    fresh = min(scores[known:], _less_unmended(db, game, scores), key=len)
    records.note_import(db, beginnings[-1], game)
    for beginning in beginnings[:-1]:
        records.note_import(db, f"start:{beginning}", game)
    for beginning in beginnings if skipped else ():
        records.note_import(db, f"partial:{beginning}", game)
    for gaps in range(1, skipped + 1):
        records.note_import(db, f"gaps:{gaps}:{beginnings[-1]}", game)
    return fresh


def _less_unmended(db: Connection, game: str, scores: Sequence[Result]) -> Sequence[Result]:
    """What a list adds to a copy that was imported without its bad lines. All, if there is none."""
    beginning, gaps = game, 0
    fresh: list[Result] = []
    for score in scores:
        longer = fingerprints.of_score(beginning, score)
        if records.was_imported(db, f"partial:{longer}"):
            beginning, gaps = longer, len(fresh)
        else:
            fresh.append(score)
    return fresh if records.was_imported(db, f"gaps:{gaps}:{beginning}") else scores
