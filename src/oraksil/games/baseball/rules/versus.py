"""Two people against each other. Each sets a secret, and the rules do the counting."""

import re
from typing import NamedTuple

from oraksil.core.message import Message, Refusal
from oraksil.core.rules import RESIGN, Payoffs, Result, Seat, Step, numbered_seats, zero_sum
from oraksil.games.baseball.rules.digits import judge, parse_number
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.options import Category
from oraksil.games.baseball.rules.view import Clue, VersusView, View, clues_of

SEATS = FIRST, SECOND = numbered_seats(2)
RIVAL = {FIRST: SECOND, SECOND: FIRST}
SECRET = "secret"
_SETTING = rf"{SECRET}(?P<digits>.*?)(?:\bfor (?P<seat>[12]))?"


class Versus(NamedTuple):
    digits: int
    secrets: tuple[tuple[Seat, str], ...] = ()
    guesses: tuple[str, ...] = ()
    """Of both seats, in turn."""
    resigned: Seat | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that have yet to set a secret."""
        return tuple(seat for seat in SEATS if seat not in dict(self.secrets))

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return self.awaited or (SEATS[len(self.guesses) % 2],)

    @property
    def is_over(self) -> bool:
        """Only at the end of an inning, so that both get as many guesses."""
        innings, halves = divmod(len(self.guesses), 2)
        is_decided = innings == INNINGS or any(map(self.has_hit, SEATS))
        return self.resigned is not None or (not halves and is_decided)

    @property
    def winner(self) -> Seat | None:
        if self.resigned:
            return RIVAL[self.resigned]
        hitters = list(filter(self.has_hit, SEATS))
        return hitters[0] if self.is_over and len(hitters) == 1 else None

    @property
    def payoffs(self) -> Payoffs:
        return zero_sum(SEATS, self.winner)

    @property
    def result(self) -> Result | None:
        if self.resigned:  # Its innings say nothing of how well anyone guessed.
            return None
        details = {"digits": self.digits, "mode": "versus", "winner": self.winner or "tie"}
        category = Category("versus", self.digits).key
        return Result(len(self.guesses) // 2, self.winner is not None, category, details)

    def target_of(self, seat: Seat) -> str:
        return dict(self.secrets).get(RIVAL[seat], "")

    def guesses_of(self, seat: Seat) -> tuple[str, ...]:
        return self.guesses[SEATS.index(seat) :: 2]

    def has_hit(self, seat: Seat) -> bool:
        return self.target_of(seat) in self.guesses_of(seat)

    def clues_of(self, seat: Seat) -> list[Clue]:
        return clues_of((g, judge(self.target_of(seat), g)) for g in self.guesses_of(seat))


def apply(state: Versus, action: str, sender: Seat | None = None) -> Step[Versus]:
    """With no `sender`, a secret may name its seat, as in `secret 456 for 2`."""
    words = action.lower().split()
    if words == [RESIGN] and sender:
        return _resign(state, sender)
    if words in ([RESIGN, seat] for seat in SEATS):
        if sender not in (None, words[1]):
            raise Refusal("forbidden", "common.only-your-seat")
        return _resign(state, words[1])
    if sender and sender not in state.to_act:
        raise Refusal("turn", "common.not-your-turn")
    if setting := re.fullmatch(_SETTING, " ".join(words)):
        if sender and setting["seat"] not in (None, sender):
            raise Refusal("forbidden", "common.only-your-seat")
        return _set_secret(state, setting["seat"] or sender or state.to_act[0], setting["digits"])
    if state.awaited:
        raise Refusal("phase", "baseball.refused.secret-first")
    return _guess(state, parse_number(action, state.digits))


def _resign(state: Versus, seat: Seat) -> Step[Versus]:
    after = state._replace(resigned=seat)
    return Step(after, f"{RESIGN} {seat}", [verdict(_versus_view(after, None))])


def _set_secret(state: Versus, seat: Seat, digits: str) -> Step[Versus]:
    if seat not in state.awaited:
        raise Refusal("phase", "baseball.refused.secret-set")
    secret = parse_number(digits, state.digits)
    whose = "" if seat == state.to_act[0] else f" for {seat}"
    events = [
        Message("baseball.versus.ready", seat=seat),
        Message("baseball.versus.yours", secret=secret).privately(seat),
    ]
    after = state._replace(secrets=(*state.secrets, (seat, secret)))
    return Step(after, f"{SECRET} {secret}{whose}", events)


def _guess(state: Versus, guess: str) -> Step[Versus]:
    [seat], after = state.to_act, state._replace(guesses=(*state.guesses, guess))
    call = judge(state.target_of(seat), guess).call()
    events = [Message("baseball.versus.call", seat=seat, guess=guess, call=call)]
    if after.is_over:
        events.append(verdict(_versus_view(after, None)))
    elif after.has_hit(seat):
        events.append(Message("baseball.versus.last-chance"))
    return Step(after, guess, events)


def verdict(versus: VersusView) -> Message:
    if seat := versus.get("resigned"):
        return Message("baseball.versus.resigned", seat=seat, winner=versus["winner"])
    secrets = {"first": versus["secrets"][FIRST], "second": versus["secrets"][SECOND]}
    if versus["winner"]:
        return Message("baseball.versus.won", seat=versus["winner"], **secrets)
    return Message("baseball.versus.tie", **secrets)


def view_for(state: Versus, viewer: Seat | None) -> View:
    guesser = viewer or state.to_act[0]
    return View(
        digits=state.digits,
        guesses=state.clues_of(guesser),
        secret=state.target_of(guesser) if state.is_over else None,
        over=state.is_over,
        duel=None,
        versus=_versus_view(state, viewer),
    )


def _versus_view(state: Versus, viewer: Seat | None) -> VersusView:
    over, secrets = state.is_over, dict(state.secrets)
    view = VersusView(
        phase="over" if over else "secret" if state.awaited else "guess",
        turn=None if over else state.to_act[0],
        ready=[seat for seat in SEATS if seat in secrets],
        guesses={seat: state.clues_of(seat) for seat in SEATS},
        secrets={seat: secrets.get(seat) if over or seat == viewer else None for seat in SEATS},
        winner=state.winner,
    )
    if state.resigned:
        view["resigned"] = state.resigned
    return view
