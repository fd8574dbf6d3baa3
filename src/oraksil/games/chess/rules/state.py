"""How a game stands, and what a move, a draw offer or a resignation makes of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from oraksil.core.clock import Clock
from oraksil.core.history import extended
from oraksil.core.message import Message, Refusal
from oraksil.core.puzzle import Puzzle
from oraksil.core.rules import Step
from oraksil.games.chess.lessons.progress import Progress
from oraksil.games.chess.rules.board import Board, RepetitionKey
from oraksil.games.chess.rules.events import events_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import Outcome, Reason, Variant
from oraksil.games.chess.rules.seats import HUMAN

OR_DRAW = "or-draw"
"""Ends the text of a resignation that may be a draw. Without it, a stored resignation loses."""
_REMEMBERED = 150
"""Quiet plies. Only an imported game runs on past that many."""


class Task(NamedTuple):
    puzzle: Puzzle
    solver: Side
    solution: Sequence[Sequence[str]]
    """The plies that are still to come, each with all the moves that will do."""
    misses: int = 0
    ends_in_mate: bool = False


class Run(NamedTuple):
    puzzles: Sequence["State"]
    """Each as it is set."""
    marks: tuple[bool, ...] = ()
    """Whether each puzzle so far was solved."""


class State(NamedTuple):
    rule_set: Variant
    seats: Mapping[str, str]
    category: str
    start: Board
    board: Board
    positions: tuple[RepetitionKey, ...]
    """Since the last capture or pawn move, for no earlier one can come back."""
    history: Sequence[str] = ()
    offer: Side | None = None
    """The side whose offer of a draw stands."""
    outcome: Outcome | None = None
    recorded_result: str | None = None
    """What the file said, if the game was imported."""
    clock: Clock | None = None
    increment: int = 0
    """The milliseconds that each move earns."""
    task: Task | None = None
    """In a puzzle."""
    run: Run | None = None
    """In a run of puzzles. The other fields are then those of the puzzle on the board."""
    lesson: Progress | None = None

    @property
    def occurrences(self) -> int:
        return self.positions.count(self.board.position)


def after_move(state: State, move: Move) -> Step[State]:
    mover = state.board.turn
    board = state.rule_set.play(state.board, move)
    events = events_of(state.board, move)
    if state.offer is mover.opponent:
        events.append(Message("chess.event.declined", side=mover.label))
    after = state._replace(
        board=board,
        positions=(*(state.positions[-_REMEMBERED:] if board.quiet_plies else ()), board.position),
        history=extended(state.history, move.uci),
        offer=mover if state.offer is mover else None,
    )
    return Step(judged(after), move.uci, events)


def judged(state: State) -> State:
    if state.recorded_result:  # Old games play on past today's automatic draws.
        outcome = state.rule_set.forced_outcome(state.board)
    else:
        outcome = state.rule_set.outcome(state.board, state.occurrences)
    return state if outcome == state.outcome else state._replace(outcome=outcome)


def after_draw(state: State, side: Side) -> Step[State]:
    has_turn = side is state.board.turn
    if not has_turn and state.seats[side] != HUMAN:
        raise Refusal("not-yours", "common.only-your-seat")
    action = "draw" if has_turn else f"draw {side}"
    # By the laws, only the player who has the move may claim.
    if has_turn and (claimed := state.rule_set.claim(state.board, state.occurrences)):
        return Step(state._replace(outcome=claimed), action)
    if state.offer is side.opponent:
        return Step(state._replace(outcome=Outcome(Reason.AGREEMENT)), action)
    return Step(state._replace(offer=side), action)


def after_declining(state: State, side: Side) -> Step[State]:
    """Only the side that was offered a draw can say no to it."""
    may_speak = side is state.board.turn or state.seats[side] == HUMAN
    if state.offer is not side.opponent or not may_speak:
        raise Refusal("illegal", "chess.refused.no-offer")
    declined = Message("chess.event.declined", side=side.label)
    return Step(state._replace(offer=None), f"decline {side}", [declined])


def after_move_for_draw(state: State, move: Move) -> Step[State]:
    """As the laws have it, a claim that fails stands as an offer, and its move is played."""
    mover = state.board.turn
    after, _, events, _ = after_move(state._replace(offer=mover), move)
    if after.outcome is None and (claimed := after.rule_set.claim(after.board, after.occurrences)):
        return Step(after._replace(outcome=claimed), f"draw {move.uci}", events)
    if after.outcome or state.offer is mover:
        return Step(after, move.uci, events)
    at_once = after_draw(state, mover)  # It may be had without the move.
    return at_once if at_once.state.outcome else Step(after, f"draw {move.uci}", events)


def after_resigning(state: State, side: Side, *, may_draw: bool = False) -> Step[State]:
    """With `may_draw`, it is a draw if the other side could never mate (FIDE 5.1.2)."""
    if state.seats[side] != HUMAN:
        raise Refusal("not-yours", "chess.refused.resign-for-computer")
    if may_draw and not state.rule_set.could_win(state.board, side.opponent):
        drawn = state._replace(outcome=Outcome(Reason.RESIGNATION_AGAINST_NO_MATE))
        return Step(drawn, f"resign {side} {OR_DRAW}")
    outcome = Outcome(Reason.RESIGNATION, side.opponent)
    return Step(state._replace(outcome=outcome), f"resign {side}")
