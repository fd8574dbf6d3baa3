"""The two rule sets: which possible moves are legal, and when the game ends by itself."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.movement import (
    castling_moves,
    moves_of,
    own_pieces,
    possible_moves,
    require_possible,
)
from oraksil.games.chess.rules.piece import Kind, Piece, Side

PLIES_A_MOVE = 2
_ENOUGH_TO_MATE = {
    Piece(side, kind) for side in Side for kind in (Kind.PAWN, Kind.ROOK, Kind.QUEEN)
}


class Reason(StrEnum):
    KING_CAPTURED = "king-captured"
    CHECKMATE = "checkmate"
    RESIGNATION = "resignation"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient-material"
    FIVEFOLD_REPETITION = "fivefold-repetition"
    SEVENTY_FIVE_MOVES = "seventy-five-moves"
    THREEFOLD_REPETITION = "threefold-repetition"
    FIFTY_MOVES = "fifty-moves"
    AGREEMENT = "agreement"
    RESIGNATION_AGAINST_NO_MATE = "resignation-against-no-mate"
    RECORDED = "recorded"
    DIAGRAM = "diagram"
    """An imported position that cannot be played from, such as one without kings."""
    TIME = "time"
    TIME_AGAINST_NO_MATE = "time-against-no-mate"
    SOLVED = "solved"
    UNSOLVED = "unsolved"


class Outcome(NamedTuple):
    reason: Reason
    winner: Side | None = None

    @property
    def result(self) -> str:
        return {Side.WHITE: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}[self.winner]


class Standard:
    """The laws of chess. Another rule set overrides only what it changes."""

    name = "standard"
    guards_king = True
    """Whether a king may never be left attacked. Notation and outside engines must know."""

    def __eq__(self, other: object) -> bool:
        """A rule set holds no data, so a copy of one is equal to it."""
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def legal_moves(self, board: Board) -> Iterator[Move]:
        """The possible moves that do not leave the king attacked."""
        side, king = board.turn, board.king(board.turn)
        threats = list(board.threats_to(king, side)) if king else []
        for origin, piece in own_pieces(board):
            if not (moves := moves_of(board, piece, origin)):
                continue
            if origin is king:
                behind = board.without(king)  # It cannot shield the square that it steps back to.
                yield from (m for m in moves if not behind.is_attacked(m.target, side.opponent))
            elif board.en_passant:  # That capture empties two squares, so it is tried out.
                yield from (m for m in moves if self.allows(board, m))
            else:
                # A check must be blocked or its giver taken, and a pinned piece must stay between.
                for line, pinned in threats:
                    if pinned in (None, origin):
                        moves = [move for move in moves if move.target in line]
                yield from moves
        yield from castling_moves(board)

    def allows(self, board: Board, move: Move) -> bool:
        """Whether a possible move is legal."""
        return self._objection(board.after(move)) is None

    def play(self, board: Board, move: Move) -> Board:
        """The board after a move, or a Refusal that says what is wrong with the move."""
        require_possible(board, move)
        if objection := self._objection(after := board.after(move)):
            raise objection
        return self.settled(after)

    def settled(self, board: Board) -> Board:
        """Forget an en-passant square that no pawn may take: it would hide a repetition."""
        if (target := board.en_passant) is None:
            return board
        for origin in board.attackers(target, board.turn):
            is_pawn = board.at(origin) == Piece(board.turn, Kind.PAWN)
            if is_pawn and self.allows(board, Move(origin, target)):
                return board
        return board._replace(en_passant=None)

    def outcome(self, board: Board, occurrences: int) -> Outcome | None:
        """How the game has ended, on a board that has now been seen `occurrences` times."""
        if self._is_dead(board):
            return Outcome(Reason.INSUFFICIENT_MATERIAL)
        if outcome := self.forced_outcome(board):
            return outcome
        if board.quiet_plies >= 75 * PLIES_A_MOVE:
            return Outcome(Reason.SEVENTY_FIVE_MOVES)
        return Outcome(Reason.FIVEFOLD_REPETITION) if occurrences >= 5 else None

    def claim(self, board: Board, occurrences: int) -> Outcome | None:
        """The draw that a player may have for the asking."""
        if board.quiet_plies >= 50 * PLIES_A_MOVE:
            return Outcome(Reason.FIFTY_MOVES)
        return Outcome(Reason.THREEFOLD_REPETITION) if occurrences >= 3 else None

    def forced_outcome(self, board: Board) -> Outcome | None:
        """How the game has ended, if play cannot go on at all."""
        if any(self.legal_moves(board)):
            return None
        if board.in_check(board.turn):
            return Outcome(Reason.CHECKMATE, board.turn.opponent)
        return Outcome(Reason.STALEMATE)

    def could_win(self, board: Board, side: Side) -> bool:
        """Whether a side has the material to mate, with all the help that the other could give."""
        men = [(square, piece) for square, piece in board.pieces() if piece.kind is not Kind.KING]
        own = [piece.kind for _, piece in men if piece.side is side]
        if own == [Kind.KNIGHT]:  # A queen would take the knight, rather than hem its king in.
            return any(piece.side is not side and piece.kind is not Kind.QUEEN for _, piece in men)
        if set(own) == {Kind.BISHOP}:  # A rook or a queen would come between.
            colours = {square.is_light for square, piece in men if piece.kind is Kind.BISHOP}
            return len(colours) > 1 or any(p.kind in (Kind.PAWN, Kind.KNIGHT) for _, p in men)
        return bool(own)

    def _objection(self, after: Board) -> Refusal | None:
        """Why a possible move is not legal, given the board that it leads to."""
        king = after.king(after.turn.opponent)
        if king and (by := next(after.attackers(king, after.turn), None)):
            return Refusal("check", "chess.refused.check", king=king.name, by=by.name)
        return None

    def _is_dead(self, board: Board) -> bool:
        """Nobody can mate with just one knight, or only bishops on squares of one colour."""
        if not _ENOUGH_TO_MATE.isdisjoint(board.placement):
            return False
        minors = [(square, p.kind) for square, p in board.pieces() if p.kind is not Kind.KING]
        if any(kind is Kind.KNIGHT for _, kind in minors):
            return len(minors) == 1
        return len({square.is_light for square, _ in minors}) <= 1


Variant = Standard
"""Any rule set, as a type: the standard one, or one that is derived from it."""


class KingCapture(Standard):
    """Every possible move is legal, and whoever takes the king wins."""

    name = "king-capture"
    guards_king = False

    def legal_moves(self, board: Board) -> Iterator[Move]:
        return possible_moves(board)

    def forced_outcome(self, board: Board) -> Outcome | None:
        if board.king(board.turn) is None:
            return Outcome(Reason.KING_CAPTURED, board.turn.opponent)
        return None if any(self.legal_moves(board)) else Outcome(Reason.STALEMATE)

    def could_win(self, board: Board, side: Side) -> bool:
        return True

    def _objection(self, after: Board) -> None:
        return None

    def _is_dead(self, board: Board) -> bool:
        return False  # Even a lone king can capture the other.


RULE_SETS = {rule_set.name: rule_set for rule_set in (KingCapture(), Standard())}
