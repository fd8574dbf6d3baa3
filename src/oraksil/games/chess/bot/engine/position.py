"""A position as the side to move sees it, and the making of a move.

A move is one integer: its origin, its target times 64, and its promotion's kind times 4096.
"""

from typing import NamedTuple

from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine.geometry import (
    BISHOP,
    BIT,
    DIAGONAL,
    DIAGONAL_BLOCKERS,
    EMPTY,
    KINDS,
    KING,
    KING_REACH,
    KNIGHT,
    KNIGHT_REACH,
    PAWN,
    PAWN_ADVANCES,
    PAWN_REACH,
    QUEEN,
    RANKS,
    ROOK,
    SIDES,
    STRAIGHT,
    STRAIGHT_BLOCKERS,
    members,
    set_of,
)
from oraksil.games.chess.bot.engine.network import EMPTY_BOARD, WEIGHTS
from oraksil.games.chess.bot.engine.placement import WORTH
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import CASTLINGS, Move
from oraksil.games.chess.rules.square import SQUARES

# Zobrist hashing: a position's key is the XOR of a random number for each piece on its square.
_rng = Rng(0, "keys")
_KEYS = [[[_rng.below(2**53) for _ in SQUARES] for _ in KINDS] for _ in SIDES]
_TURN_KEY = _rng.below(2**53)

CHESS960 = 1 << len(SQUARES)
"""Among a position's `rights`, it says that the king castles onto its rook."""
_HOME_RANKS = (RANKS[0], RANKS[7])
_CASTLED = {(SIDES.index(c.side), c.is_kingside): c for c in CASTLINGS}
_new = tuple.__new__  # Twice as quick as a NamedTuple's own constructor.


class Position(NamedTuple):
    kinds: list[int]
    """What stands on each square."""
    ours: int
    theirs: int
    pawns: int
    knights: int
    diagonal: int
    """Bishops and queens."""
    straight: int
    """Rooks and queens."""
    king: int
    their_king: int
    side: int
    rights: int
    """The rooks that may still castle."""
    en_passant: int
    """The square on which a pawn may be taken in passing, or 0."""
    quiet_plies: int
    worth: int
    """Of our pieces where they stand, less theirs."""
    pieces_key: int
    checkers: int
    sums: int = 0
    """Those of the network's neurons."""

    @property
    def key(self) -> tuple[int, int, int]:
        """Equal for positions that repeat each other."""
        return self.pieces_key, self.rights, self.en_passant


def from_board(board: Board) -> Position:
    side = SIDES.index(board.turn)
    kinds = [KINDS.index(piece.kind) if piece else EMPTY for piece in board.placement]
    armies, kings, worth, key = [0, 0], [0, 0], 0, _TURN_KEY * side
    sums = EMPTY_BOARD
    for square, piece in board.pieces():
        owner, index = SIDES.index(piece.side), square.index
        armies[owner] |= BIT[index]
        worth += WORTH[owner][kinds[index]][index] * (1 if owner == side else -1)
        key ^= _KEYS[owner][kinds[index]][index]
        sums += WEIGHTS[owner][kinds[index]][index]
        if kinds[index] == KING:
            kings[owner] = index

    def all_of(*wanted: int) -> int:
        return sum(bit for bit, kind in zip(BIT, kinds, strict=True) if kind in wanted)

    position = Position(
        kinds=kinds,
        ours=armies[side],
        theirs=armies[1 - side],
        pawns=all_of(PAWN),
        knights=all_of(KNIGHT),
        diagonal=all_of(BISHOP, QUEEN),
        straight=all_of(ROOK, QUEEN),
        king=kings[side],
        their_king=kings[1 - side],
        side=side,
        rights=set_of(c.rook.origin for c in board.castlings) | CHESS960 * board.is_chess960,
        en_passant=board.en_passant.index if board.en_passant else 0,
        quiet_plies=board.quiet_plies,
        worth=worth,
        pieces_key=key,
        checkers=0,
        sums=sums,
    )
    return position._replace(checkers=attackers(position, position.king, sum(armies)))


def encoded(move: Move) -> int:
    return move.origin.index | move.target.index << 6 | KINDS.index(move.promotion) << 12


def decoded(move: int) -> Move:
    """
    >>> decoded(encoded(Move.from_uci("a7a8n"))).uci
    'a7a8n'
    """
    return Move(SQUARES[move & 63], SQUARES[move >> 6 & 63], KINDS[move >> 12])


def attackers(position: Position, square: int, occupied: int) -> int:
    """Their pieces that attack a square, if only these squares were occupied."""
    return position.theirs & (
        PAWN_REACH[position.side][square] & position.pawns
        | KNIGHT_REACH[square] & position.knights
        | DIAGONAL[square][occupied & DIAGONAL_BLOCKERS[square]] & position.diagonal
        | STRAIGHT[square][occupied & STRAIGHT_BLOCKERS[square]] & position.straight
        | KING_REACH[square] & BIT[position.their_king]
    )


