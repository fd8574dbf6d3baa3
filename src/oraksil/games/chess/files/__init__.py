"""PGN, the file format of chess. python-chess is slow to load, so what needs it is loaded late."""

import re

from oraksil.core.contents import Contents, Progress, no_progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.games.chess.files.pgn_tokens import TAG_LINE, split_games

SUFFIX = ".pgn"

_FIRST_MOVE = re.compile(
    r"(?:\s|\{[^}]*+\}|[;%].*+)*+(?:1\.\s*+)?[N♘]?(?:[a-h][12]-?)?[a-h][34](?!\w)"
)


def recognises(text: str) -> bool:
    """Whether there is a tag anywhere, or the text opens with a move.

    >>> recognises('[Event "?"]'), recognises("1. e4 e5"), recognises("1. Buy milk")
    (True, True, False)
    """
    return bool(_FIRST_MOVE.match(text) or TAG_LINE.search(text))


def read(text: str, progress: Progress = no_progress) -> Contents:
    from oraksil.games.chess.files.pgn_reader import read_game

    matches = []
    notes: list[Message] = []
    for game in split_games(text):
        if log := read_game(game, notes):
            matches.append(log)
        progress(game.end / len(text))
    if not matches and not notes:
        raise Refusal("file", "chess.pgn.no-games")
    return Contents("chess", matches=matches, notes=notes)


def write(log: MatchLog, played_at: float | None = None) -> str:
    from oraksil.games.chess.files.pgn_writer import write_game

    return write_game(log, played_at)
