"""PGN, and lists of puzzles. python-chess is slow to load, so what needs it is loaded late."""

import re

from oraksil.core.contents import Contents, PartlyBad, Progress, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.files.pgn_tokens import TAG_LINE, split_games

SUFFIX = ".pgn"

_FIRST_MOVE = re.compile(
    r"(?:\s|\{[^}]*+\}|[;%].*+)*+(?:1\.\s*+)?[N♘]?(?:[a-h][12]-?)?[a-h][34](?!\w)"
)
_EVENT = re.compile(r"^\[Event\b", re.MULTILINE)
"""The usual first tag, even if it lacks its quotes."""
_PUZZLES = re.compile(
    r"""[\s\ufeff"]*+ (?: (?: [\w "]*+ [,;\t] ){0,12}? [ "]*+ PuzzleId [ "]*+ [,;\t\r\n]
                      | [\w-]++ [ "]*+ [,;\t] [ "]*+ (?: [pnbrqk1-8]++ / ){7} )""",
    re.VERBOSE | re.IGNORECASE,
)
"""The heading of Lichess's database, or one of its rows."""


def recognises(text: str) -> bool:
    """Whether there is a tag anywhere, or the text opens with a move or a puzzle.

    >>> recognises('[Event "?"]'), recognises("1. e4 e5"), recognises("1. Buy milk")
    (True, True, False)
    """
    opens_well = _FIRST_MOVE.match(text) or _PUZZLES.match(text)
    return bool(opens_well or TAG_LINE.search(text) or _EVENT.search(text))


def read(text: str, progress: Progress = no_progress) -> Contents:
    """A game of an unknown variant is skipped. A bad one refuses the file, but spares the rest."""
    from oraksil.games.chess.files import puzzle_csv
    from oraksil.games.chess.files.pgn_reader import UnknownVariant, read_game

    if _PUZZLES.match(text):
        return puzzle_csv.read(text, progress)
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
