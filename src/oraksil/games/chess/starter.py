"""A chess bot. It mates or captures when it can, and looks no further ahead."""

import random
from typing import Any

import chess

WORTH = {None: 0, chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
WORTH[chess.KING] = 100


def choose(view: dict[str, Any]) -> str:
    board = chess.Board(view["fen"], chess960=view["chess960"])

    def value(uci: str) -> float:
        move, after = chess.Move.from_uci(uci), board.copy()
        victim = None if board.is_castling(move) else board.piece_type_at(move.to_square)
        gain = WORTH[victim] + WORTH[move.promotion]
        after.push(move)
        if after.was_into_check() and gain < 100:  # King capture allows it, and punishes it.
            return -100
        # Try asking what the opponent could take in reply.
        return gain + 50 * after.is_checkmate() - 50 * after.is_stalemate() + random.random()

    moves: list[str] = view["legal"]
    return max(moves, key=value)
