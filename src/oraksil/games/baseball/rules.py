"""The rules of number baseball."""

from typing import NamedTuple, TypedDict

from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Result, Rules, Step
from oraksil.games.baseball.digits import draw_secret, judge, parse_number

CHEAT = "cheat"


class Clue(TypedDict):
    guess: str
    strikes: int
    balls: int


class View(TypedDict):
    digits: int
    guesses: list[Clue]
    secret: str | None
    over: bool


class Round(NamedTuple):
    secret: str
    guesses: tuple[str, ...] = ()
    is_revealed: bool = False


class Baseball(Rules[Round, View]):
    def start(self, options: Options, seed: int) -> Round:
        digits, secret = options["digits"], options["secret"]
        if secret is not None and len(secret) != digits:
            raise Refusal("option", "baseball.refused.secret-and-digits", digits=digits)
        return Round(secret or draw_secret(Rng(seed, "secret"), digits))

    def apply(self, state: Round, action: str) -> Step[Round]:
        if action.strip().lower() == CHEAT:
            shown = Message("baseball.secret", secret=state.secret)
            return Step(state._replace(is_revealed=True), CHEAT, [shown], assists=True)
        guess = parse_number(action, len(state.secret))
        state = state._replace(guesses=(*state.guesses, guess))
        events = [judge(state.secret, guess).call()]
        if guess == state.secret:
            events.append(Message("baseball.won", tries=len(state.guesses)))
            if len(state.guesses) == 1:
                events.append(Message("baseball.first-try"))
        return Step(state, guess, events)

    def view(self, state: Round) -> View:
        over = self.is_over(state)
        return {
            "digits": len(state.secret),
            "guesses": [_clue(state.secret, guess) for guess in state.guesses],
            "secret": state.secret if over or state.is_revealed else None,
            "over": over,
        }

    def is_over(self, state: Round) -> bool:
        return state.guesses[-1:] == (state.secret,)

    def has_begun(self, state: Round) -> bool:
        return bool(state.guesses)

    def result(self, state: Round) -> Result:
        return solo_result(len(state.secret), len(state.guesses))


def solo_result(digits: int, tries: int) -> Result:
    return Result(tries, won=True, category=str(digits), details={"digits": digits})


def _clue(secret: str, guess: str) -> Clue:
    strikes, balls = judge(secret, guess)
    return {"guess": guess, "strikes": strikes, "balls": balls}
