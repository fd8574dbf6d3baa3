"""The scores of score files. Those that an earlier import has added are not added again."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from sqlite3 import Connection

from oraksil.core.contents import Contents
from oraksil.core.rules import Result
from oraksil.storage.tables import bests, fingerprints, records


def add(db: Connection, contents: Contents) -> int:
    """Returns how many were new."""
    skipped = sum(note.key == f"{contents.game}.file.skipped" for note in contents.notes)
    skipped += sum(
        note.details["count"]
        for note in contents.notes
        if note.key == f"{contents.game}.file.more-skipped"
    )
    new = _new_scores(db, contents.game, contents.scores, skipped)
    for score in new:
        records.add(db, contents.game, score)
    return len(new)


def delete_all(db: Connection, game: str) -> int:
    """Returns how many there were."""
    held, count = bests.held_by_imported_scores(db, game), records.delete_imported(db, game)
    for best in held:
        bests.work_out_again(db, *best)
    return count


def take_back(db: Connection, game: str, scores: Sequence[Result]) -> int:
    """Named scores that were imported with garbled names. Returns how many were there."""
    removed = 0
    for score in scores:
        records.forget_imports(db, f"{fingerprints.of_score(game, score)}/")
        removed += records.delete_one_imported(db, game, score)
    return removed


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
