"""Finding the way to a marked square, while Black stands still."""

from collections import deque
from collections.abc import Collection

from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import PIECES, Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.square import Square

STANDARD = RULE_SETS["standard"]


def with_white_to_move(board: Board) -> Board:
    return board if board.turn is Side.WHITE else board._replace(turn=Side.WHITE, en_passant=None)


def first_step(board: Board, goals: Collection[Square], only: str = "") -> Move | None:
    """Of a shortest way to the nearest goal. A pawn's way ends where it promotes."""
    waiting: deque[tuple[Board, Move | None]] = deque([(board, None)])
    seen = {board.placement}
    while waiting:
        reached, first = waiting.popleft()
        for move in STANDARD.legal_moves(reached):
            if only and reached.at(move.origin) != PIECES[only]:
                continue
            if move.target in goals:
                return first or move
            after = with_white_to_move(reached.after(move))
            if not move.promotion and after.placement not in seen:
                seen.add(after.placement)
                waiting.append((after, first or move))
    return None
