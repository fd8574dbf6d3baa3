"""A line of play, move by move, with the board before and after each."""

from collections.abc import Sequence
from typing import NamedTuple

import chess


class Ply(NamedTuple):
    before: chess.Board
    move: chess.Move
    after: chess.Board

    @classmethod
    def of(cls, board: chess.Board, move: chess.Move) -> "Ply":
        after = board.copy(stack=False)
        after.push(move)
        return cls(board, move, after)

    @property
    def side(self) -> chess.Color:
        return self.before.turn

    @property
    def piece(self) -> chess.PieceType:
        return kind_on(self.before, self.move.from_square)

    @property
    def is_castling(self) -> bool:
        return self.before.is_castling(self.move)

    @property
    def capture_square(self) -> chess.Square | None:
        """Where the captured piece stood. En passant, that is not where the pawn lands."""
        if self.before.is_en_passant(self.move):
            file, rank = self.move.to_square, self.move.from_square
            return chess.square(chess.square_file(file), chess.square_rank(rank))
        return self.move.to_square if self.before.is_capture(self.move) else None

    @property
    def captured(self) -> chess.PieceType | None:
        square = self.capture_square
        return None if square is None else self.before.piece_type_at(square)


def kind_on(board: chess.Board, square: chess.Square) -> chess.PieceType:
    kind = board.piece_type_at(square)
    assert kind is not None
    return kind


def plies_of(board: chess.Board, line: Sequence[chess.Move]) -> list[Ply]:
    """As far as the line keeps to the laws of chess.

    That serves for king capture too, where a move that breaks them loses the king at once.
    """
    board, plies = chess.Board(board.fen(), chess960=board.chess960), list[Ply]()
    if board.kings.bit_count() != len(chess.COLORS) or board.was_into_check():
        return []
    for move in line:
        if not board.is_legal(move):
            break
        plies.append(Ply.of(board, move))
        board = plies[-1].after
    return plies


def last_ply(board: chess.Board) -> Ply | None:
    """The move that led to a board, if the board remembers it."""
    if not board.move_stack:
        return None
    before = board.copy(stack=1)
    return Ply(before, before.pop(), board)
