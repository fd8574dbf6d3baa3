"""How tempting each move looks to a solver who calculates nothing: a softmax over its traits.

Its weights are fitted to which moves the solutions of puzzles have, and not to their ratings.
"""

import chess
import numpy as np

from oraksil.games.chess.tactics.material import gain_of, value_on


def _at_risk(board, square):
    """Roughly what the piece there stands to lose, in pawns."""
    side = board.color_at(square)
    attackers = board.attackers(not side, square)
    if not attackers or square == board.king(side):
        return 0
    if not board.is_attacked_by(side, square):
        return value_on(board, square)
    return max(0, value_on(board, square) - min(value_on(board, each) for each in attackers))


def is_backward(board, move):
    ranks = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    return ranks < 0 if board.turn == chess.WHITE else ranks > 0


def traits_of(board, move):
    """The board must remember the other side's last move, which draws the eye."""
    side, start, end = board.turn, move.from_square, move.to_square
    piece, gain, escapes = board.piece_type_at(start), gain_of(board, move), _at_risk(board, start)
    last_end, earlier = board.peek().to_square, board.move_stack[-2:-1]
    is_guarded = board.is_attacked_by(not side, end)
    board.push(move)
    checks, net = board.is_check(), gain - _at_risk(board, end)
    replies = board.legal_moves.count() if checks else None
    threats = [_at_risk(board, each) for each in board.attacks(end) & board.occupied_co[not side]]
    board.pop()
    return {
        "captures": gain > 0,
        "wins": max(net, 0) ** 0.5,
        "loses": max(-net, 0) ** 0.5,
        "sacrifices": net < -1,
        "checks": checks,
        "checks safely": checks and net >= 0,
        "checks by capturing": checks and gain > 0,
        "mates": replies == 0,
        "leaves one reply": replies == 1,
        "threatens": max(threats, default=0) ** 0.5 * (net >= 0),
        "escapes": escapes**0.5,
        "goes to a guarded square": is_guarded,
        "moves the same piece again": any(each.to_square == start for each in earlier),
        "goes backward": is_backward(board, move),
        "distance": chess.square_distance(start, end) / 4,
        "distance from the king": chess.square_distance(end, board.king(not side)) / 4,
        "distance from the last move": chess.square_distance(end, last_end) / 4,
        "is the queen's": piece == chess.QUEEN,
        "is the king's": piece == chess.KING,
    }


def choice_of(board, move):
    """A row of traits for each legal move, with this move's first."""
    moves = [move, *(each for each in board.legal_moves if each != move)]
    return np.array([list(traits_of(board, each).values()) for each in moves], float)


def surprise(appeals):
    """Minus the log of the chance that the first move is picked."""
    return float(np.logaddexp.reduce(appeals) - appeals[0])


def fit_appeal(choices):
    """The likeliest weights under a standard normal prior, by damped Newton steps."""
    weights = np.zeros(choices[0].shape[1])
    for _ in range(30):
        slope, curvature = -weights, np.eye(len(weights))
        for traits in choices:
            appeals = traits @ weights
            chances = np.exp(appeals - np.logaddexp.reduce(appeals))
            apart = traits - chances @ traits
            slope = slope + apart[0]
            curvature += (apart.T * chances) @ apart
        weights += np.linalg.solve(curvature, slope) / 3
    return weights
