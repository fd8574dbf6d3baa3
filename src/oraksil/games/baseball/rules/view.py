"""What a player of number baseball may know."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, NotRequired, TypedDict

from oraksil.core.message import Message
from oraksil.core.rules import Seat
from oraksil.games.baseball.rules.digits import Count, Evidence

Phase = Literal["guess", "computer", "answer", "correct", "over"]
Winner = Literal["player", "computer", "tie"]


class Clue(TypedDict):
    guess: str
    strikes: int
    balls: int


class DuelView(TypedDict):
    phase: Phase
    answers: list[Clue]
    asked: str | None
    winner: Winner | None
    confided: NotRequired[bool]
    """There once the player has entered their secret, so that the rules answer for them."""


class VersusView(TypedDict):
    phase: Literal["secret", "guess", "over"]
    turn: Seat | None
    """The first seat that is to act."""
    ready: list[Seat]
    """The seats that have set their secrets."""
    guesses: dict[Seat, list[Clue]]
    secrets: dict[Seat, str | None]
    """Until the end, only the viewer's own."""
    winner: Seat | None
    resigned: NotRequired[Seat]


class Miss(TypedDict):
    answer: str
    clue: int
    """The first that it contradicts, counted from 1."""


class DrillView(TypedDict):
    name: str
    rating: int
    misses: list[Miss]
    solved: bool


class View(TypedDict):
    digits: int
    guesses: list[Clue]
    """In versus, the viewer's. A shared screen gets those of the seat to act, or else seat 1's."""
    secret: str | None
    over: bool
    duel: DuelView | None
    versus: VersusView | None
    stopped: NotRequired[bool]
    """There if a party's round ended before the secret was found."""
    drill: NotRequired[DrillView]
    """There in a drill, whose given clues are the `guesses`."""


def count_of(clue: Clue) -> Count:
    return Count(clue["strikes"], clue["balls"])


def round_verdict(view: View) -> Message:
    """Of a round that is over, whether it was played alone or as a duel."""
    if view["duel"]:
        return Message(f"baseball.duel.{view['duel']['winner']}", secret=view["secret"])
    if view["guesses"] and view["guesses"][-1]["guess"] == view["secret"]:
        return Message("baseball.won", tries=len(view["guesses"]))
    return Message(
        f"baseball.{'not-found' if 'stopped' in view else 'gave-up'}", secret=view["secret"]
    )


def earlier_try(view: View, guess: str) -> Message | None:
    """A warning, if whoever is to guess has made this guess before."""
    if "drill" in view:
        return None
    for number, clue in enumerate(view["guesses"], 1):
        if clue["guess"] == guess:
            call = count_of(clue).call()
            return Message("baseball.repeated", guess=guess, number=number, call=call)
    return None


def evidence_of(clues: Iterable[Clue]) -> Evidence:
    return tuple((clue["guess"], count_of(clue)) for clue in clues)


def clues_of(evidence: Iterable[tuple[str, Count]]) -> list[Clue]:
    return [Clue(guess=guess, strikes=count[0], balls=count[1]) for guess, count in evidence]


class Row(NamedTuple):
    """One side's line on the scoreboard."""

    name: Message
    clues: list[Clue]


def duel_rows(view: View, duel: DuelView) -> list[Row]:
    return [
        Row(Message("baseball.duel.you"), view["guesses"]),
        Row(Message("baseball.duel.opponent"), duel["answers"]),
    ]


def versus_rows(versus: VersusView) -> list[Row]:
    return [
        Row(Message("baseball.versus.player", seat=seat), clues)
        for seat, clues in versus["guesses"].items()
    ]
