"""The chess clock. It starts with the first move, and each move after that earns the increment."""

import re
from collections.abc import Callable

from oraksil.core.clock import WAIT, Clock, timed, untimed
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Step
from oraksil.games.chess.rules.options import OFF
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Outcome, Reason
from oraksil.games.chess.rules.state import State
from oraksil.games.chess.rules.view import ClockView

MOST = 180
"""Minutes to begin with, and seconds for a move."""
_MINUTES = r"[0-9]{1,3}(?:\.[0-9]{1,3}|:[0-5][0-9])?|\.[0-9]{1,3}"
_TIME_CONTROL = rf"({_MINUTES})(?: *[+|] *([0-9]{{1,3}}))?"


def read_time_control(text: str) -> str:
    """
    >>> [read_time_control(text) for text in (" 5 + 3", "10", "0.50+0", "0:45", "2:00+1", "OFF")]
    ['5+3', '10+0', '0.5+0', '0:45', '2+1', 'off']
    """
    if text.strip().lower() == OFF:
        return OFF
    found = re.fullmatch(_TIME_CONTROL, text.strip())
    if not (found and 0 < _milliseconds(found[1]) <= MOST * 60_000 and int(found[2] or 0) <= MOST):
        raise Refusal("option", "chess.refused.clock", text=text, most=MOST)
    increment = int(found[2] or 0)
    if ":" in found[1]:
        return written_time_control(_milliseconds(found[1]) // 1000, increment)
    return f"{float(found[1]):g}+{increment}"


def written_time_control(seconds: int, increment: int = 0) -> str:
    """
    >>> written_time_control(180), written_time_control(61), written_time_control(90, 2)
    ('3+0', '1:01', '1:30+2')
    """
    minutes, seconds = divmod(seconds, 60)
    if not seconds:
        return f"{minutes}+{increment}"
    return f"{minutes}:{seconds:02}" + (f"+{increment}" if increment else "")


def _milliseconds(time: str) -> int:
    minutes, _, seconds = time.partition(":")
    return round(float(minutes) * 60_000) + 1000 * int(seconds or 0)


def time_control_of(options: Options) -> tuple[int, int] | None:
    """In milliseconds: each side's time, and the increment."""
    if options.get("clock", OFF) == OFF:
        return None
    time, _, increment = options["clock"].partition("+")
    return _milliseconds(time), 1000 * int(increment or 0)


def wound_up(state: State, options: Options) -> State:
    if (control := time_control_of(options)) is None:
        return state
    clock = Clock({side.value: control[0] for side in Side})
    return state._replace(clock=clock, increment=control[1])


def against_the_clock(
    state: State, action: str, play: Callable[[State, str], Step[State]]
) -> Step[State]:
    """Whatever comes after the flag has fallen is not played."""
    assert state.clock
    (action, spent), mover = untimed(action), state.board.turn
    spent = min(spent, state.clock.left[mover]) if state.clock.running else 0
    clock = state.clock.less(spent)
    if clock.has_run_out:
        ended = state._replace(clock=Clock(clock.left), outcome=_on_time(state))
        return Step(ended, timed(WAIT, spent))
    step = Step(state, WAIT) if action == WAIT and clock.running else play(state, action)
    if step.state.board.turn is not mover:
        earned = state.increment if clock.running else 0
        clock = Clock({**clock.left, mover.value: clock.left[mover] + earned}, mover.opponent.value)
    if step.state.outcome:
        clock = Clock(clock.left)
    return step._replace(state=step.state._replace(clock=clock), action=timed(step.action, spent))


def _on_time(state: State) -> Outcome:
    other = state.board.turn.opponent
    if state.rule_set.could_win(state.board, other):
        return Outcome(Reason.TIME, other)
    return Outcome(Reason.TIME_AGAINST_NO_MATE)


def view_of(state: State) -> ClockView | None:
    if (clock := state.clock) is None:
        return None
    return ClockView(left=clock.seconds, increment=state.increment / 1000, running=clock.running)
