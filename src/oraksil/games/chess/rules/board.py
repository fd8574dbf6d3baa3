"""A board maps squares to pieces, and makes moves. It never changes: a move gives a new one."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from oraksil.games.chess.rules.move import CASTLINGS, Castling, Move
from oraksil.games.chess.rules.piece import PIECES, Kind, Piece, Side
from oraksil.games.chess.rules.square import SQUARES, Square

Placement = tuple[Piece | None, ...]
"""What stands on each square, by the square's index."""

RepetitionKey = tuple[Placement, Side, tuple[Castling, ...], Square | None]
"""All that must be the same for a repetition to count."""

_PIECES_AT_THE_START = 32
_ARMIES = {side: [piece for piece in PIECES.values() if piece.side is side] for side in Side}
_KINGS = {side: Piece(side, Kind.KING) for side in Side}
_PAWNS = {side: Piece(side, Kind.PAWN) for side in Side}


@cache
def _lines_of_attack(target: Square, side: Side) -> list[list[tuple[Square, frozenset[Piece]]]]:
    """The rays from a square. Beside each square are the pieces that would attack from there."""

    def able_from(origin: Square) -> frozenset[Piece]:
        # Attack is mutual: a rook attacks the target if an enemy rook on it would attack back.
        pairs = zip(_ARMIES[side], _ARMIES[side.opponent], strict=True)
        return frozenset(
            piece for piece, mirror in pairs if origin in chain(*mirror.attacks(target))
        )

    queen, knight = Piece(side, Kind.QUEEN), Piece(side, Kind.KNIGHT)
    rays = (*queen.attacks(target), *knight.attacks(target))
    return [[(origin, able_from(origin)) for origin in ray] for ray in rays]


class Threat(NamedTuple):
    """An enemy piece that attacks the king, or would if one piece were out of its way."""

    line: list[Square]
    """The squares from the king to the enemy, whose own square is the last."""
    pinned: Square | None
    """Where the piece stands that is in its way. With None, the king is in check."""


class Board(NamedTuple):
    placement: Placement
    turn: Side = Side.WHITE
    castlings: tuple[Castling, ...] = ()
    """Those whose king and rook have not moved."""
    en_passant: Square | None = None
    """The square that a pawn has just passed over."""
    quiet_plies: int = 0
    """Moves, by either side, since the last capture or pawn move."""
    move_number: int = 1

    @property
    def position(self) -> RepetitionKey:
        return self.placement, self.turn, self.castlings, self.en_passant

    @property
    def is_chess960(self) -> bool:
        """Only castling differs, so a board on which nobody may castle is an ordinary one."""
        return any(castling.is_chess960 for castling in self.castlings)

    @property
    def both_have_moved(self) -> bool:
        """A FEN may leave its move number out, but a missing piece shows that play has begun."""
        return self.move_number > 1 or sum(map(bool, self.placement)) < _PIECES_AT_THE_START

    def at(self, square: Square) -> Piece | None:
        return self.placement[square.index]

    def pieces(self) -> Iterator[tuple[Square, Piece]]:
        return ((sq, piece) for sq, piece in zip(SQUARES, self.placement, strict=True) if piece)

    def king(self, side: Side) -> Square | None:
        """Where a side's king stands, unless it has been captured."""
        try:
            return SQUARES[self.placement.index(_KINGS[side])]
        except ValueError:
            return None

    def attackers(self, square: Square, side: Side) -> Iterator[Square]:
        """Where the pieces of `side` that attack a square stand."""
        placement = self.placement
        for ray in _lines_of_attack(square, side):
            for seen, able in ray:
                if piece := placement[seen.index]:
                    if piece in able:
                        yield seen
                    break

    def threats_to(self, king: Square, side: Side) -> Iterator[Threat]:
        placement = self.placement
        for ray in _lines_of_attack(king, side.opponent):
            shield = None
            for seen, able in ray:
                if piece := placement[seen.index]:
                    if piece in able:
                        squares = [square for square, _ in ray]
                        yield Threat(squares[: squares.index(seen) + 1], shield)
                    if shield or piece.side is not side:
                        break
                    shield = seen

    def is_attacked(self, square: Square, by: Side) -> bool:
        return any(self.attackers(square, by))

    def in_check(self, side: Side) -> bool:
        king = self.king(side)
        return king is not None and self.is_attacked(king, side.opponent)

    def castling_of(self, move: Move) -> Castling | None:
        """The castling that a move stands for, allowed or not."""
        if self.placement[move.origin.index] != _KINGS[self.turn]:
            return None
        known = (*self.castlings, *CASTLINGS)
        return next((c for c in known if c.side is self.turn and c.move == move), None)

    def victim(self, move: Move) -> Piece | None:
        piece = self.at(self.victim_square(move))
        return piece if piece and piece.side is not self.turn else None

    def victim_square(self, move: Move) -> Square:
        """Where a move would capture: on its target, or beside the pawn for en passant."""
        if move.target is self.en_passant and self.at(move.origin) == _PAWNS[self.turn]:
            return Square.at(move.target.file, move.origin.rank)
        return move.target

    def without(self, square: Square) -> "Board":
        """The other pieces alone, to see what this one hides from an attack."""
        return Board((*self.placement[: square.index], None, *self.placement[square.index + 1 :]))

    def after(self, move: Move) -> "Board":
        """The board after a move that the rules have allowed."""
        piece = self.at(move.origin)
        assert piece is not None
        placement = list(self.placement)
        placement[move.origin.index] = placement[self.victim_square(move).index] = None
        if castling := self.castling_of(move):
            placement[castling.rook.origin.index] = None
            placement[castling.rook.target.index] = self.at(castling.rook.origin)
            placement[castling.king.target.index] = piece
        else:
            landed = Piece(self.turn, move.promotion) if move.promotion else piece
            placement[move.target.index] = landed

        is_pawn = piece == _PAWNS[self.turn]
        is_double_step = is_pawn and abs(move.origin.rank - move.target.rank) == 2
        touched = (move.origin, move.target)
        castlings = [
            c
            for c in self.castlings
            if c.king.origin not in touched and c.rook.origin not in touched
        ]
        return Board(
            tuple(placement),
            self.turn.opponent,
            tuple(castlings),
            piece.advances(move.origin)[0] if is_double_step else None,
            0 if is_pawn or self.victim(move) else self.quiet_plies + 1,
            self.move_number + (self.turn is Side.BLACK),
        )
