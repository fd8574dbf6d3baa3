"""Standard algebraic notation, by way of python-chess. Import this module late."""

from collections.abc import Iterator

import chess

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import write_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.ruleset import KingCapture, Variant


class KingCaptureBoard(chess.Board):
    """A python-chess board on which a move may leave the king attacked."""

    def generate_legal_moves(
        self, from_mask: chess.Bitboard = chess.BB_ALL, to_mask: chess.Bitboard = chess.BB_ALL
    ) -> Iterator[chess.Move]:
        return self.generate_pseudo_legal_moves(from_mask, to_mask)

    def is_legal(self, move: chess.Move) -> bool:
        return self.is_pseudo_legal(move)


def library_board(fen: str, rule_set: Variant, *, chess960: bool = False) -> chess.Board:
    return (chess.Board if rule_set.guards_king else KingCaptureBoard)(fen, chess960=chess960)


def in_library(board: Board, rule_set: Variant) -> chess.Board:
    return library_board(write_fen(board), rule_set, chess960=board.is_chess960)


def find_move(san: str, board: Board, rule_set: Variant) -> Move | None:
    """The one move that well-formed SAN names, or None if no piece can make it.

    A move that fails only for check is found too, so that the rule set can refuse it as such.
    """
    if rule_set.guards_king and (legal := _parse(san, in_library(board, rule_set))):
        return legal
    try:
        return _parse(san, in_library(board, KingCapture()))
    except Refusal:
        if rule_set.guards_king:  # Several pieces fit, and none of them may move.
            raise Refusal("check", "chess.refused.all-in-check") from None
        raise


def _parse(san: str, board: chess.Board) -> Move | None:
    try:
        return Move.from_uci(board.parse_san(san).uci())
    except chess.IllegalMoveError:
        return None
    except chess.AmbiguousMoveError:
        raise Refusal("ambiguous", "chess.refused.ambiguous", square=san[-2:]) from None
