"""A drill: the clues are given, and exactly one secret fits them. It is baseball's puzzle.

A task is its clues, as in `123:0S0B 456:1S1B`. A wrong answer is no new clue: it is only told
which of the given ones it contradicts.
"""

import re
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.puzzle import Puzzle
from oraksil.core.rules import RESIGN, Payoffs, Result, Seat, Step, numbered_seats
from oraksil.games.baseball.rules.digits import Count, Evidence, fitting, judge, parse_number
from oraksil.games.baseball.rules.view import DrillView, Miss, View, clues_of, evidence_of

TRIES = 3
MOST_CLUES = 6
_CLUE = r"([0-9]{3,5}):([0-5])S([0-5])B"


class Drill(NamedTuple):
    puzzle: Puzzle
    clues: Evidence
    secret: str
    misses: tuple[str, ...] = ()
    is_solved: bool = False
    has_resigned: bool = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        return numbered_seats(1)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.seats

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.has_resigned or len(self.misses) == TRIES

    @property
    def result(self) -> Result:
        return Result(len(self.misses) if self.is_solved else TRIES, self.is_solved, "puzzle")

    @property
    def payoffs(self) -> Payoffs:
        return dict.fromkeys(self.seats, -self.result.score)


def write_task(clues: Evidence) -> str:
    return " ".join(f"{guess}:{count.brief()}" for guess, count in clues)


def read_task(task: str) -> Evidence:
    """
    >>> read_task("123:0S2B")
    (('123', Count(strikes=0, balls=2)),)
    """
    found = [re.fullmatch(_CLUE, each) for each in task.split(" ")]
    clues = tuple((each[1], Count(int(each[2]), int(each[3]))) for each in found if each)
    if not (len(found) == len(clues) <= MOST_CLUES):
        raise Refusal("option", "puzzles.bad")
    for guess, _ in clues:
        try:
            parse_number(guess, len(clues[0][0]))
        except Refusal:
            raise Refusal("option", "puzzles.bad") from None
    return clues


def start(puzzle: Puzzle) -> Drill:
    clues = read_task(puzzle.task)
    secrets = fitting(len(clues[0][0]), clues)
    if len(secrets) != 1:
        raise Refusal("option", "puzzles.bad")
    return Drill(puzzle, clues, secrets[0])


def apply(state: Drill, action: str) -> Step[Drill]:
    if action.strip().lower() == RESIGN:
        state = state._replace(has_resigned=True)
        return Step(state, RESIGN, [verdict(view_of(state))])
    answer = parse_number(action, len(state.secret))
    if answer in state.misses:
        raise Refusal("answer", "baseball.puzzle.repeated", answer=answer)
    if answer == state.secret:
        state = state._replace(is_solved=True)
        return Step(state, answer, [verdict(view_of(state))])
    state = state._replace(misses=(*state.misses, answer))
    view = view_of(state)
    after = verdict(view) if state.is_over else request(view)
    return Step(state, answer, [objections(view)[-1], after])


def view_of(state: Drill) -> View:
    drill = DrillView(
        name=state.puzzle.name,
        rating=state.puzzle.rating,
        misses=[_miss(answer, state.clues) for answer in state.misses],
        solved=state.is_solved,
    )
    return View(
        digits=len(state.secret),
        guesses=clues_of(state.clues),
        secret=state.secret if state.is_over else None,
        over=state.is_over,
        duel=None,
        versus=None,
        drill=drill,
    )


def _miss(answer: str, clues: Evidence) -> Miss:
    broken = (n for n, (guess, count) in enumerate(clues, 1) if judge(answer, guess) != count)
    return Miss(answer=answer, clue=next(broken))


def objections(view: View) -> list[Message]:
    """For each wrong answer, what the clue that it contradicts would have been."""
    clues, said = evidence_of(view["guesses"]), []
    for miss in view["drill"]["misses"]:
        guess, count = clues[miss["clue"] - 1]
        calls = {"given": count.call(), "instead": judge(miss["answer"], guess).call()}
        said.append(Message("baseball.puzzle.wrong", guess=guess, **miss, **calls))
    return said


def caption(rating: int) -> Message:
    return Message("baseball.puzzle.caption", rating=rating)


def request(view: View) -> Message:
    """What an unfinished drill asks for."""
    if misses := len(view["drill"]["misses"]):
        return Message("baseball.puzzle.again", tries=TRIES - misses)
    return Message("baseball.puzzle.find")


def verdict(view: View) -> Message:
    drill = view["drill"]
    key = "unsolved" if not drill["solved"] else "solved-late" if drill["misses"] else "solved"
    return Message(f"baseball.puzzle.{key}", secret=view["secret"], misses=len(drill["misses"]))
