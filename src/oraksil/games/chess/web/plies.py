"""A move and the position that it left, as the pages draw them."""

from functools import lru_cache

from oraksil.games.chess.rules import situation
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.score import HALF_POINTS, as_points, half_points
from oraksil.games.chess.rules.scoresheet import Scoresheet


def ply_json(sheet: Scoresheet, number: int) -> dict[str, object]:
    board, move, _, captured = sheet.plies[number]
    return {
        **_position(board),
        "move": move and move.uci,
        "san": sheet.san(number) if move else None,
        "captured": "".join(p.letter for p in sorted(captured, key=lambda p: -HALF_POINTS[p.kind])),
    }


@lru_cache(maxsize=4096)
def _position(board: Board) -> dict[str, object]:
    return {
        "squares": "".join(piece.letter if piece else "." for piece in board.placement),
        "turn": board.turn,
        "number": board.move_number,
        "attacked": [square.name for square in situation.attacked_kings(board).values()],
        "score": {side: as_points(half_points(board, side)) for side in Side},
    }
