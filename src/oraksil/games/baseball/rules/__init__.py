"""The rules of number baseball, alone or in a duel. `versus` and `drill` have the others."""

from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.history import extended
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.puzzle import puzzle_in
from oraksil.core.rng import Rng
from oraksil.core.rules import RESIGN, Payoffs, Result, Rules, Seat, Step, numbered_seats, zero_sum
from oraksil.games.baseball.rules import drill, versus
from oraksil.games.baseball.rules.digits import Count, draw_secret, fitting, judge, parse_number
from oraksil.games.baseball.rules.drill import Drill
from oraksil.games.baseball.rules.duel import (
    INNINGS,
    Duel,
    parse_answer,
    parse_correction,
    parse_secret,
    write_answer,
)
from oraksil.games.baseball.rules.options import Category, typed
from oraksil.games.baseball.rules.versus import Versus
from oraksil.games.baseball.rules.view import DuelView, Phase, View, Winner, clues_of

CHEAT = "cheat"
PLAYER, COMPUTER = numbered_seats(2)
TIME_UP = "time_up"
"""Ends a party's heat as it stands. No seat may play it."""


class Round(NamedTuple):
    """The player against the computer's secret."""

    secret: str
    duel: Duel | None = None
    guesses: Sequence[str] = ()
    is_revealed: bool = False
    has_resigned: bool = False
    was_stopped: bool = False
    """It counts as resigning, but the player did not choose it."""
    is_challenge: bool = False
    """Its tries are compared with other people's, so it cannot be given up."""

    @property
    def is_solved(self) -> bool:
        return bool(self.guesses) and self.guesses[-1] == self.secret

    @property
    def phase(self) -> Phase:
        if self.has_resigned:
            return "over"
        if self.duel is None:
            return "over" if self.is_solved else "guess"
        if self.duel.asked:
            return "answer"
        if self.duel.is_contradictory:
            return "correct"
        if len(self.duel.answered) < len(self.guesses):
            return "computer"  # It always gets its half of the inning.
        is_decided = self.is_solved or self.duel.is_solved or len(self.guesses) == INNINGS
        return "over" if is_decided else "guess"

    @property
    def winner(self) -> Winner:
        if self.has_resigned:
            return "computer"
        if self.is_solved == (self.duel is not None and self.duel.is_solved):
            return "tie"
        return "player" if self.is_solved else "computer"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (PLAYER, COMPUTER) if self.duel else (PLAYER,)

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return (COMPUTER if self.phase == "computer" else PLAYER,)

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def payoffs(self) -> Payoffs:
        if self.duel is None:
            # Giving up must not pay, so it counts as going on to try every possible secret.
            penalty = len(fitting(len(self.secret))) if self.has_resigned else 0
            return {PLAYER: -len(self.guesses) - penalty}
        return zero_sum(self.seats, {"player": PLAYER, "computer": COMPUTER}.get(self.winner))

    @property
    def result(self) -> Result:
        digits, tries = len(self.secret), len(self.guesses)
        if self.duel is None:
            return solo_result(digits, tries)._replace(won=not self.has_resigned)
        details = {"digits": digits, "mode": "duel", "winner": self.winner}
        category = Category("duel", digits, self.duel.skill).key
        return Result(tries, self.winner == "player", category, details)


State = Round | Versus | Drill


class Baseball(Rules[State, View]):
    """It lists no legal actions: a guess can be any of hundreds or thousands of numbers."""

    def start(self, options: Options, seed: int) -> State:
        if puzzle := puzzle_in(options):
            return drill.start(puzzle)
        chosen = typed(options)
        digits, secret = chosen["digits"], chosen["secret"]
        if chosen["mode"] == "versus":
            if secret is not None:
                raise Refusal("option", "baseball.refused.secret-and-versus")
            return Versus(digits)
        if secret is not None and len(secret) != digits:
            raise Refusal("option", "baseball.refused.secret-and-digits", digits=digits)
        duel = Duel(digits, chosen["skill"]) if chosen["mode"] == "duel" else None
        is_challenge = bool(options.get("daily")) or options.get("to_beat") is not None
        secret = secret or draw_secret(Rng(seed, "secret"), digits)
        return Round(secret, duel, is_challenge=is_challenge)

    def apply(self, state: State, action: str) -> Step[State]:
        return _apply(state, action, None)

    def apply_as(self, state: State, seat: Seat, action: str) -> Step[State]:
        if not isinstance(state, Versus) and seat not in state.to_act:
            raise Refusal("turn", "common.not-your-turn")
        return _apply(state, action, seat)

    def view(self, state: State) -> View:
        return self.view_for(state, None)

    def view_for(self, state: State, seat: Seat | None) -> View:
        if isinstance(state, Drill):
            return drill.view_of(state)
        return versus.view_for(state, seat) if isinstance(state, Versus) else _view(state)

    def seats(self, state: State) -> tuple[Seat, ...]:
        return state.seats

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return state.to_act

    def computer_seats(self, state: State) -> tuple[Seat, ...]:
        return (COMPUTER,) if isinstance(state, Round) and state.duel else ()

    def is_over(self, state: State) -> bool:
        return state.is_over

    def can_resign(self, state: State) -> bool:
        return not isinstance(state, Round)

    def is_secret(self, action: str) -> bool:
        return action.startswith(versus.SECRET)

    def has_begun(self, state: State) -> bool:
        return isinstance(state, Drill) or bool(state.guesses) or state.is_over

    def payoffs(self, state: State) -> Payoffs:
        return state.payoffs

    def result(self, state: State) -> Result | None:
        return state.result


