"""What a player of number baseball may know."""

from collections.abc import Iterable
from typing import Literal, TypedDict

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


class View(TypedDict):
    digits: int
    guesses: list[Clue]
    secret: str | None
    over: bool
    duel: DuelView | None


def count_of(clue: Clue) -> Count:
    return Count(clue["strikes"], clue["balls"])


def evidence_of(clues: Iterable[Clue]) -> Evidence:
    return tuple((clue["guess"], count_of(clue)) for clue in clues)


def clues_of(evidence: Iterable[tuple[str, Count]]) -> list[Clue]:
    return [Clue(guess=guess, strikes=count[0], balls=count[1]) for guess, count in evidence]
