"""The rules of a lesson. White is its one seat, and its board always has White to move.

A move that the laws forbid is taken as an action too. It moves nothing, and the view then says and
draws why not.
"""

from oraksil.core.lesson import AGAIN, NEXT
from oraksil.core.message import Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options
from oraksil.core.rules import RESIGN, Step
from oraksil.games.chess.lessons import words
from oraksil.games.chess.lessons.course import LESSONS, Aim
from oraksil.games.chess.lessons.objections import why_missed, why_not_allowed
from oraksil.games.chess.lessons.paths import STANDARD, with_white_to_move
from oraksil.games.chess.lessons.progress import LessonView, Progress
from oraksil.games.chess.lessons.queen_mate import defence
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.events import events_of
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Outcome, Reason
from oraksil.games.chess.rules.seats import HUMAN
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.state import State
from oraksil.games.chess.rules.view import View

_SEATS = {side.value: HUMAN for side in Side}
"""No opponent plays Black: its few moves are part of the lesson."""


def start(options: Options) -> State:
    if Occasion.of(options) != Occasion(lesson=options["lesson"]):
        raise Refusal("option", "files.bad-field", field="lesson")
    return _exercise(options["lesson"], 1)


def _exercise(name: str, number: int) -> State:
    exercise = LESSONS[name].exercises[number - 1]
    board = read_fen(exercise.fen, STANDARD, may_be_diagram=True)
    if exercise.lead_in:
        board = STANDARD.play(board, Move.from_uci(exercise.lead_in))
    progress = Progress(name, number, tuple(map(Square.parse, exercise.goals.split())))
    return State(STANDARD, _SEATS, "lesson", board, board, (), lesson=progress)


def attempt(state: State, action: str) -> Step[State]:
    progress, word = state.lesson, action.strip().lower()
    assert progress
    if progress.before_miss:  # Whatever follows a miss takes it back first.
        asking = Progress(progress.name, progress.number, progress.goals)
        state = state._replace(board=progress.before_miss, lesson=asking)
    if word == AGAIN:
        return _told(Step(_exercise(progress.name, progress.number), AGAIN))
    if word == NEXT and progress.phase == "missed":
        return _told(Step(state, NEXT))
    if word == NEXT and progress.phase == "done":
        return _told(Step(_exercise(progress.name, progress.number + 1), NEXT))
    if progress.phase == "done":
        raise Refusal("syntax", "chess.lessons.refused.done")
    if word.partition(" ")[0] in (NEXT, RESIGN, "draw", "decline"):
        raise Refusal("syntax", "chess.lessons.refused.only-moves")
    return _told(_after_move(state, read_move(action, state.board, STANDARD)))


def _told(step: Step[State]) -> Step[State]:
    """With the words that a screen reader should say."""
    lesson = _view_of(step.state)
    said = words.answer(lesson) if step.events or lesson["objection"] else words.task(lesson)
    return step._replace(events=[*step.events, *filter(None, [said])])


def _after_move(state: State, move: Move) -> Step[State]:
    progress, board = state.lesson, state.board
    assert progress
    if objection := why_not_allowed(board, move, progress.exercise.only):
        return Step(state._replace(lesson=progress._replace(objection=objection)), move.uci)
    after, events, aim = board.after(move), events_of(board, move), progress.exercise.aim
    progress = progress._replace(last_move=move, objection=why_missed(progress, board, move))
    goals = tuple(goal for goal in progress.goals if goal is not move.target)
    if progress.objection:
        progress = progress._replace(phase="missed", before_miss=board)
    elif aim is Aim.VISIT and goals:
        progress = progress._replace(goals=goals)
    elif aim is Aim.QUEEN_MATE and any(STANDARD.legal_moves(after)):
        reply = defence(after)
        events += events_of(after, reply)
        after, progress = after.after(reply), progress._replace(last_move=reply)
    else:
        progress = progress._replace(phase="done", goals=())
        if progress.number == len(LESSONS[progress.name].exercises):
            state = state._replace(outcome=Outcome(Reason.SOLVED, Side.WHITE))
    return Step(state._replace(board=with_white_to_move(after), lesson=progress), move.uci, events)


def is_paused(state: State) -> bool:
    return state.lesson is not None and state.lesson.phase != "asking"


def with_lesson(view: View, state: State) -> View:
    """A lesson is no game that could be played through, so its view starts where it stands."""
    moves = [] if is_paused(state) else view["moves"]
    return {**view, "start": view["fen"], "moves": moves, "result": None, "lesson": _view_of(state)}


def _view_of(state: State) -> LessonView:
    progress = state.lesson
    assert progress
    exercise, objection = progress.exercise, progress.objection
    is_at_start = state.board == state.start
    lead_in = exercise.lead_in if is_at_start else ""
    return LessonView(
        name=progress.name,
        number=progress.number,
        exercises=len(LESSONS[progress.name].exercises),
        phase=progress.phase,
        goals=[goal.name for goal in progress.goals if not _is_whites(state.board, goal)],
        last_move=progress.last_move.uci if progress.last_move else lead_in or None,
        arrows=exercise.arrows.split() if is_at_start else [],
        threats=[objection.arrow] if objection and objection.arrow else _checks(state.board),
        objection=objection._asdict() if objection else None,
    )


def _is_whites(board: Board, square: Square) -> bool:
    """A miss may stand on a goal, whose mark would then ask to capture one's own piece."""
    piece = board.at(square)
    return piece is not None and piece.side is Side.WHITE


def _checks(board: Board) -> list[str]:
    return [
        attacker.name + king.name
        for side in Side
        if (king := board.king(side))
        for attacker in board.attackers(king, side.opponent)
    ]
