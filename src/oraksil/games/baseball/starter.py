"""A number baseball bot. It guesses a number that fits every answer so far."""

import random
from itertools import permutations
from typing import Any


def count(secret: str, guess: str) -> tuple[int, int]:
    strikes = sum(ours == theirs for ours, theirs in zip(secret, guess, strict=True))
    return strikes, len(set(secret) & set(guess)) - strikes


def choose(view: dict[str, Any]) -> str:
    numbers = ["".join(p) for p in permutations("0123456789", view["digits"]) if p[0] != "0"]
    if view["versus"] and view["versus"]["phase"] == "secret":
        return "secret " + random.choice(numbers)
    clues = view["duel"]["answers"] if view["duel"] else view["guesses"]
    for clue in clues:
        answer = clue["strikes"], clue["balls"]
        numbers = [number for number in numbers if count(number, clue["guess"]) == answer]
    # Try choosing the number whose answer would rule out the most.
    return random.choice(numbers)