def after(position: Position, move: int) -> Position:
    """The position after a legal move. It is one long function because calls are slow."""
    (kinds, ours, theirs, pawns, knights, diagonal, straight, king, their_king,
     side, rights, en_passant, quiet_plies, worth, key, _, sums) = position  # fmt: skip
    origin, target, other = move & 63, move >> 6 & 63, 1 - side
    kind, both = kinds[origin], BIT[origin] | BIT[target]
    if rights:
        if kind == KING and (ours & BIT[target] or abs(target - origin) == 2):
            return _after_castling(position, target)
        rights = _rights_without(rights, both | _HOME_RANKS[side] if kind == KING else both)
    kinds, worths, keys, weights = kinds.copy(), WORTH[side], _KEYS[side], WEIGHTS[side]
    landed = move >> 12 or kind
    passed, taken = 0, target
    quiet_plies += 1

    if kind == PAWN:
        quiet_plies = 0
        if en_passant and target == en_passant:
            taken = PAWN_ADVANCES[other][target][0]
        elif abs(target - origin) == 16:
            behind = (origin + target) // 2
            passed = behind if PAWN_REACH[side][behind] & pawns & theirs else 0

    if victim := kinds[taken]:
        rest = ~BIT[taken]
        theirs &= rest
        pawns &= rest
        knights &= rest
        diagonal &= rest
        straight &= rest
        kinds[taken], quiet_plies = EMPTY, 0
        worth += WORTH[other][victim][taken]
        key ^= _KEYS[other][victim][taken]
        sums -= WEIGHTS[other][victim][taken]

    ours ^= both
    kinds[origin], kinds[target] = EMPTY, landed
    worth += worths[landed][target] - worths[kind][origin]
    key ^= keys[landed][target] ^ keys[kind][origin] ^ _TURN_KEY
    sums += weights[landed][target] - weights[kind][origin]
    if landed != kind:
        pawns ^= BIT[origin]
        both = BIT[target]
    if landed == PAWN:
        pawns ^= both
    elif landed == KNIGHT:
        knights ^= both
    elif landed == KING:
        king = target
    else:
        if landed != ROOK:
            diagonal ^= both
        if landed != BISHOP:
            straight ^= both

    occupied = ours | theirs
    checkers = ours & (
        PAWN_REACH[other][their_king] & pawns
        | KNIGHT_REACH[their_king] & knights
        | DIAGONAL[their_king][occupied & DIAGONAL_BLOCKERS[their_king]] & diagonal
        | STRAIGHT[their_king][occupied & STRAIGHT_BLOCKERS[their_king]] & straight
    )
    return _new(Position, (kinds, theirs, ours, pawns, knights, diagonal, straight, their_king,
                king, other, rights, passed, quiet_plies, -worth, key, checkers, sums))  # fmt: skip


def _rights_without(rights: int, squares: int) -> int:
    rights &= ~squares
    return 0 if rights == CHESS960 else rights


def _after_castling(position: Position, towards: int) -> Position:
    side, king = position.side, position.king
    rooks = position.rights & _HOME_RANKS[side]
    rook = rooks.bit_length() - 1 if towards > king else min(members(rooks))
    usual = _CASTLED[side, towards > king]
    new_king, new_rook = usual.king.target.index, usual.rook.target.index
    kinds, worth, key, sums = (
        position.kinds.copy(),
        position.worth,
        position.pieces_key,
        position.sums,
    )
    kinds[king] = kinds[rook] = EMPTY
    for kind, origin, target in ((KING, king, new_king), (ROOK, rook, new_rook)):
        kinds[target] = kind
        worth += WORTH[side][kind][target] - WORTH[side][kind][origin]
        key ^= _KEYS[side][kind][target] ^ _KEYS[side][kind][origin]
        sums += WEIGHTS[side][kind][target] - WEIGHTS[side][kind][origin]
    rooks_move = BIT[rook] ^ BIT[new_rook]
    castled = position._replace(
        kinds=kinds,
        ours=position.ours ^ rooks_move ^ BIT[king] ^ BIT[new_king],
        straight=position.straight ^ rooks_move,
        king=new_king,
        rights=_rights_without(position.rights, _HOME_RANKS[side]),
        worth=worth,
        pieces_key=key,
        sums=sums,
    )
    reached = after_passing(castled)
    checkers = attackers(reached, reached.king, reached.ours | reached.theirs)
    return reached._replace(quiet_plies=position.quiet_plies + 1, checkers=checkers)


def after_passing(position: Position) -> Position:
    """The null move. No rule allows it, but it shows what the opponent threatens."""
    kinds, ours, theirs, *men, king, their_king, side, rights, _, _, worth, key, _, sums = position
    return _new(Position, (kinds, theirs, ours, *men, their_king, king, 1 - side, rights,
                0, 0, -worth, key ^ _TURN_KEY, 0, sums))  # fmt: skip
