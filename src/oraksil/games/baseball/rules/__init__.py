"""The rules of number baseball, alone or in a duel."""

from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Result, Rules, Step
from oraksil.games.baseball.rules.digits import draw_secret, judge, parse_number
from oraksil.games.baseball.rules.duel import (
    INNINGS,
    Duel,
    parse_answer,
    parse_correction,
    write_answer,
)
from oraksil.games.baseball.rules.view import DuelView, Phase, View, Winner, clues_of

CHEAT = "cheat"


class Round(NamedTuple):
    secret: str
    duel: Duel | None = None
    guesses: tuple[str, ...] = ()
    is_revealed: bool = False

    @property
    def is_solved(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    @property
    def phase(self) -> Phase:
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
        if self.is_solved == (self.duel is not None and self.duel.is_solved):
            return "tie"
        return "player" if self.is_solved else "computer"


class Baseball(Rules[Round, View]):
    def start(self, options: Options, seed: int) -> Round:
        digits, secret = options["digits"], options["secret"]
        if secret is not None and len(secret) != digits:
            raise Refusal("option", "baseball.refused.secret-and-digits", digits=digits)
        duel = Duel(digits, options["skill"]) if options["mode"] == "duel" else None
        return Round(secret or draw_secret(Rng(seed, "secret"), digits), duel)

    def apply(self, state: Round, action: str) -> Step[Round]:
        if action.strip().lower() == CHEAT:
            shown = Message("baseball.secret", secret=state.secret)
            return Step(state._replace(is_revealed=True), CHEAT, [shown], assists=True)
        if state.duel is None or state.phase == "guess":
            return _guess(state, action)
        return _computers_half(state, state.duel, action)

    def view(self, state: Round) -> View:
        over, duel = self.is_over(state), None
        if state.duel:
            answers, winner = clues_of(state.duel.answered), state.winner if over else None
            duel = DuelView(
                phase=state.phase, answers=answers, asked=state.duel.asked, winner=winner
            )
        return View(
            digits=len(state.secret),
            guesses=clues_of((guess, judge(state.secret, guess)) for guess in state.guesses),
            secret=state.secret if over or state.is_revealed else None,
            over=over,
            duel=duel,
        )

    def is_over(self, state: Round) -> bool:
        return state.phase == "over"

    def computer_to_act(self, state: Round) -> bool:
        return state.phase == "computer"

    def has_begun(self, state: Round) -> bool:
        return bool(state.guesses)

    def result(self, state: Round) -> Result:
        digits, tries = len(state.secret), len(state.guesses)
        if state.duel is None:
            return solo_result(digits, tries)
        details = {"digits": digits, "mode": "duel", "winner": state.winner}
        return Result(tries, state.winner == "player", f"duel/{digits}/{state.duel.skill}", details)


def solo_result(digits: int, tries: int) -> Result:
    return Result(tries, won=True, category=str(digits), details={"digits": digits})


def _guess(state: Round, action: str) -> Step[Round]:
    guess = parse_number(action, len(state.secret))
    state = state._replace(guesses=(*state.guesses, guess))
    events = [judge(state.secret, guess).call()]
    if state.is_solved:
        events.append(Message("baseball.won", tries=len(state.guesses)))
        if len(state.guesses) == 1:
            events.append(Message("baseball.first-try"))
    return Step(state, guess, events)


def _computers_half(state: Round, duel: Duel, action: str) -> Step[Round]:
    if state.phase == "computer":
        guess = parse_number(action, duel.digits)
        asked = Message("baseball.duel.asks", guess=guess)
        return Step(state._replace(duel=duel._replace(asked=guess)), guess, [asked])
    if state.phase == "answer":
        count = parse_answer(action, duel.digits)
        state, action = state._replace(duel=duel.answer(count)), write_answer(count)
    else:
        inning, count = parse_correction(action, duel)
        state = state._replace(duel=duel.correct(inning, count))
        action = f"fix {inning} {write_answer(count)}"
    if state.phase == "correct":
        return Step(state, action, [Message("baseball.duel.contradiction")])
    if state.phase == "over":
        return Step(state, action, [Message(f"baseball.duel.{state.winner}", secret=state.secret)])
    return Step(state, action)
