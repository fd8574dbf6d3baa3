"""A puzzle's themes, under Lichess's names. Those of our own puzzles are kept in `themes.txt`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from oraksil.core.message import Message

if TYPE_CHECKING:
    import chess

THEMES = (
    *("mateIn1", "mateIn2", "mateIn3", "backRankMate", "mate"),
    *("hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "trappedPiece", "promotion"),
)


def theme_label(theme: str) -> Message:
    return Message(f"chess.theme.{theme}")


@lru_cache(maxsize=8192)
def themes_in(task: str) -> tuple[str, ...]:
    """It plays the solution through, which takes a few milliseconds. A damaged task has none.

    >>> themes_in("6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8")
    ('mateIn1', 'backRankMate', 'mate')
    """
    import chess

    fen, _, moves = task.partition(",")
    try:
        board, (lead_in, *solution) = chess.Board(fen), moves.split()
        if lead_in != "-":
            board.push_uci(lead_in)
        line = [chess.Move.from_uci(ply.partition("|")[0]) for ply in solution]
    except ValueError:
        return ()
    return themes_of_line(board, line)


def themes_of_line(board: "chess.Board", line: Sequence["chess.Move"]) -> tuple[str, ...]:
    from oraksil.games.chess.tactics.motifs import motifs_of

    found = motifs_of(board, line)
    if "mate" in found:
        found = [*found, f"mateIn{(len(line) + 1) // 2}"]
    return tuple(theme for theme in THEMES if theme in found)
