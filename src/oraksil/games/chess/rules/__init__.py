"""A game of chess: moves, draw offers and resignation."""

from functools import lru_cache

from oraksil.core.clock import WAIT, Clock, untimed
from oraksil.core.lesson import NEXT
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.puzzle import puzzle_in
from oraksil.core.rules import Payoffs, Result, Rules, Seat, Step, zero_sum
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.rules import run, solving, timing
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.chess960 import is_chess960, start_of
from oraksil.games.chess.rules.fen import is_diagram, read_fen, write_fen
from oraksil.games.chess.rules.notation import read_move
from oraksil.games.chess.rules.options import Category, typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Outcome, Reason, Variant
from oraksil.games.chess.rules.score import as_points, half_points
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN, OUTSIDE, seats_of
from oraksil.games.chess.rules.state import (
    OR_DRAW,
    State,
    after_declining,
    after_draw,
    after_move,
    after_move_for_draw,
    after_resigning,
    judged,
)
from oraksil.games.chess.rules.view import View

_SEAT_OF = {side: side.value for side in Side}
SEATS = tuple(_SEAT_OF.values())
_VERDICTS = {"1-0": Side.WHITE, "0-1": Side.BLACK, "1/2-1/2": None}


class ChessRules(Rules[State, View]):
    """An action is a move, `draw`, `decline` or `resign`. A word may name a side: `resign black`.

    `decline` says no to the other side's offer of a draw, as a move also does.
    `draw Ng8` makes a move and claims the draw that it brings about, or else offers one.
    `resign white or-draw` is a draw if Black could never mate. `spelt_out` adds that word.
    An imported game may also end with its recorded result, as in `verdict 1-0`.
    With a clock, each action also says how long it took, as in `e2e4 @4200`.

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
        if chosen.get("lesson"):
            from oraksil.games.chess.lessons import playing

            return playing.start(options)
        if puzzles := chosen.get("puzzle_run"):
            return run.start(puzzles)
        if puzzle := puzzle_in(options):
            return solving.start(puzzle, rule_set, chess960=is_chess960(options))
        fen = start_of(options, seed) if chosen["fen"] is None else chosen["fen"]
        is_imported = chosen.get("result") is not None
        board = read_fen(fen, rule_set, chess960=is_chess960(options), may_be_diagram=is_imported)
        state = State(rule_set, seats, category_of(options), board, board, (board.position,))
        if is_imported and is_diagram(board, rule_set):
            outcome = Outcome(Reason.DIAGRAM)
            return state._replace(outcome=outcome, recorded_result=chosen["result"])
        return judged(
            timing.wound_up(state, options)._replace(recorded_result=chosen.get("result"))
        )

    def apply(self, state: State, action: str) -> Step[State]:
        if state.lesson:
            from oraksil.games.chess.lessons import playing

            return playing.attempt(state, action)
        if state.run:
            return run.attempt(state, action)
        if state.task:
            return solving.attempt(state, action)
        if state.clock:
            return timing.against_the_clock(state, action, self._play)
        return self._play(state, action)

    def _play(self, state: State, action: str) -> Step[State]:
        match action.lower().split():
            case ["draw"]:
                return after_draw(state, state.board.turn)
            case ["draw", "white" | "black" as side]:
                return after_draw(state, Side(side))
            case ["draw", _, *_]:
                _, text = action.split(maxsplit=1)
                return after_move_for_draw(state, read_move(text, state.board, state.rule_set))
            case ["decline"]:
                return after_declining(state, (state.offer or state.board.turn).opponent)
            case ["decline", "white" | "black" as side]:
                return after_declining(state, Side(side))
            case ["resign"]:
                return after_resigning(state, state.board.turn)
            case ["resign", "white" | "black" as side]:
                return after_resigning(state, Side(side))
            case ["resign", suffix] if suffix == OR_DRAW:
                return after_resigning(state, state.board.turn, may_draw=True)
            case ["resign", "white" | "black" as side, suffix] if suffix == OR_DRAW:
                return after_resigning(state, Side(side), may_draw=True)
            case ["resign", *_]:
                raise Refusal("syntax", "chess.refused.resign")
            case ["verdict", result] if result == state.recorded_result and result in _VERDICTS:
                outcome = Outcome(Reason.RECORDED, _VERDICTS[result])
                return Step(state._replace(outcome=outcome), f"verdict {result}")
            case _:
                move = read_move(action, state.board, state.rule_set)
                # In a stored match, `draw` and then a move was only ever an offer.
                if state.offer is state.board.turn and action != move.uci:
                    return after_move_for_draw(state, move)
                return after_move(state, move)

    def apply_as(self, state: State, seat: Seat, action: str) -> Step[State]:
        """Resigning, and offering, accepting or declining a draw, need no turn."""
        said = untimed(action)[0]
        words = said.lower().split()
        if words[:1] == ["resign"] and words[-1] == OR_DRAW:
            words.pop()  # It is added again below, once the side is known.
        match words:
            case ["draw" | "decline" | "resign" as deed, *named] if named in ([], [seat]):
                for_seat = f"{deed} {seat}{action.removeprefix(said)}"
                return self.apply(state, self.spelt_out(state, for_seat))
            case ["draw" | "decline" | "resign", "white" | "black"] | ["verdict", _]:
                raise Refusal("forbidden", "common.only-your-seat")
            case [word] if word in (WAIT, run.TIME_UP):
                raise Refusal("syntax", "chess.refused.syntax", text=said)
            case _:
                _refuse_early_agreement(state, words)
                return super().apply_as(state, seat, action)

    def spelt_out(self, state: State, action: str) -> str:
        """Applies the laws that a stored match may not have been played by.

        A draw cannot be agreed until both sides have moved, and resigning to a side that could
        never mate is a draw. After one's own `draw`, a move claims the draw that it brings about.
        """
        said = untimed(action)[0]
        words = said.lower().split()
        _refuse_early_agreement(state, words)
        is_resignation = words in (["resign"], ["resign", "white"], ["resign", "black"])
        if is_resignation and not state.task:
            both_could_win = all(state.rule_set.could_win(state.board, side) for side in Side)
            return action if both_could_win else f"{said} {OR_DRAW}{action.removeprefix(said)}"
        is_claim = state.offer is state.board.turn and is_move(action.strip())
        return f"draw {action.removeprefix('draw ')}" if is_claim else action

    def can_resign(self, state: State) -> bool:
        return state.run is None and state.lesson is None

    def is_idle(self, state: State, action: str) -> bool:
        """Offering or declining a draw leaves it the same side's move."""
        match untimed(action)[0].lower().split():
            case ["draw" | "decline"] | ["draw" | "decline", "white" | "black"]:
                return True
            case words:
                return words == [WAIT]

    def clock(self, state: State) -> Clock | None:
        return state.clock

    def seats(self, state: State) -> tuple[Seat, ...]:
        if state.lesson:
            return (Side.WHITE.value,)
        return (state.task.solver.value,) if state.task else SEATS

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seats(state) if state.seats[seat] != HUMAN])

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return (_SEAT_OF[state.board.turn],)

    def legal_actions(self, state: State, seat: Seat) -> list[str]:
        if state.lesson:
            from oraksil.games.chess.lessons import playing

            if playing.is_paused(state):
                return [NEXT]
        return list(_legal_moves(state.rule_set, state.board))

    def payoffs(self, state: State) -> Payoffs:
        if state.run:  # A party reads this during the run too.
            return dict.fromkeys(self.seats(state), sum(state.run.marks))
        assert state.outcome is not None
        if state.task:
            return {state.task.solver.value: -state.task.misses}
        return zero_sum(self.seats(state), state.outcome.winner)

    def view(self, state: State) -> View:
        board, outcome = state.board, state.outcome
        has_no_result = state.task or (outcome and outcome.reason is Reason.DIAGRAM)
        view = View(
            fen=write_fen(board),
            moves=[] if outcome else list(_legal_moves(state.rule_set, board)),
            score={seat: as_points(half_points(board, side)) for side, seat in _SEAT_OF.items()},
            result=outcome.result if outcome and not has_no_result else None,
            over=outcome is not None,
            rules=state.rule_set.name,
            seats=dict(state.seats),
            turn=_SEAT_OF[board.turn],
            check=board.in_check(board.turn),
            start=_first_fen(state.start),
            history=list(state.history),
            offer=state.offer.value if state.offer and not outcome else None,
            reason=outcome.reason.value if outcome else None,
            chess960=state.start.is_chess960,
            clock=timing.view_of(state),
            puzzle=None if state.run else solving.view_of(state),
        )
        if state.run:
            view["run"] = run.view_of(state)
        if state.lesson:
            from oraksil.games.chess.lessons import playing

            return playing.with_lesson(view, state)
        return view

    def is_over(self, state: State) -> bool:
        return state.outcome is not None

    def result(self, state: State) -> Result | None:
        if state.run or state.lesson:
            return None
        if state.task and state.outcome:
            return Result(state.task.misses, state.outcome.reason is Reason.SOLVED, "puzzle")
        if state.outcome is None or state.recorded_result or HUMAN not in state.seats.values():
            return None
        winner, plies = state.outcome.winner, len(state.history)
        won = winner is not None and state.seats[winner] == HUMAN
        if won and plies < (1 if winner is state.start.turn else 2):
            return None  # The winner never moved.
        details: dict[str, str | bool] = {"result": state.outcome.result}
        if state.outcome.reason is Reason.TIME:
            details["unranked"] = True  # The number of moves says nothing about such a win.
        return Result(score=full_moves(plies), won=won, category=state.category, details=details)


