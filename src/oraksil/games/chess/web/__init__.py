"""Chess in a browser."""

from collections.abc import Mapping
from functools import lru_cache

from oraksil.core.message import Message
from oraksil.games.chess.rules import situation
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import PIECES, Side
from oraksil.games.chess.rules.score import HALF_POINTS, as_points, half_points
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN
from oraksil.games.chess.rules.view import View
from oraksil.web.presenter import Presenter, Typed, Way

_MOST_PLIES = 600
"""Only an imported game is longer. Its replay reaches the earlier ones."""
_STANDARD = {"rules": "standard"}


def _computer_has_the_other_side(typed: Typed) -> Typed:
    return {"black": HUMAN if typed.get("white") == COMPUTER else COMPUTER}


class GamePresenter(Presenter[View]):
    ways = (
        Way("computer", ["rules", "white", "skill"], _STANDARD, _computer_has_the_other_side),
        Way("friend", ["rules"], _STANDARD, lambda _: {"black": HUMAN}),
        Way("shared", ["rules"], _STANDARD, lambda _: {"black": HUMAN}),
    )

    def __init__(self) -> None:
        self._sheet: Scoresheet | None = None

    def supplies(self) -> Mapping[str, object]:
        import chess.svg

        return {
            "pieces": {
                piece.letter: {
                    "side": piece.side,
                    "name": piece.kind.label,
                    "svg": chess.svg.piece(chess.Piece.from_symbol(piece.letter)),
                }
                for piece in PIECES.values()
            }
        }

    def scene(self, view: View) -> Mapping[str, object]:
        sheet = self._sheet = self._sheet or Scoresheet(view)
        sheet.follow(view["history"])
        numbers = range(max(0, sheet.latest - _MOST_PLIES), sheet.latest + 1)
        plies = {"plies": [_ply(sheet, number) for number in numbers]}
        if view["over"]:
            return plies | {"verdict": situation.verdict(view)}
        move = sheet.drawing_move()
        return plies | {
            "warning": _warning(sheet.plies[-1].board),
            "may_claim": sheet.may_claim_draw(),
            "claim_by": move and sheet.san_instead(sheet.latest + 1, move.uci),
        }


def _ply(sheet: Scoresheet, number: int) -> dict[str, object]:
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


def _warning(board: Board) -> Message | None:
    attacked, side = situation.attacked_kings(board), board.turn.label
    if board.turn.opponent in attacked:
        return Message("chess.window.take-king", side=side)
    if reason := situation.no_escape(board):
        return Message(f"chess.no-escape.{reason}", side=side)
    return Message("chess.window.check", side=side) if attacked else None
