"""Reading and writing matches, scores and puzzles as files.

A file's kind is told by its content, since files get renamed.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from oraksil import registry
from oraksil.core.contents import Contents, FileReader, Format, LineReader, Origin, PartlyBad
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress, part_of
from oraksil.storage.formats import encodings, matchfile
from oraksil.storage.formats.files import InputFile, open_input, write_text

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
    can_ask: bool = False,
) -> Contents:
    """With `can_ask`, it raises UnsureEncoding where it would have to guess at the encoding."""
    with open_input(path) as file:
        return read_input(file, progress, encoding, skip_bad=skip_bad, can_ask=can_ask)[0]


def read_input(
    file: InputFile, progress: Progress, encoding: str | None, *, skip_bad: bool, can_ask: bool
) -> tuple[Contents, bytes]:
    """Also returns the file's bytes, unless it is of a kind that is read line by line."""
    beginning = file.beginning()
    likely = (
        encodings.checked_encoding(encoding) if encoding else encodings.guess_encoding(beginning)
    )
    text = encodings.plain(beginning.decode(likely, "replace"))
    for kind in _formats(registry.names()):
        if isinstance(kind, LineReader) and kind.recognises_lines(text):
            lines = file.lines(likely, part_of(progress, 0, 0.5))
            read = partial(kind.read_lines, lines, part_of(progress, 0.5, 1))
            return _checked(read, file.path, skip_bad=skip_bad), b""
    data = file.whole(MOST_MEGABYTES)
    read = partial(read_bytes, data, encoding, progress, can_ask=can_ask)
    return _checked(read, file.path, skip_bad=skip_bad), data


def _checked(read: Callable[[], Contents], path: Path, *, skip_bad: bool) -> Contents:
    try:
        return read()
    except PartlyBad as refusal:
        if not (refusal.rest.matches or refusal.rest.scores or refusal.rest.puzzles):
            raise refusal.within("common.in-file", path=str(path)) from None
        if not skip_bad:
            cause = Message("files.could-skip", cause=refusal.message)
            raise CouldSkip(refusal.code, "common.in-file", path=str(path), cause=cause) from None
        return refusal.rest
    except Refusal as refusal:
        if isinstance(refusal, encodings.UnsureEncoding) or "path" in refusal.message.details:
            raise
        raise refusal.within("common.in-file", path=str(path)) from None


def read_bytes(
    data: bytes, encoding: str | None, progress: Progress = no_progress, *, can_ask: bool = False
) -> Contents:
    text, notes = encodings.decode(data, encoding, can_ask=can_ask)
    try:
        contents = _reader_of(text).read(text, progress)
    except PartlyBad as refusal:
        refusal.rest = refusal.rest._replace(notes=[*notes, *refusal.rest.notes])
        raise
    return contents._replace(notes=[*notes, *contents.notes])


def _reader_of(text: str) -> FileReader:
    for kind in _formats(registry.names()):
        if kind.recognises(text):
            return kind
    if matchfile.looks_like_json(text):
        return matchfile
    raise Refusal("file", "files.unknown" if text.strip() else "files.empty")


def suffixes(game: str) -> list[str]:
    return list(_writers(game))


def export(chosen: Sequence[tuple[MatchLog, Origin]], path: Path) -> None:
    """Several need a format of their game's own, whose files can simply be joined, as PGN's can."""
    games = list(dict.fromkeys(log.game for log, _ in chosen))
    kind = _writers(games[0]).get(path.suffix.lower())
    if len(chosen) > 1 and (len(games) > 1 or kind in (None, matchfile)):
        raise Refusal("file", "files.only-pgn")
    if kind is None:
        raise Refusal("file", "files.bad-suffix", allowed=suffixes(games[0]))
    write_text(path, "".join(written(kind, log, origin) for log, origin in chosen))


def written(kind: Format, log: MatchLog, origin: Origin) -> str:
    if kind.SUFFIX == matchfile.SUFFIX:
        return matchfile.write(log, origin.played_at, origin.occupants)
    # A game's own format takes the names from the options. Those that it came with stay whole.
    game = registry.load(log.game)
    known = game.seat_names(log.options)
    names = {seat: who.name for seat, who in origin.occupants.items() if who.name}
    names = {seat: name for seat, name in names.items() if name != known.get(seat)}
    return kind.write(log._replace(options=game.with_names(log.options, names)), origin.played_at)
