"""Solving a puzzle. The other side's replies are part of it, and a wrong move is taken back.

A task is `FEN,MOVES`. The first move is the other side's, and sets the scene; `-` stands for none.
Where several moves will do, they are joined by `|`.
"""

import re

from oraksil.core.message import Message, Refusal
from oraksil.core.puzzle import Puzzle
from oraksil.core.rules import RESIGN, Step
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Outcome, Reason, Variant
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN
from oraksil.games.chess.rules.situation import no_escape
from oraksil.games.chess.rules.state import State, Task, after_move
from oraksil.games.chess.rules.view import PuzzleView

TRIES = 3
_MOVE = "(?:[a-h][1-8]){2}[qrbn]?"
_TASK = rf"([^,]+),(-|{_MOVE}) ((?:{_MOVE} {_MOVE} )*{_MOVE}(?:\|{_MOVE})*)"


def start(puzzle: Puzzle, rule_set: Variant, *, chess960: bool = False) -> State:
    if not (found := re.fullmatch(_TASK, puzzle.task)):
        raise Refusal("option", "puzzles.bad")
    fen, lead_in, solution = found.groups()
    board = read_fen(fen, rule_set, chess960=chess960)
    state = State(rule_set, {}, "puzzle", board, board, (board.position,))
    if lead_in != "-":
        state = after_move(state, Move.from_uci(lead_in)).state
    solver = state.board.turn
    task = Task(puzzle, solver, [ply.split("|") for ply in solution.split()])
    state = state._replace(seats={solver.value: HUMAN, solver.opponent.value: COMPUTER}, task=task)
    end = played_out(state)  # A solution that cannot be played is refused now, and not in mid-play.
    task = task._replace(ends_in_mate=no_escape(end.board) is Reason.CHECKMATE)
    return state._replace(task=task, outcome=None)


def attempt(state: State, action: str) -> Step[State]:
    task = state.task
    assert task
    if (words := action.lower().split()) in ([RESIGN], [RESIGN, task.solver]):
        return Step(played_out(state), RESIGN, [Message("chess.puzzle.shown")])
    if words[:1] in (["draw"], ["decline"]):
        raise Refusal("syntax", "chess.puzzle.no-draw")
    move = read_move(action, state.board, state.rule_set)
    reached, _, events, _ = after_move(state, move)
    if _has_won(reached) or (move.uci in task.solution[0] and len(task.solution) == 1):
        return Step(reached._replace(outcome=Outcome(Reason.SOLVED, task.solver)), move.uci, events)
    if move.uci in task.solution[0]:
        answered, _, reply, _ = after_move(reached, Move.from_uci(task.solution[1][0]))
        answered = answered._replace(task=task._replace(solution=task.solution[2:]), outcome=None)
        return Step(answered, move.uci, [*events, *reply, Message("chess.puzzle.right")])
    # The move leaves no trace in the view, so its event tells the coach what to refute.
    tried = {"move": move.uci, "ply": len(state.history), "mate_in": mate_in(state)}
    if (misses := task.misses + 1) == TRIES:
        return Step(played_out(state), move.uci, [Message("chess.puzzle.shown", **tried)])
    missed = state._replace(task=task._replace(misses=misses))
    return Step(missed, move.uci, [Message("chess.puzzle.wrong", tries=TRIES - misses, **tried)])


def solver_of(puzzle: Puzzle) -> Side:
    """Read off its text, which is far quicker than setting it up."""
    side = Side.WHITE if puzzle.task.split()[1] == "w" else Side.BLACK
    return side if ",- " in puzzle.task else side.opponent


def next_move(puzzle: Puzzle, plies_played: int) -> str:
    moves = puzzle.task.partition(",")[2].removeprefix("- ").split()
    return moves[plies_played].partition("|")[0]


def _has_won(state: State) -> bool:
    """Any mate will do, whether or not it is the one that was meant."""
    is_won = state.outcome is not None and state.outcome.winner is not None
    return is_won or no_escape(state.board) is Reason.CHECKMATE


def played_out(state: State) -> State:
    """With the rest of the solution played out."""
    task = state.task
    assert task
    for best, *_ in task.solution:
        state = after_move(state, Move.from_uci(best)).state
    return state._replace(outcome=Outcome(Reason.UNSOLVED), task=task._replace(misses=TRIES))


def mate_in(state: State) -> int | None:
    """How many moves the solver still has for a mate, if the puzzle asks for one."""
    task = state.task
    assert task
    return (len(task.solution) + 1) // 2 if task.ends_in_mate and not state.outcome else None


def view_of(state: State) -> PuzzleView | None:
    if (task := state.task) is None:
        return None
    name, rating, _ = task.puzzle
    return PuzzleView(
        name=name,
        rating=rating,
        solver=task.solver.value,
        misses=task.misses,
        mate_in=mate_in(state),
    )
