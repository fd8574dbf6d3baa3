"""PGN, and lists of puzzles. python-chess is slow to load, so what needs it is loaded late."""

import re
from collections.abc import Iterable, Iterator

from oraksil.core.contents import Contents, PartlyBad
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.core.progress import Progress, no_progress
from oraksil.games.chess.files.pgn_tokens import TAG_LINE, split_games
from oraksil.games.chess.files.puzzle_columns import find_table

SUFFIX = ".pgn"

_FIRST_MOVE = re.compile(
    r"(?:\s|\{[^}]*+\}|[;%].*+)*+(?:1\.\s*+)?[N♘]?(?:[a-h][12]-?)?[a-h][34](?!\w)"
)
_EVENT = re.compile(r"^\[Event\b", re.MULTILINE)
"""The usual first tag, even if it lacks its quotes."""
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|.+")


def recognises(text: str) -> bool:
    """Whether there is a tag anywhere, or the text opens with a move or a puzzle.

    >>> recognises('[Event "?"]'), recognises("1. e4 e5"), recognises("1. Buy milk")
    (True, True, False)
    """
    opens_well = _FIRST_MOVE.match(text) or recognises_lines(text)
    return bool(opens_well or TAG_LINE.search(text) or _EVENT.search(text))


def recognises_lines(beginning: str) -> bool:
    """Whether it is a list of puzzles, with a heading or a first row near its top."""
    return find_table(_lines_of(beginning)) is not None


def read_lines(lines: Iterable[str], progress: Progress = no_progress) -> Contents:
    """A list of puzzles of any length. `progress` follows the checks that come after its end."""
    from oraksil.games.chess.files import puzzle_csv

    return puzzle_csv.read(lines, progress)


def _lines_of(text: str) -> Iterator[str]:
    """Unlike `splitlines`, it does not copy a long text of which only the top is wanted."""
    return (line[0] for line in _LINE.finditer(text))


def read(text: str, progress: Progress = no_progress) -> Contents:
    """A game of an unknown variant is skipped. A bad one refuses the file, but spares the rest."""
    from oraksil.games.chess.files.pgn_reader import read_game
    from oraksil.games.chess.files.pgn_start import UnknownVariant

    if recognises_lines(text):
        return read_lines(_lines_of(text), progress)
    matches = []
    notes: list[Message] = []
    first_fault = first_variant = None
    for game in split_games(text):
        try:
            if log := read_game(game, notes):
                matches.append(log)
        except Refusal as refusal:
            notes.append(Message("chess.pgn.skipped", cause=refusal.message))
            if isinstance(refusal, UnknownVariant):
                first_variant = first_variant or refusal
            else:
                first_fault = first_fault or refusal
        progress(game.end / len(text))
    contents = Contents("chess", matches=matches, notes=notes)
    if first_fault:
        raise PartlyBad(first_fault, contents)
    if not matches and (first_variant or not notes):
        raise first_variant or Refusal("file", "chess.pgn.no-games")
    return contents


def write(log: MatchLog, played_at: float | None = None) -> str:
    from oraksil.games.chess.files.pgn_writer import write_game

    return write_game(log, played_at)
