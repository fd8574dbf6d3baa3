"""How much material a line wins, once every recapture has been made."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import chess

from oraksil.games.chess.tactics.plies import Ply, kind_on

VALUES = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 100,
}
_LONGEST_EXCHANGE = 8
_FREE_PLIES = 4
"""Later in an exchange only recaptures are tried, or a board full of queens would take minutes."""
_DECISIVE = 3
"""A line has made its point once it has won so much, whatever it picks up later."""


class Win(NamedTuple):
    """The start of a line, as far as it takes to win material for good."""

    plies: Sequence[Ply]
    """The last is the winner's capture or promotion."""
    recaptures: Sequence[Ply]
    gain: int
    """In pawns, after the recaptures."""


def value_on(board: chess.Board, square: chess.Square) -> int:
    return VALUES[kind_on(board, square)]


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(
        value * (len(board.pieces(kind, side)) - len(board.pieces(kind, not side)))
        for kind, value in VALUES.items()
    )


def gain_of(board: chess.Board, move: chess.Move) -> int:
    """What one move takes, and adds by promoting."""
    taken = board.piece_type_at(move.to_square) or chess.PAWN
    promoted = VALUES[move.promotion] - VALUES[chess.PAWN] if move.promotion else 0
    return promoted + (VALUES[taken] if board.is_capture(move) else 0)


def best_captures(board: chess.Board) -> tuple[int, list[chess.Move]]:
    """What the side to move gains if both sides capture for as long as it pays, and how."""
    return _captures(board.copy(stack=False), -VALUES[chess.KING], VALUES[chess.KING], 0)


def _captures(board: chess.Board, alpha: int, beta: int, ply: int) -> tuple[int, list[chess.Move]]:
    best, line = 0, list[chess.Move]()
    if best >= beta or ply == _LONGEST_EXCHANGE:
        return best, line
    promotions = board.generate_legal_moves(board.pawns, chess.BB_BACKRANKS & ~board.occupied)
    moves = [*board.generate_legal_captures(), *promotions]
    if ply >= _FREE_PLIES:
        moves = [move for move in moves if move.to_square == board.peek().to_square]
    moves.sort(key=lambda move: (-gain_of(board, move), value_on(board, move.from_square)))
    for move in moves:
        gain, floor = gain_of(board, move), max(alpha, best)
        if gain <= floor or best >= beta:
            break
        board.push(move)
        answer, rest = _captures(board, gain - beta, gain - floor, ply + 1)
        board.pop()
        if gain - answer > best:
            best, line = gain - answer, [move, *rest]
    return best, line


def settled_gain(start: chess.Board, board: chess.Board, side: chess.Color) -> int:
    """What a side has gained since the start, once the captures that are in the air are made."""
    pending = best_captures(board)[0]
    return lead(board, side) - lead(start, side) + (pending if board.turn == side else -pending)


def win_in(plies: Sequence[Ply], start: chess.Board) -> Win | None:
    """What the side that begins the line wins since `start`, and keeps to the line's end."""
    if not plies:
        return None
    side = plies[0].side
    gains = [settled_gain(start, ply.after, side) for ply in plies[::2]]
    gains.append(settled_gain(start, plies[-1].after, side))
    enough = max(1, min(min(gains[-2:]) - 1, _DECISIVE))
    for turn, ply in enumerate(plies[::2]):
        # A pawn may go later, in the ordinary run of play, without undoing the win of a piece.
        kept = min(gains[turn:])
        if gain_of(ply.before, ply.move) and kept >= max(enough, gains[turn] - 1):
            return Win(plies[: 2 * turn + 1], recaptures_after(ply), gains[turn])
    return None


def recaptures_after(ply: Ply) -> list[Ply]:
    recaptures, board = list[Ply](), ply.after
    for move in best_captures(board)[1]:
        recaptures.append(Ply.of(board, move))
        board = recaptures[-1].after
    return recaptures


def traded(plies: Sequence[Ply], side: chess.Color) -> tuple[list[int], list[int]]:
    """The kinds of piece that a side takes and gives, dearest first, less the even trades."""
    won = Counter(ply.captured for ply in plies if ply.captured and ply.side == side)
    lost = Counter(ply.captured for ply in plies if ply.captured and ply.side != side)
    won, lost = won - lost, lost - won
    for one, other in (chess.KNIGHT, chess.BISHOP), (chess.BISHOP, chess.KNIGHT):
        even = min(won[one], lost[other])
        won[one] -= even
        lost[other] -= even
    return sorted(won.elements(), reverse=True), sorted(lost.elements(), reverse=True)
