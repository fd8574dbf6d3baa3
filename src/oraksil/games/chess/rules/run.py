"""A run of puzzles, with one try at each. A miss moves on, and never shows the solution.

The `puzzle_run` option holds every puzzle, so a run replays whatever becomes of the puzzle file.
The same side is to move in all of them, and that side is the match's one seat.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, never
from oraksil.core.puzzle import read_puzzles, write_puzzles
from oraksil.core.rules import RESIGN, Step
from oraksil.games.chess.rules import solving
from oraksil.games.chess.rules.ruleset import RULE_SETS, Outcome, Reason
from oraksil.games.chess.rules.state import Run, State
from oraksil.games.chess.rules.view import RunView

TIME_UP = "time-up"
"""Ends the run as it stands. No seat may play it."""
MOST_PUZZLES = 200
RUN_NEWS = _MISSED, _SOLVED = "chess.run.missed", "chess.run.solved"
"""The keys of the events that end a puzzle."""


def _checked(text: str) -> str:
    if len(puzzles := read_puzzles(text)) > MOST_PUZZLES:
        raise Refusal("option", "puzzles.bad")
    return write_puzzles(puzzles)


RUN_OPTION = Option("puzzle_run", None, convert=_checked, asked=never, is_flag=False, once=True)


@lru_cache(maxsize=8)
def puzzles_of(text: str) -> tuple[State, ...]:
    """Each as it is set. Remembered, because all the tables of a round start from the same text."""
    puzzles = tuple(solving.start(each, RULE_SETS["standard"]) for each in read_puzzles(text))
    if len({each.board.turn for each in puzzles}) > 1:
        raise Refusal("option", "puzzles.bad")
    return puzzles


def start(text: str) -> State:
    puzzles = puzzles_of(text)
    return puzzles[0]._replace(run=Run(puzzles))


def attempt(state: State, action: str) -> Step[State]:
    run = state.run
    assert run
    if action == TIME_UP:
        return Step(state._replace(outcome=Outcome(Reason.UNSOLVED)), TIME_UP)
    if action.lower().split()[:1] in ([RESIGN], ["draw"], ["decline"]):
        raise Refusal("syntax", "chess.run.only-moves")
    step = solving.attempt(state, action)
    assert step.state.task
    if not (step.state.outcome or step.state.task.misses):
        return step
    is_solved = not step.state.task.misses
    run = run._replace(marks=(*run.marks, is_solved))
    tried = len(run.marks)
    if tried < len(run.puzzles):
        after = run.puzzles[tried]
    else:
        after = step.state._replace(outcome=step.state.outcome or Outcome(Reason.UNSOLVED))
    news = Message(_SOLVED if is_solved else _MISSED, number=tried)
    return Step(after._replace(run=run), step.action, [news])


class Try(NamedTuple):
    """One move of a run."""

    number: int
    """The puzzle's, counted from 1."""
    before: State
    move: str
    is_solve: bool
    is_miss: bool


def tries_in(text: str, actions: Iterable[str]) -> Iterator[Try]:
    state = start(text)
    for action in actions:
        if action == TIME_UP or state.outcome:
            return
        before, (state, move, *_) = state, attempt(state, action)
        tried = len(_marks(before))
        new_mark = _marks(state)[tried:]
        yield Try(tried + 1, before, move, new_mark == (True,), new_mark == (False,))


def _marks(state: State) -> tuple[bool, ...]:
    assert state.run
    return state.run.marks


def view_of(state: State) -> RunView:
    assert state.run
    assert state.task
    return RunView(
        solver=state.task.solver.value,
        mate_in=solving.mate_in(state),
        marks=list(state.run.marks),
        solved=sum(state.run.marks),
        puzzles=len(state.run.puzzles),
    )
