"""How good a position is for the side to move, in hundredths of a pawn, without looking ahead.

`evaluate` goes by rules of thumb, and is all that the lower skills have. `by_network` is both
truer and quicker.
"""

from oraksil.games.chess.bot.engine.geometry import (
    BIT,
    DIAGONAL,
    DIAGONAL_BLOCKERS,
    DISTANCE,
    KING_REACH,
    KNIGHT_REACH,
    STRAIGHT,
    STRAIGHT_BLOCKERS,
    members,
)
from oraksil.games.chess.bot.engine.network import judge
from oraksil.games.chess.bot.engine.pawns import SHELTER, STRUCTURE, Structure
from oraksil.games.chess.bot.engine.placement import VALUES, unpacked, worth
from oraksil.games.chess.bot.engine.position import Position
from oraksil.games.chess.rules.square import SQUARES

TEMPO = 12
BISHOP_PAIR = worth(28, 48)
OPEN_FILE, HALF_OPEN_FILE = worth(30, 8), worth(14, 8)
ATTACKED_BY_PAWN = worth(-36, -28)
BLOCKED_PASSER = worth(-3, -9)
KING_STEP_NEARER_PASSER = worth(0, 3)
UNSTOPPABLE_PASSER = worth(0, 500)
FULL_PHASE = 24
"""A knight or bishop counts 1, a rook 2 and a queen 4. The endgame is at 0."""


def _mobility(usual: int, middle: float, end: float) -> list[int]:
    """By how many squares a piece reaches. The first few matter most."""
    gains = [2 * usual**0.5 * ((count + 0.5) ** 0.5 - (usual + 0.5) ** 0.5) for count in range(28)]
    return [worth(middle * gain, end * gain) for gain in gains]


KNIGHT_MOBILITY = _mobility(4, 5, 5)
BISHOP_MOBILITY = _mobility(6, 4.5, 5)
ROOK_MOBILITY = _mobility(6, 2.5, 4.5)
QUEEN_MOBILITY = _mobility(12, 1.2, 3)
KING_DANGER = [worth(min(pressure * pressure * 0.55, 450), pressure) for pressure in range(400)]

_MOST_REMEMBERED = 60_000
_remembered: dict[int, int] = {}
_NEAR = [sum(BIT[at] for at, steps in enumerate(row) if steps <= 2) for row in DISTANCE]
_FROM_CENTRE = [int(abs(s.file - 3.5) + abs(s.rank - 3.5)) for s in SQUARES]


def by_network(position: Position) -> int:
    score, pawns = judge(position.sums, position.side, position.king), position.pawns
    if not (pawns & position.ours and pawns & position.theirs):
        score = _in_a_bare_ending(position, score)
    return score * (200 - position.quiet_plies) // 200 if position.quiet_plies < 100 else score // 2


def _in_a_bare_ending(position: Position, score: int) -> int:
    """The network has seen too few of these to know what is a draw, or how to give mate."""
    leader, loser = (position.ours, position.theirs)[:: 1 if score > 0 else -1]
    if loser.bit_count() == 1 and (leader & ~position.pawns).bit_count() > 1:
        return 3 * _judged(position) // 2
    return score if leader & position.pawns else _without_pawns(position, score)


def evaluate(position: Position) -> int:
    if (score := _remembered.get(position.pieces_key)) is None:
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.clear()
        score = _remembered[position.pieces_key] = _judged(position)
    # A lead that brings no capture or pawn move is slipping towards the fifty-move rule.
    return score * (200 - min(position.quiet_plies, 100)) // 200 + TEMPO