def _refuse_early_agreement(state: State, words: list[str]) -> None:
    """Raises if these words accept a draw before both sides have moved (FIDE 5.2.3)."""
    if words[:1] != ["draw"] or state.offer is None or state.board.both_have_moved:
        return
    speaker = Side(words[1]) if words[1:] in (["white"], ["black"]) else state.board.turn
    if state.offer is speaker.opponent:
        raise Refusal("illegal", "chess.refused.early-draw")


def full_moves(plies: int) -> int:
    """A last move without a reply counts in full."""
    return (plies + 1) // 2


def is_move(action: str) -> bool:
    """Whether a stored action moves a piece.

    >>> [is_move(action) for action in ("e2e4", "draw f6g8", "draw", "draw black", "verdict 1-0")]
    [True, True, False, False, False]
    """
    square = action.removeprefix("draw ")[:2]
    return square[1:].isdigit() and square[0] != "@"


def category_of(options: Options) -> str:
    """
    >>> category_of({"rules": "standard", "black": "computer", "skill": 2})
    'standard/computer/2'
    """
    rivals = [who.partition(":")[0] for who in seats_of(options).values() if who != HUMAN]
    chosen = typed(options)
    if not rivals:
        return Category(chosen["rules"]).key
    opponent = LADDER.playing(options, chosen["skill"])
    name = opponent.name if opponent and opponent.own_number and rivals[0] == COMPUTER else None
    return Category(chosen["rules"], rivals[0], chosen["skill"], name).key


def recorded_payoffs(options: Options) -> Payoffs | None:
    result = typed(options)["result"]
    return zero_sum(SEATS, _VERDICTS[result]) if result in _VERDICTS else None


@lru_cache(maxsize=4)
def _legal_moves(rule_set: Variant, board: Board) -> tuple[str, ...]:
    """Remembered, because the view and the list of legal actions ask for the same board."""
    return tuple(sorted([move.uci for move in rule_set.legal_moves(board)]))


_first_fen = lru_cache(maxsize=64)(write_fen)
"""Every view of a match has the same `start`, and most matches start alike."""
