"""A move and the position that it left, as the pages draw them."""

from functools import lru_cache

from oraksil.games.chess.rules import situation
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.score import HALF_POINTS, as_points, half_points
from oraksil.games.chess.rules.scoresheet import Ply, Scoresheet


def ply_json(sheet: Scoresheet, number: int) -> dict[str, object]:
    return with_san(sheet.plies[number], sheet.san(number) if number else None)


def with_san(ply: Ply, san: str | None) -> dict[str, object]:
    board, move, _, captured = ply
    return {
        **_position(board),
        "move": move and move.uci,
        "san": san,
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
