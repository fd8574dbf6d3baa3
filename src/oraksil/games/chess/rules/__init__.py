"""A game of chess: moves, draw offers and resignation."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from oraksil.core.history import extended
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Payoffs, Result, Rules, Seat, Step, zero_sum
from oraksil.games.chess.rules.board import Board, RepetitionKey
from oraksil.games.chess.rules.events import events_of
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.options import Category, typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Outcome, Reason, Variant
from oraksil.games.chess.rules.score import as_points, half_points
from oraksil.games.chess.rules.seats import HUMAN, OUTSIDE, seats_of
from oraksil.games.chess.rules.view import View

SEATS = tuple(side.value for side in Side)
_VERDICTS = {"1-0": Side.WHITE, "0-1": Side.BLACK, "1/2-1/2": None}

_REMEMBERED = 150
"""Quiet plies. Only an imported game runs on past that many."""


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

    @property
    def occurrences(self) -> int:
        return self.positions.count(self.board.position)


class ChessRules(Rules[State, View]):
    """An action is a move, `draw` or `resign`. The last two may name a side: `resign black`.

    `draw Ng8` makes a move and claims the draw that it brings about, or else offers one.
    An imported game may also end with its recorded result, as in `verdict 1-0`.

    >>> rules = ChessRules()
    >>> state = rules.start({"rules": "standard", "fen": None}, seed=0)
    >>> for action in ("f3", "e5", "g4", "Qh4"):
    ...     state = rules.apply(state, action).state
    >>> rules.view(state)["result"], rules.view(state)["reason"]
    ('0-1', 'checkmate')
    """

    def start(self, options: Options, seed: int) -> State:
        chosen = typed(options)
        rule_set, seats = RULE_SETS[chosen["rules"]], seats_of(options)
        if not rule_set.guards_king and any(who.startswith(OUTSIDE) for who in seats.values()):
            raise Refusal("option", "chess.outside.standard-only")
        board = read_fen(START if chosen["fen"] is None else chosen["fen"], rule_set)
        state = State(rule_set, seats, category_of(options), board, board, (board.position,))
        return _judged(state._replace(recorded_result=chosen.get("result")))

    def apply(self, state: State, action: str) -> Step[State]:
        match action.lower().split():
            case ["draw"]:
                return _draw(state, state.board.turn)
            case ["draw", "white" | "black" as side]:
                return _draw(state, Side(side))
            case ["draw", _, *_]:
                _, text = action.split(maxsplit=1)
                return _move_for_draw(state, read_move(text, state.board, state.rule_set))
            case ["resign"]:
                return _resign(state, state.board.turn)
            case ["resign", "white" | "black" as side]:
                return _resign(state, Side(side))
            case ["resign", *_]:
                raise Refusal("syntax", "chess.refused.resign")
            case ["verdict", result] if result == state.recorded_result and result in _VERDICTS:
                outcome = Outcome(Reason.RECORDED, _VERDICTS[result])
                return Step(state._replace(outcome=outcome), f"verdict {result}")
            case _:
                move = read_move(action, state.board, state.rule_set)
                # In a stored match, `draw` and then a move was only ever an offer.
                if state.offer is state.board.turn and action != move.uci:
                    return _move_for_draw(state, move)
                return _move(state, move)

    def apply_as(self, state: State, seat: Seat, action: str) -> Step[State]:
        """Resigning, and offering or accepting a draw, need no turn."""
        match action.lower().split():
            case ["draw" | "resign" as deed]:
                return self.apply(state, f"{deed} {seat}")
            case ["draw" | "resign", side] if side == seat:
                return self.apply(state, action)
            case ["draw" | "resign", "white" | "black"] | ["verdict", _]:
                raise Refusal("forbidden", "common.only-your-seat")
            case _:
                return super().apply_as(state, seat, action)

    def spelt_out(self, state: State, action: str) -> str:
        """After one's own `draw`, a move claims the draw that it brings about."""
        is_claim = state.offer is state.board.turn and is_move(action.strip())
        return f"draw {action.removeprefix('draw ')}" if is_claim else action

    def can_resign(self, state: State) -> bool:
        return True

    def is_idle(self, state: State, action: str) -> bool:
        """An offer of a draw leaves it the same side's move."""
        return action.lower().split() in (["draw"], ["draw", "white"], ["draw", "black"])

    def seats(self, state: State) -> tuple[Seat, ...]:
        return SEATS

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if state.seats[seat] != HUMAN)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (state.board.turn.value,)

    def legal_actions(self, state: State, seat: Seat) -> list[str]:
        return list(_legal_moves(state.rule_set, state.board))

    def payoffs(self, state: State) -> Payoffs:
        assert state.outcome is not None
        return zero_sum(SEATS, state.outcome.winner)

    def view(self, state: State) -> View:
        board, outcome = state.board, state.outcome
        return View(
            fen=write_fen(board),
            moves=[] if outcome else list(_legal_moves(state.rule_set, board)),
            score={side.value: as_points(half_points(board, side)) for side in Side},
            result=outcome.result if outcome else None,
            over=outcome is not None,
            rules=state.rule_set.name,
            seats=dict(state.seats),
            turn=board.turn.value,
            check=board.in_check(board.turn),
            start=write_fen(state.start),
            history=list(state.history),
            offer=state.offer.value if state.offer and not outcome else None,
            reason=outcome.reason.value if outcome else None,
        )

    def is_over(self, state: State) -> bool:
        return state.outcome is not None

    def result(self, state: State) -> Result | None:
        if state.outcome is None or state.recorded_result or HUMAN not in state.seats.values():
            return None
        winner, plies = state.outcome.winner, len(state.history)
        won = winner is not None and state.seats[winner] == HUMAN
        if won and plies < (1 if winner is state.start.turn else 2):
            return None  # The winner never moved.
        return Result(
            score=full_moves(plies),
            won=won,
            category=state.category,
            details={"result": state.outcome.result},
        )


