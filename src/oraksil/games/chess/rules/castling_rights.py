"""Whether a FEN that comes with no variant means ordinary castling or that of Chess960.

`read_fen` goes by the letters alone, and stored matches rely on that: `KQkq` is ordinary, and the
files of rooks are Chess960. People and programs use both spellings for both games, so a new FEN
is first respelt here.
"""

from collections.abc import Sequence

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import CASTLINGS, Castling
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import KingCapture

_RIGHTS = 2
"""The index of their field."""
_USUAL_LETTERS = {(each.king, each.rook): each.right for each in CASTLINGS}


def with_rights_as_meant(fen: str) -> str:
    """
    >>> with_rights_as_meant("rk4r1/8/8/8/8/8/8/RK4R1 w KQkq")
    'rk4r1/8/8/8/8/8/8/RK4R1 w GAga'

    Many a FEN says `KQkq` though a king has moved. So those letters mean Chess960 only if each of
    them has its rook, and the two sides mirror each other.
    """
    rights = _chess960_rights(fen)
    if _are_usual(rights):
        return with_usual_rights(fen)
    is_mirrored = (
        {castling.side for castling in rights} == set(Side)
        and len({castling.king.origin.file for castling in rights}) == 1
        and len({(c.is_kingside, c.rook.origin.file) for c in rights})
        == len({castling.is_kingside for castling in rights})
    )
    if is_mirrored and len(rights) == len(fen.split()[_RIGHTS]):
        return _respelt(fen, "".join(castling.right for castling in rights))
    return fen


def with_usual_rights(fen: str) -> str:
    """Rooks' files become `KQkq` if those rooks and their kings stand where they usually do.

    >>> with_usual_rights("r3k2r/8/8/8/8/8/8/R3K2R w HAa")
    'r3k2r/8/8/8/8/8/8/R3K2R w KQq'
    """
    rights = _chess960_rights(fen)
    if not (rights and _are_usual(rights) and fen.split()[_RIGHTS].strip("KQkq")):
        return fen
    return _respelt(fen, "".join(_USUAL_LETTERS[each.king, each.rook] for each in rights))


def _chess960_rights(fen: str) -> Sequence[Castling]:
    try:
        return read_fen(fen, KingCapture(), chess960=True).castlings
    except Refusal:  # Whoever reads the FEN next says what is wrong with it.
        return ()


def _are_usual(rights: Sequence[Castling]) -> bool:
    return all((castling.king, castling.rook) in _USUAL_LETTERS for castling in rights)


def _respelt(fen: str, rights: str) -> str:
    fields = fen.split()
    fields[_RIGHTS] = rights
    return " ".join(fields)
