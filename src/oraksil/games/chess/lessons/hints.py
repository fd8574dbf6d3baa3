"""A hint in a lesson: the next move, in plain words."""

from oraksil.core.bot import Hint
from oraksil.core.lesson import NEXT
from oraksil.core.message import Message
from oraksil.games.chess.lessons.course import Aim
from oraksil.games.chess.lessons.objections import why_missed
from oraksil.games.chess.lessons.paths import STANDARD, first_step
from oraksil.games.chess.lessons.progress import Progress
from oraksil.games.chess.lessons.queen_mate import advice
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Kind
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.view import View


def board_of(view: View) -> Board:
    return read_fen(view["fen"], STANDARD, may_be_diagram=True)


def hint_for(view: View) -> Hint:
    lesson, board = view["lesson"], board_of(view)
    if lesson["phase"] != "asking":
        return Hint(NEXT, Message("chess.lessons.hint.go-on"))
    goals = tuple(map(Square.parse, lesson["goals"]))
    move, key = _move_for(Progress(lesson["name"], lesson["number"], goals), board)
    piece = board.at(move.origin)
    assert piece
    named = (move.promotion or piece.kind).label
    squares = {"origin": move.origin.name, "target": move.target.name}
    key = "promote" if move.promotion else key
    return Hint(move.uci, Message(f"chess.lessons.hint.{key}", piece=named, **squares))


def _move_for(progress: Progress, board: Board) -> tuple[Move, str]:
    exercise = progress.exercise
    if exercise.aim is Aim.QUEEN_MATE:
        return advice(board)
    if exercise.aim is Aim.VISIT:
        step = first_step(board, progress.goals, exercise.only)
        assert step  # A move that would leave no way is a miss, and is taken back.
        return step, "move"

    def worth(move: Move) -> int:
        piece = board.at(move.origin)
        return list(Kind).index(piece.kind) if piece else 0

    right = (move for move in STANDARD.legal_moves(board) if not why_missed(progress, board, move))
    return min(right, key=worth), "move"  # A check is best blocked by the cheapest piece.