def full_moves(plies: int) -> int:
    """A last move without a reply counts in full."""
    return (plies + 1) // 2


def is_move(action: str) -> bool:
    """Whether a stored action moves a piece.

    >>> [is_move(action) for action in ("e2e4", "draw f6g8", "draw", "draw black", "verdict 1-0")]
    [True, True, False, False, False]
    """
    return action.removeprefix("draw ")[1:2].isdigit()


def category_of(options: Options) -> str:
    """
    >>> category_of({"rules": "standard", "black": "computer", "skill": 2})
    'standard/computer/2'
    """
    rivals = [who.partition(":")[0] for who in seats_of(options).values() if who != HUMAN]
    chosen = typed(options)
    if not rivals:
        return Category(chosen["rules"]).key
    return Category(chosen["rules"], rivals[0], chosen["skill"]).key


def recorded_payoffs(options: Options) -> Payoffs | None:
    result = typed(options)["result"]
    return zero_sum(SEATS, _VERDICTS[result]) if result in _VERDICTS else None


@lru_cache(maxsize=4)
def _legal_moves(rule_set: Variant, board: Board) -> tuple[str, ...]:
    """Remembered, because the view and the list of legal actions ask for the same board."""
    return tuple(sorted(move.uci for move in rule_set.legal_moves(board)))


def _move(state: State, move: Move) -> Step[State]:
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
    return Step(_judged(after), move.uci, events)


def _judged(state: State) -> State:
    if state.recorded_result:  # Old games play on past today's automatic draws.
        return state._replace(outcome=state.rule_set.forced_outcome(state.board))
    return state._replace(outcome=state.rule_set.outcome(state.board, state.occurrences))


def _draw(state: State, side: Side) -> Step[State]:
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


def _move_for_draw(state: State, move: Move) -> Step[State]:
    """As the laws have it, a claim that fails stands as an offer, and its move is played."""
    mover = state.board.turn
    after, _, events, _ = _move(state._replace(offer=mover), move)
    if after.outcome is None and (claimed := after.rule_set.claim(after.board, after.occurrences)):
        return Step(after._replace(outcome=claimed), f"draw {move.uci}", events)
    if after.outcome or state.offer is mover:
        return Step(after, move.uci, events)
    at_once = _draw(state, mover)  # It may be had without the move.
    return at_once if at_once.state.outcome else Step(after, f"draw {move.uci}", events)


def _resign(state: State, side: Side) -> Step[State]:
    if state.seats[side] != HUMAN:
        raise Refusal("not-yours", "chess.refused.resign-for-computer")
    outcome = Outcome(Reason.RESIGNATION, side.opponent)
    return Step(state._replace(outcome=outcome), f"resign {side}")
