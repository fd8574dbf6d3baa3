"""Where the pieces can go on a board, whatever then becomes of the king, and why not elsewhere."""

from collections.abc import Iterator
from functools import cache

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Castling, Move
from oraksil.games.chess.rules.piece import PROMOTIONS, Kind, Piece, Ray
from oraksil.games.chess.rules.square import SQUARES, Square

_Path = list[tuple[int, list[Move]]]
"""A ray, as each square's index and the moves onto it: one, or four if a pawn promotes there."""


def possible_moves(board: Board) -> Iterator[Move]:
    for origin, piece in own_pieces(board):
        yield from moves_of(board, piece, origin)
    yield from castling_moves(board)


def own_pieces(board: Board) -> list[tuple[Square, Piece]]:
    """Those of the side to move."""
    turn = board.turn
    return [(SQUARES[i], p) for i, p in enumerate(board.placement) if p and p.side is turn]


def castling_moves(board: Board) -> Iterator[Move]:
    for castling in board.castlings:
        if castling.side is board.turn and not _why_not_castle(board, castling):
            yield castling.move


def require_possible(board: Board, move: Move) -> None:
    """Raise the Refusal that says why a move is not among `possible_moves`, if it is not."""
    piece = require_own_piece(board, move.origin)
    if castling := board.castling_of(move):
        if refusal := _why_not_castle(board, castling):
            raise refusal
    elif move not in (moves := moves_of(board, piece, move.origin)):
        if any(other.target is move.target for other in moves):
            raise Refusal("illegal", "chess.refused.no-promotion")
        raise _why_not_reach(board, piece, move)


def require_own_piece(board: Board, square: Square) -> Piece:
    piece = board.at(square)
    if piece is None:
        raise Refusal("empty", "chess.refused.empty", square=square.name)
    if piece.side is not board.turn:
        raise Refusal(
            "not-yours",
            "chess.refused.not-yours",
            piece=piece.kind.label,
            square=square.name,
            owner=piece.side.label,
            side=board.turn.label,
        )
    return piece


def moves_of(board: Board, piece: Piece, origin: Square) -> list[Move]:
    """All of one piece's, apart from castling."""
    placement, found = board.placement, []
    advance, attacks = _paths(piece, origin)
    for index, moves in advance:
        if placement[index]:
            break
        found += moves
    for path in attacks:
        for index, moves in path:
            if occupant := placement[index]:
                if occupant.side is not piece.side:
                    found += moves
                break
            # Only a pawn has an `advance`, and it needs something to capture on its other paths.
            if not advance or SQUARES[index] is board.en_passant:
                found += moves
    return found


@cache
def _paths(piece: Piece, origin: Square) -> tuple[_Path, list[_Path]]:
    """A piece's `advances` and `attacks`, with their moves made once and not for every board."""

    def path(ray: Ray) -> _Path:
        return [(to.index, [Move(origin, to, kind) for kind in promotions(to)]) for to in ray]

    def promotions(target: Square) -> tuple[Kind | None, ...]:
        return PROMOTIONS if piece.kind is Kind.PAWN and target.is_on_end_rank else (None,)

    return path(piece.advances(origin)), [path(ray) for ray in piece.attacks(origin)]


def _why_not_reach(board: Board, piece: Piece, move: Move) -> Refusal:
    def illegal(cause: str, square: Square) -> Refusal:
        return Refusal(
            "illegal",
            f"chess.refused.{cause}",
            piece=piece.kind.label,
            origin=move.origin.name,
            square=square.name,
        )

    rays = (piece.advances(move.origin), *piece.attacks(move.origin))
    ray = next((ray for ray in rays if move.target in ray), None)
    if ray is None:
        return illegal("shape", move.target)
    obstacle = next((square for square in ray if board.at(square)), None)
    if obstacle is None:
        return illegal("nothing-to-capture", move.target)
    occupant = board.at(obstacle)
    if obstacle is move.target and occupant and occupant.side is piece.side:
        return illegal("own-piece", obstacle)
    return illegal("blocked", obstacle)


def _why_not_castle(board: Board, castling: Castling) -> Refusal | None:
    if castling not in board.castlings:
        return Refusal("illegal", "chess.refused.castling-right")
    for square in castling.between:
        if board.at(square):
            return Refusal("illegal", "chess.refused.castling-blocked", square=square.name)
    for square in castling.king_path:
        if board.is_attacked(square, castling.side.opponent):
            return Refusal("check", "chess.refused.castling-attacked", square=square.name)
    # In Chess960, the rook may have been all that shielded the king's new square.
    if castling.is_chess960 and board.after(castling.move).in_check(castling.side):
        return Refusal("check", "chess.refused.castling-attacked", square=castling.king.target.name)
    return None