def _judged(position: Position) -> int:
    _, ours, theirs, pawns, knights, diagonal, straight, king, their_king, side = position[:10]
    our_pawns, their_pawns = ours & pawns, theirs & pawns
    mine = STRUCTURE[side][our_pawns, their_pawns]
    other = STRUCTURE[1 - side][their_pawns, our_pawns]
    middle, end = unpacked(
        position.worth
        + SHELTER[side][our_pawns, king]
        - SHELTER[1 - side][their_pawns, their_king]
        + _activity(position, ours, king, their_king, mine, other)
        - _activity(position, theirs, their_king, king, other, mine)
    )
    phase = (knights | diagonal).bit_count() + 2 * straight.bit_count()
    phase = min(phase + (diagonal & straight).bit_count(), FULL_PHASE)
    score = (middle * phase + end * (FULL_PHASE - phase)) // FULL_PHASE
    if not (our_pawns if score > 0 else their_pawns):
        score = _without_pawns(position, score)
    elif (theirs if score > 0 else ours).bit_count() == 1:
        score += _cornering(position, score)
    return score


def _activity(
    position: Position, army: int, king: int, their_king: int, mine: Structure, other: Structure
) -> int:
    """One side's room to move, its pressure on the other king, and its passed pawns."""
    occupied, diagonal, straight = position.ours | position.theirs, *position[5:7]
    pieces = army & (position.knights | diagonal | straight)
    free = ~(army & position.pawns | other.attacked)
    beside_king, near_king = KING_REACH[their_king], _NEAR[their_king]
    total = mine.worth + ATTACKED_BY_PAWN * (pieces & other.attacked).bit_count()
    if (pieces & diagonal & ~straight).bit_count() > 1:
        total += BISHOP_PAIR
    pressure = 0
    while pieces:
        at = pieces.bit_length() - 1
        bit = BIT[at]
        pieces ^= bit
        if bit & straight:
            reach = STRAIGHT[at][occupied & STRAIGHT_BLOCKERS[at]]
            if bit & diagonal:
                reach |= DIAGONAL[at][occupied & DIAGONAL_BLOCKERS[at]]
                total += QUEEN_MOBILITY[(reach & free).bit_count()]
            else:
                total += ROOK_MOBILITY[(reach & free).bit_count()]
                if not bit & mine.files:
                    total += HALF_OPEN_FILE if bit & other.files else OPEN_FILE
        elif bit & diagonal:
            reach = DIAGONAL[at][occupied & DIAGONAL_BLOCKERS[at]]
            total += BISHOP_MOBILITY[(reach & free).bit_count()]
        else:
            reach = KNIGHT_REACH[at]
            total += KNIGHT_MOBILITY[(reach & free).bit_count()]
        if reach & near_king:
            pressure += 1 + 3 * (reach & beside_king).bit_count()
    total += KING_DANGER[pressure if army & diagonal & straight else pressure // 2]

    for urgency, ahead, last in mine.passers:
        nearer = 2 * DISTANCE[their_king][ahead] - DISTANCE[king][ahead] - 3
        total += urgency * nearer * KING_STEP_NEARER_PASSER
        if occupied & BIT[ahead]:
            total += urgency * BLOCKED_PASSER
        elif (occupied & ~army & ~position.pawns).bit_count() == 1:
            head_start = army != position.ours
            if DISTANCE[their_king][last] - head_start > 5 - urgency:
                total += UNSTOPPABLE_PASSER
    return total


def _without_pawns(position: Position, score: int) -> int:
    """The leader has no pawn, so it needs about a rook more to win at all."""
    leader, loser = (position.ours, position.theirs)[:: 1 if score > 0 else -1]
    ahead, behind = (
        sum(VALUES[position.kinds[at]] for at in members(army & ~position.pawns))
        for army in (leader, loser)
    )
    if ahead < 400 or (leader & ~position.knights).bit_count() == 1:
        return score // 16
    return score // 4 if ahead - behind < 400 else score + _cornering(position, score)


def _cornering(position: Position, score: int) -> int:
    """A mate needs the losing king at the edge, and the other one close by."""
    loser = position.their_king if score > 0 else position.king
    apart = sum(map(abs, SQUARES[position.king].offset_to(SQUARES[position.their_king])))
    bonus = 300 + 20 * _FROM_CENTRE[loser] - 16 * apart
    return bonus if score > 0 else -bonus