def _apply(state: State, action: str, sender: Seat | None) -> Step[State]:
    is_cheat = action.strip().lower() == CHEAT
    if isinstance(state, Drill):
        return drill.apply(state, RESIGN if is_cheat else action)
    if is_cheat:
        if isinstance(state, Versus):
            raise Refusal("forbidden", "common.against-people")
        shown = Message("baseball.secret", secret=state.secret)
        return Step(state._replace(is_revealed=True), CHEAT, [shown], assists=True)
    if isinstance(state, Versus):
        return versus.apply(state, action, sender)
    if action == TIME_UP and sender is None and not (state.duel or state.is_challenge):
        not_found = Message("baseball.not-found", secret=state.secret)
        return Step(state._replace(has_resigned=True, was_stopped=True), TIME_UP, [not_found])
    if action.strip().lower() == RESIGN and state.phase != "computer":
        if state.is_challenge:
            raise Refusal("forbidden", "baseball.refused.give-up")
        gave_up = Message("baseball.gave-up", secret=state.secret)
        return Step(state._replace(has_resigned=True), RESIGN, [gave_up])
    if state.duel and state.phase != "computer" and (secret := parse_secret(action)) is not None:
        return _confide(state, state.duel, parse_number(secret, state.duel.digits))
    if state.duel is None or state.phase == "guess":
        return _guess(state, action)
    return _computers_half(state, state.duel, action)


def _view(state: Round) -> View:
    over, duel = state.is_over, None
    if state.duel:
        answers, winner = clues_of(state.duel.answered), state.winner if over else None
        duel = DuelView(phase=state.phase, answers=answers, asked=state.duel.asked, winner=winner)
        if state.duel.secret:
            duel["confided"] = True
    view = View(
        digits=len(state.secret),
        guesses=clues_of((guess, judge(state.secret, guess)) for guess in state.guesses),
        secret=state.secret if over or state.is_revealed else None,
        over=over,
        duel=duel,
        versus=None,
    )
    if state.was_stopped:
        view["stopped"] = True
    return view


def solo_result(digits: int, tries: int) -> Result:
    return Result(
        tries, won=True, category=Category("solo", digits).key, details={"digits": digits}
    )


def _guess(state: Round, action: str) -> Step[Round]:
    guess = parse_number(action, len(state.secret))
    state = state._replace(guesses=extended(state.guesses, guess))
    events = [judge(state.secret, guess).call()]
    if state.is_solved:
        events.append(Message("baseball.won", tries=len(state.guesses)))
        if len(state.guesses) == 1:
            events.append(Message("baseball.first-try"))
    return Step(state, guess, events)


def _computers_half(state: Round, duel: Duel, action: str) -> Step[Round]:
    if state.phase == "computer":
        guess = parse_number(action, duel.digits)
        if duel.secret:
            count = judge(duel.secret, guess)
            state = state._replace(duel=duel._replace(asked=guess).answer(count))
            return Step(state, guess, [_counted(guess, count), *_outcome(state)])
        asked = Message("baseball.duel.asks", guess=guess)
        return Step(state._replace(duel=duel._replace(asked=guess)), guess, [asked])
    if state.phase == "answer":
        count = parse_answer(action, duel.digits)
        state, action = state._replace(duel=duel.answer(count)), write_answer(count)
    else:
        inning, count = parse_correction(action, duel)
        state = state._replace(duel=duel.correct(inning, count))
        action = f"fix {inning} {write_answer(count)}"
    return Step(state, action, _outcome(state))


def _confide(state: Round, duel: Duel, secret: str) -> Step[Round]:
    state, events = state._replace(duel=duel.confide(secret)), [Message("baseball.duel.confided")]
    if duel.asked:
        events.append(_counted(duel.asked, judge(secret, duel.asked)))
    return Step(state, f"{versus.SECRET} {secret}", [*events, *_outcome(state)])


def _counted(guess: str, count: Count) -> Message:
    return Message("baseball.duel.counted", guess=guess, call=count.call())


def _outcome(state: Round) -> list[Message]:
    """What to announce after the computer's half of an inning, if anything."""
    if state.phase == "correct":
        return [Message("baseball.duel.contradiction")]
    if state.phase == "over":
        return [Message(f"baseball.duel.{state.winner}", secret=state.secret)]
    return []
