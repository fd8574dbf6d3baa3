"""What a piece is worth on each square, in hundredths of a pawn.

A worth has two parts, for the middlegame and the endgame. They are packed into one integer, so
that one addition adds both.
"""

from oraksil.games.chess.bot.engine.geometry import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from oraksil.games.chess.rules.square import SQUARES

VALUES = (0, 100, 320, 330, 510, 980, 0)
"""By kind, for quick guesses at an exchange."""


def worth(middle: float, end: float) -> int:
    return round(middle) + (round(end) << 20)


def unpacked(packed: int) -> tuple[int, int]:
    """
    >>> unpacked(worth(-30, 5) + worth(10, -20))
    (-20, -15)
    """
    end = (packed + (1 << 19)) >> 20
    return packed - (end << 20), end


def _worth_at(kind: int, file: int, rank: int) -> int:
    """`rank` is counted from the piece's own side."""
    inward, upward = min(file, 7 - file), min(rank, 7 - rank)
    central = (0, 2, 3, 3.5)[inward] + (0, 2, 3, 3.5)[upward]
    if kind == PAWN:
        centre = (0, 0, 0.45, 1)[inward] * (0, -6, 6, 22, 26, 26, 20, 0)[rank]
        advance = (0, 0, 0, 0, 4, 16, 40, 0)[rank]
        return worth(78 + centre + advance, 100 + 1.2 * advance)
    if kind == KNIGHT:
        return worth(285 + 8 * central + (-6, 0, 0, 4, 12, 16, 6, -14)[rank], 270 + 8 * central)
    if kind == BISHOP:
        long_diagonal = 8 if inward == upward else 0
        return worth(325 + 3 * central + long_diagonal - 12 * (rank == 0), 305 + 3 * central)
    if kind == ROOK:
        return worth(455 + 4 * inward + 18 * (rank == 6), 545 + 12 * (rank == 6))
    if kind == QUEEN:
        return worth(985 + central - 6 * (rank > 1), 965 + 6 * central)
    assert kind == KING
    shelter = (22, 36, 14, -18, -6, -10, 36, 22)[file] - (0, 16, 48, 70, 85, 95, 95, 95)[rank]
    return worth(shelter, 11 * central + 2 * rank)


def _table(kind: int, is_white: bool) -> list[int]:
    return [_worth_at(kind, s.file, s.rank if is_white else 7 - s.rank) for s in SQUARES]


WORTH = [
    [_table(kind, is_white) if kind else [0] * len(SQUARES) for kind in range(KING + 1)]
    for is_white in (True, False)
]
"""By side, kind and square."""
