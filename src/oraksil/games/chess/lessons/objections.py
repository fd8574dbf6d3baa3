"""What is wrong with a learner's move: why it is not allowed, or why it misses the aim."""

from oraksil.core.message import Refusal
from oraksil.games.chess.lessons.course import Aim
from oraksil.games.chess.lessons.paths import STANDARD, first_step, with_white_to_move
from oraksil.games.chess.lessons.progress import Objection, Progress
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Kind, Piece, Side
from oraksil.games.chess.rules.square import Square

_EN_PASSANT_RANK = 4


def why_not_allowed(board: Board, move: Move, only: str) -> Objection | None:
    """The rules decide. This puts their refusal into words for someone who knows no chess."""
    piece = board.at(move.origin)
    if piece is None:
        return Objection("empty", square=move.origin.name)
    if piece.side is Side.BLACK:
        return Objection("not-yours")
    if only and piece.letter != only:
        return Objection("other-piece", only.lower())
    try:
        STANDARD.play(board, move)
    except Refusal as refusal:
        return _explained(refusal, board, piece.kind, move)
    return None


def _explained(refusal: Refusal, board: Board, kind: Kind, move: Move) -> Objection:
    cause, details = refusal.message.key.rpartition(".")[2], refusal.message.details
    square = details.get("square", "")
    if cause == "check":
        key = "still-check" if board.in_check(Side.WHITE) else "uncovers-check"
        return _threat(
            "into-check" if kind is Kind.KING else key, board, details["by"], details["king"]
        )
    if cause == "castling-attacked":
        by = next(board.attackers(Square.parse(square), Side.BLACK))
        return _threat(
            "castling-in-check" if square == move.origin.name else cause, board, by.name, square
        )
    if kind is Kind.KING and any(c.rook.origin is move.target for c in board.castlings):
        return Objection("not-castling")
    if cause == "castling-right" and not board.castlings:  # Castling has not been taught yet.
        cause = "shape"
    if cause == "shape":
        return Objection(f"shape.{kind.name.lower()}")
    if cause == "blocked" and kind is Kind.PAWN:
        return Objection("pawn-blocked", square=square)
    beside = board.at(Square.at(move.target.file, _EN_PASSANT_RANK))
    is_like_en_passant = move.origin.rank == _EN_PASSANT_RANK and board.en_passant
    if cause == "nothing-to-capture" and is_like_en_passant and beside == Piece(Side.BLACK, kind):
        return Objection("en-passant-late")
    return Objection(cause, kind, square)


def _threat(key: str, board: Board, origin: str, target: str) -> Objection:
    piece = board.at(Square.parse(origin))
    assert piece
    return Objection(key, piece.kind, target, origin + target)


def why_missed(progress: Progress, board: Board, move: Move) -> Objection | None:
    """Of a legal move."""
    exercise, after = progress.exercise, board.after(move)
    match exercise.aim:
        case Aim.VISIT if board.at(move.origin) == Piece(Side.WHITE, Kind.PAWN):
            ahead = with_white_to_move(after)
            left = (goal for goal in progress.goals if goal is not move.target)
            passed = next((goal for goal in left if not first_step(ahead, [goal])), None)
            return Objection("passed", square=passed.name) if passed else None
        case Aim.ANSWER if move.uci != exercise.answer:
            return Objection(f"answer.{progress.name}")
        case Aim.CHECK:
            return (
                _capture_of(move, after, "check-captured")
                if after.in_check(Side.BLACK)
                else Objection("no-check")
            )
        case Aim.MATE:
            return _why_not_mate(after)
        case Aim.STALEMATE:
            if after.in_check(Side.BLACK):
                return Objection("check-not-stalemate")
            reply = next(STANDARD.legal_moves(after), None)
            return _reply("can-move", after, reply) if reply else None
        case Aim.CASTLE if not board.castling_of(move):
            return Objection("not-castling")
        case Aim.EN_PASSANT if board.victim_square(move) is move.target:
            return Objection("not-en-passant")
        case Aim.QUEEN_MATE:
            if _is_stalemate(after):
                return Objection("stalemate")
            capture = next(filter(after.victim, STANDARD.legal_moves(after)), None)
            return _reply("loses-queen", after, capture) if capture else None
    return None


def _why_not_mate(after: Board) -> Objection | None:
    if not after.in_check(Side.BLACK):
        return Objection("stalemate" if _is_stalemate(after) else "no-check-no-mate")
    replies = list(STANDARD.legal_moves(after))
    checkers = [*after.attackers(king, Side.WHITE)] if (king := after.king(Side.BLACK)) else []
    for reply in replies:
        if reply.target in checkers:
            return _reply("mate-captured", after, reply)
    for reply in replies:
        if reply.origin is king:
            return _reply("mate-escaped", after, reply)
    return _reply("mate-blocked", after, replies[0]) if replies else None


def _is_stalemate(after: Board) -> bool:
    return not (after.in_check(Side.BLACK) or any(STANDARD.legal_moves(after)))


def _capture_of(move: Move, after: Board, key: str) -> Objection | None:
    capture = next((m for m in STANDARD.legal_moves(after) if m.target is move.target), None)
    return _reply(key, after, capture) if capture else None


def _reply(key: str, after: Board, reply: Move) -> Objection:
    return _threat(key, after, reply.origin.name, reply.target.name)
