"""What the pawns are worth together. They seldom move, so the answers are remembered."""

from functools import partial
from typing import NamedTuple

from oraksil.games.chess.bot.engine.geometry import (
    BIT,
    BLACK,
    FILES,
    PAWN_ADVANCES,
    PAWN_REACH,
    RANKS,
    WHITE,
    Memo,
    members,
)
from oraksil.games.chess.bot.engine.placement import worth

ISOLATED = worth(-10, -12)
DOUBLED = worth(-10, -20)
CONNECTED = [worth(bonus, bonus) for bonus in (0, 2, 6, 7, 13, 26, 44)]
PASSED = [worth(bonus * 0.4, bonus) for bonus in (0, 6, 10, 22, 44, 76, 112)]
SHIELD_GAPS = (0, 0, -8, -20, -26, -26, -26, -26)
"""By how far ahead of the king a file's pawn stands."""
NO_SHIELD = -30

_BESIDE = [sum(FILES[max(file - 1, 0) : file + 2]) - FILES[file] for file in range(8)]
_AHEAD = [[sum(RANKS[rank + 1 :]) for rank in range(8)], [sum(RANKS[:rank]) for rank in range(8)]]


class Passer(NamedTuple):
    urgency: int
    """From 1 on its fourth rank to 4 on its seventh."""
    next_square: int
    last_square: int


class Structure(NamedTuple):
    worth: int
    attacked: int
    files: int
    """Every square of the files that have a pawn."""
    passers: list[Passer]


def _structure(side: int, both: tuple[int, int]) -> Structure:
    ours, theirs = both
    total = attacked = files = 0
    passers = []
    for at in members(ours):
        row, file = divmod(at, 8)
        rank, ahead = 7 - row if side else row, _AHEAD[side][row]
        attacked |= PAWN_REACH[side][at]
        files |= FILES[file]
        if not ours & _BESIDE[file]:
            total += ISOLATED
        elif ours & (PAWN_REACH[1 - side][at] | _BESIDE[file] & RANKS[row]):
            total += CONNECTED[rank]
        if ours & ahead & FILES[file]:
            total += DOUBLED
        elif not theirs & ahead & (FILES[file] | _BESIDE[file]):
            total += PASSED[rank]
            if rank > 2:
                last = file if side else 56 + file
                passers.append(Passer(rank - 2, PAWN_ADVANCES[side][at][0], last))
    return Structure(total, attacked, files, passers)


def _shelter(side: int, pawns_and_king: tuple[int, int]) -> int:
    pawns, king = pawns_and_king
    row, middle = king // 8, min(max(king % 8, 1), 6)
    total = 0
    for file in FILES[middle - 1 : middle + 2]:
        shield = pawns & file & (_AHEAD[side][row] | RANKS[row]) & ~BIT[king]
        gaps = (SHIELD_GAPS[abs(at // 8 - row)] for at in members(shield))
        total += max(gaps, default=NO_SHIELD)
    return worth(total, 0)


STRUCTURE = [Memo[tuple[int, int], Structure](partial(_structure, s)) for s in (WHITE, BLACK)]
"""By side, and then by its own pawns and the other side's."""
SHELTER = [Memo[tuple[int, int], int](partial(_shelter, side)) for side in (WHITE, BLACK)]
"""By side, and then by its pawns and its king's square."""
