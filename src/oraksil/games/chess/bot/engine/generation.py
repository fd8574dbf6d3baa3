"""The moves that leave the king safe. They serve king capture too, where any other move loses."""

from functools import partial

from oraksil.games.chess.bot.engine.geometry import (
    BETWEEN,
    BISHOP,
    BIT,
    BLACK,
    DIAGONAL,
    DIAGONAL_BLOCKERS,
    EVERYWHERE,
    KING_REACH,
    KNIGHT,
    KNIGHT_REACH,
    PAWN_ADVANCES,
    PAWN_REACH,
    QUEEN,
    RANKS,
    ROOK,
    STRAIGHT,
    STRAIGHT_BLOCKERS,
    WHITE,
    Memo,
    members,
    set_of,
)
from oraksil.games.chess.bot.engine.position import CHESS960, Position, after, attackers, encoded
from oraksil.games.chess.rules.move import Castling
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.square import SQUARES

LOUD, QUIET = 1, 2
"""Captures and promotions; and all the rest."""

_END_RANKS = RANKS[0] | RANKS[7]
_ABOUT_TO_PROMOTE = (RANKS[6], RANKS[1])


def _castlings(rights_and_king: tuple[int, int]) -> list[tuple[int, list[int], int, int]]:
    """For each: the squares to be empty, those to be safe, the rook's own, and the move."""
    rights, king = rights_and_king[0], SQUARES[rights_and_king[1]]
    side, found = Side.BLACK if king.rank else Side.WHITE, []
    for rook in members(rights & RANKS[king.rank]):
        castling = Castling.in_chess960(side, king, SQUARES[rook])
        move = castling.move if rights & CHESS960 else castling.king
        path = [square.index for square in castling.king_path[1:] or [king]]
        found.append((set_of(castling.between), path, BIT[rook], encoded(move)))
    return found


def _moves_to(origin: int, targets: int) -> list[int]:
    return [origin | target << 6 for target in members(targets)]


def _pawn_moves_to(origin: int, targets: int) -> list[int]:
    promotions = (QUEEN, KNIGHT, ROOK, BISHOP) if targets & _END_RANKS else (0,)
    return [move | kind << 12 for move in _MOVES[origin][targets] for kind in promotions]


def _pawn_reach(side: int, pawns: int) -> tuple[int, int]:
    ahead = attacked = 0
    for origin in members(pawns):
        attacked |= PAWN_REACH[side][origin]
        for target in PAWN_ADVANCES[side][origin]:
            ahead |= BIT[target]
    return ahead, attacked


def _pushes(side: int, pawns_and_blockers: tuple[int, int]) -> list[int]:
    pawns, blockers = pawns_and_blockers
    moves = []
    for origin in members(pawns):
        for target in PAWN_ADVANCES[side][origin]:
            if blockers & BIT[target]:
                break
            moves += _PAWN_MOVES[origin][BIT[target]]
    return moves


def _captures(side: int, pawns_and_victims: tuple[int, int]) -> list[int]:
    pawns, victims = pawns_and_victims
    reach = PAWN_REACH[side]
    return [move for at in members(pawns) for move in _PAWN_MOVES[at][reach[at] & victims]]


# The same few cases come up again and again, so whole lists of moves are remembered.
_CASTLINGS = Memo(_castlings)
_MOVES = [Memo[int, list[int]](partial(_moves_to, origin), 400) for origin in range(64)]
_PAWN_MOVES = [Memo[int, list[int]](partial(_pawn_moves_to, origin)) for origin in range(64)]
_PAWNS_REACH = [Memo[int, tuple[int, int]](partial(_pawn_reach, s)) for s in (WHITE, BLACK)]
_PUSHES = [Memo[tuple[int, int], list[int]](partial(_pushes, s)) for s in (WHITE, BLACK)]
_CAPTURES = [Memo[tuple[int, int], list[int]](partial(_captures, s)) for s in (WHITE, BLACK)]


