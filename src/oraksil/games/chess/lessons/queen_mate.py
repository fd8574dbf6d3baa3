"""King and queen against a king: how the lone king defends, and the method that beats it."""

from oraksil.games.chess.lessons.paths import STANDARD
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Kind, Piece, Side
from oraksil.games.chess.rules.square import SIZE, SQUARES, Square

_QUEEN, _KING = Piece(Side.WHITE, Kind.QUEEN), Piece(Side.WHITE, Kind.KING)
_LONE_KING = Piece(Side.BLACK, Kind.KING)
_SMALLEST_BOX = 3
"""In a smaller box the king is soon stalemated, or stands next to the queen."""


def defence(board: Board) -> Move:
    """It steps into no mate that it can avoid, and keeps near the centre and near the queen.

    A stored lesson does not hold these moves, so this choice must never change.
    """
    queen = _square_of(board, _QUEEN)

    def badness(move: Move) -> tuple[bool, int, int, str]:
        square = move.target
        off_centre = sum((2 * line - SIZE + 1) ** 2 for line in (square.file, square.rank))
        return bool(mating_move(board.after(move))), off_centre, _apart(square, queen), move.uci

    return min(STANDARD.legal_moves(board), key=badness)


def mating_move(board: Board) -> Move | None:
    lone = _square_of(board, _LONE_KING)
    is_on_edge = lone.is_on_end_rank or lone.file in (0, SIZE - 1)
    if not is_on_edge or _apart(lone, _square_of(board, _KING)) > 13:
        return None  # No mate is possible, and looking for one would slow a replay down.
    for move in STANDARD.legal_moves(board):
        after = board.after(move)
        if after.in_check(Side.BLACK) and not any(STANDARD.legal_moves(after)):
            return move
    return None


def advice(board: Board) -> tuple[Move, str]:
    """The next move of the method that the lesson teaches, and the key of its reason."""
    if mate := mating_move(board):
        return mate, "mate"
    king, prospects = _square_of(board, _KING), {}
    for move in STANDARD.legal_moves(board):
        after = board.after(move)
        replies = list(STANDARD.legal_moves(after))
        if replies and not any(map(after.victim, replies)):
            worst = max(_work_left(after.after(reply)) for reply in replies)
            prospects[move] = (*worst, move.origin is not king)
    best = min(prospects, key=prospects.__getitem__)
    if best.origin is king:
        return best, "approach"
    return best, "box" if prospects[best][0] < _work_left(board)[0] else "wait"


def _work_left(board: Board) -> tuple[int, int]:
    """The size of the box, and how far the king is from where it would support a mate.

    The box is the squares on the lone king's side of both the queen's file and her rank.
    """
    lone, queen = _square_of(board, _LONE_KING), _square_of(board, _QUEEN)
    is_left, is_below = lone.file < queen.file, lone.rank < queen.rank
    width = queen.file if is_left else SIZE - 1 - queen.file
    height = queen.rank if is_below else SIZE - 1 - queen.rank
    post = Square.at(2 if is_left else SIZE - 3, 2 if is_below else SIZE - 3)
    size = width * height if width * height >= _SMALLEST_BOX else SIZE * SIZE
    return size, _apart(_square_of(board, _KING), post)


def _apart(one: Square, other: Square) -> int:
    """The square of the distance."""
    return sum(steps * steps for steps in one.offset_to(other))


def _square_of(board: Board, piece: Piece) -> Square:
    return SQUARES[board.placement.index(piece)]
