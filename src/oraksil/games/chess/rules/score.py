"""Each side's material. It is counted in half points, which keeps it in whole numbers."""

from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Kind, Piece, Side
from oraksil.games.chess.rules.square import SIZE, SQUARES, Square

HALF_POINTS = {
    Kind.QUEEN: 18,
    Kind.ROOK: 10,
    Kind.BISHOP: 6,
    Kind.KNIGHT: 5,
    Kind.PAWN: 2,
    Kind.KING: 0,
}


def half_value_pawns(board: Board, side: Side) -> list[Square]:
    """The pawns that share a file with another of their side, file by file."""
    pawn = Piece(side, Kind.PAWN)
    crowded = [file for file in range(SIZE) if board.placement[file::SIZE].count(pawn) > 1]
    return [
        square for file in crowded for square in SQUARES[file::SIZE] if board.at(square) == pawn
    ]


def half_points(board: Board, side: Side) -> int:
    full_value = sum([HALF_POINTS[p.kind] for p in board.placement if p and p.side is side])
    return full_value - len(half_value_pawns(board, side))


def as_points(halves: int) -> float:
    """A score as people write it.

    >>> as_points(76), as_points(39)
    (38, 19.5)
    """
    return halves / 2 if halves % 2 else halves // 2