def legal_moves(position: Position, which: int = LOUD | QUIET) -> list[int]:
    _, ours, theirs, pawns, knights, diagonal, straight, king, _, side = position[:10]
    occupied = ours | theirs
    wanted = (theirs if which & LOUD else 0) | (EVERYWHERE ^ occupied if which & QUIET else 0)
    moves: list[int] = []

    pawns &= ours
    ahead, attacked = _PAWNS_REACH[side][pawns]
    promoting = pawns & _ABOUT_TO_PROMOTE[side]
    if pushed := (promoting if which & LOUD else 0) | (pawns ^ promoting if which & QUIET else 0):
        moves += _PUSHES[side][pushed, occupied & ahead]
    if victims := wanted & theirs & attacked:
        moves += _CAPTURES[side][pawns, victims]

    pieces = ours & knights
    while pieces:  # As `members` does, without the cost of a generator.
        at = pieces.bit_length() - 1
        pieces ^= BIT[at]
        moves += _MOVES[at][KNIGHT_REACH[at] & wanted]
    pieces = ours & diagonal
    while pieces:
        at = pieces.bit_length() - 1
        pieces ^= BIT[at]
        moves += _MOVES[at][DIAGONAL[at][occupied & DIAGONAL_BLOCKERS[at]] & wanted]
    pieces = ours & straight
    while pieces:
        at = pieces.bit_length() - 1
        pieces ^= BIT[at]
        moves += _MOVES[at][STRAIGHT[at][occupied & STRAIGHT_BLOCKERS[at]] & wanted]

    if moves and (
        position.checkers or theirs & (diagonal & DIAGONAL[king][0] | straight & STRAIGHT[king][0])
    ):
        moves = _keeping_king_safe(position, moves)
    for move in _MOVES[king][KING_REACH[king] & wanted]:
        if not attackers(position, move >> 6, occupied ^ BIT[king]):
            moves.append(move)
    if position.en_passant and which & LOUD:
        moves += _en_passant(position)
    if position.rights & ours and which & QUIET and not position.checkers:
        for between, path, rook, move in _CASTLINGS[position.rights, king]:
            is_clear = not occupied & between
            if is_clear and not any(attackers(position, at, occupied ^ rook) for at in path):
                moves.append(move)
    return moves


def _keeping_king_safe(position: Position, moves: list[int]) -> list[int]:
    king, theirs, checkers = position.king, position.theirs, position.checkers
    if checkers:
        if checkers.bit_count() > 1:
            return []
        remedies = checkers | BETWEEN[king][checkers.bit_length() - 1]
        moves = [move for move in moves if BIT[move >> 6 & 63] & remedies]
    behind_ours = theirs & (
        position.diagonal & DIAGONAL[king][theirs & DIAGONAL_BLOCKERS[king]]
        | position.straight & STRAIGHT[king][theirs & STRAIGHT_BLOCKERS[king]]
    )
    for pinner in members(behind_ours):
        if (shield := BETWEEN[king][pinner] & position.ours).bit_count() == 1:
            pinned, line = shield.bit_length() - 1, BETWEEN[king][pinner] | BIT[pinner]
            moves = [move for move in moves if move & 63 != pinned or BIT[move >> 6 & 63] & line]
    return moves


def _en_passant(position: Position) -> list[int]:
    """Two pawns leave their squares at once, so these rare moves are simply tried."""
    target = position.en_passant
    taken = BIT[PAWN_ADVANCES[1 - position.side][target][0]]
    occupied = (position.ours | position.theirs) ^ taken ^ BIT[target]
    takers = PAWN_REACH[1 - position.side][target] & position.pawns & position.ours
    return [
        origin | target << 6
        for origin in members(takers)
        if not attackers(position, position.king, occupied ^ BIT[origin]) & ~taken
    ]


def perft(position: Position, depth: int) -> int:
    """How many lines of play are `depth` plies long. Published counts check a generator."""
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(perft(after(position, move), depth - 1) for move in moves)
