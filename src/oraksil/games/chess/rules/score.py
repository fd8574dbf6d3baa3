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
    """Every view has both sides' points, so the board is gone through only once for each."""
    points, pawns_by_file, pawn = 0, [0] * SIZE, Kind.PAWN
    for index, piece in enumerate(board.placement):
        if piece and piece.side is side:
            points += HALF_POINTS[piece.kind]
            if piece.kind is pawn:
                pawns_by_file[index % SIZE] += 1
    return points - sum([pawns for pawns in pawns_by_file if pawns > 1])


def as_points(halves: int) -> float:
    """A score as people write it.

    >>> as_points(76), as_points(39)
    (38, 19.5)
    """
    return halves / 2 if halves % 2 else halves // 2
