"""What a move did, in words."""

from oraksil.core.message import Message
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move


def events_of(board: Board, move: Move) -> list[Message]:
    """The events of a legal move, given the board before it."""
    side = board.turn.label
    if castling := board.castling_of(move):
        wing = "kingside" if castling.is_kingside else "queenside"
        return [Message(f"chess.event.castled-{wing}", side=side)]
    piece = board.at(move.origin)
    assert piece is not None
    squares = {"origin": move.origin.name, "target": move.target.name}
    events = [Message("chess.event.moved", side=side, piece=piece.kind.label, **squares)]
    square = board.victim_square(move)
    if victim := board.at(square):
        how = "captured" if square is move.target else "en-passant"
        events.append(Message(f"chess.event.{how}", piece=victim.kind.label, square=square.name))
    if move.promotion:
        events.append(Message("chess.event.promoted", piece=move.promotion.label))
    return events
