"""Where the pieces can go on a board, whatever then becomes of the king, and why not elsewhere."""

from collections.abc import Iterator

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Castling, Move
from oraksil.games.chess.rules.piece import PROMOTIONS, Kind, Piece
from oraksil.games.chess.rules.square import Square


def possible_moves(board: Board) -> Iterator[Move]:
    for origin, piece in board.pieces():
        if piece.side is board.turn:
            yield from _moves_of(board, piece, origin)
    for castling in board.castlings:
        if castling.side is board.turn and not _why_not_castle(board, castling):
            yield castling.move


def require_possible(board: Board, move: Move) -> None:
    """Raise the Refusal that says why a move is not among `possible_moves`, if it is not."""
    piece = require_own_piece(board, move.origin)
    if castling := board.castling_of(move):
        if refusal := _why_not_castle(board, castling):
            raise refusal
    elif move.target not in _targets(board, piece, move.origin):
        raise _why_not_reach(board, piece, move)
    elif move.promotion not in _promotions(piece, move.target):
        raise Refusal("illegal", "chess.refused.no-promotion")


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


def _moves_of(board: Board, piece: Piece, origin: Square) -> list[Move]:
    targets = _targets(board, piece, origin)
    if targets and targets[0].is_on_end_rank and piece.kind is Kind.PAWN:
        return [Move(origin, target, kind) for target in targets for kind in PROMOTIONS]
    return [Move(origin, target) for target in targets]


def _targets(board: Board, piece: Piece, origin: Square) -> list[Square]:
    placement, targets, is_pawn = board.placement, [], piece.kind is Kind.PAWN
    for target in piece.advances(origin):
        if placement[target.index]:
            break
        targets.append(target)
    for ray in piece.attacks(origin):
        for target in ray:
            if occupant := placement[target.index]:
                if occupant.side is not piece.side:
                    targets.append(target)
                break
            if not is_pawn or target is board.en_passant:
                targets.append(target)
    return targets


def _promotions(piece: Piece, target: Square) -> tuple[Kind | None, ...]:
    return PROMOTIONS if piece.kind is Kind.PAWN and target.is_on_end_rank else (None,)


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
