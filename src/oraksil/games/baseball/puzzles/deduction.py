"""Solves a drill as a person would: first which digits the secret has, and then their order.

Its steps are the drill's explanation and its hints, and their effort gives its estimated rating.
A clue's *right digits* are its strikes and balls together.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from string import digits as DIGITS  # noqa: N812
from typing import Any, NamedTuple

from oraksil.core.message import Message
from oraksil.games.baseball.rules.digits import Evidence, judge
from oraksil.games.baseball.rules.view import View, evidence_of

EFFORT = {
    "nothing": 30,
    "all": 30,
    "rest": 100,
    "enough": 100,
    "last": 100,
    "cover": 180,
    "strike-and-ball": 220,
    "two-strikes": 220,
    "more": 260,
    "swap": 260,
    "suppose-in": 400,
    "suppose-out": 400,
    "search": 1000,
    "digits": 0,
    "digits-with-zero": 30,
    "stay": 40,
    "move": 80,
    "some-stay": 170,
}
"""The rating points that each rule adds to a drill. They are our estimates, and not measured."""
_MOST_ORDERS_LISTED = 4

Digits = frozenset[str]


class Inference(NamedTuple):
    """One step. The digits that it shows to be `present` or `absent` were undecided before it."""

    rule: str
    details: dict[str, Any]
    present: Digits = frozenset()
    absent: Digits = frozenset()
    premises: Digits = frozenset()
    """The digits that it takes as decided already."""

    @property
    def message(self) -> Message:
        found = {"present": sorted(self.present), "absent": sorted(self.absent)}
        return Message(f"baseball.deduction.{self.rule}", **self.details, **found)


class _Known(NamedTuple):
    length: int
    present: Digits = frozenset()
    absent: Digits = frozenset()

    @property
    def undecided(self) -> Digits:
        return frozenset(DIGITS) - self.present - self.absent


def explanation(view: View) -> list[Message]:
    """Of a drill that is over. Until then it is empty, since it ends with the secret."""
    return [step.message for step in deduce(evidence_of(view["guesses"]))] if view["over"] else []


def nudge(view: View) -> Message:
    """The first step that finds a digit, and after each wrong answer the next such step."""
    steps = [step for step in deduce(evidence_of(view["guesses"])) if step.present]
    return steps[min(len(view["drill"]["misses"]), len(steps) - 1)].message


@lru_cache(maxsize=16)
def deduce(clues: Evidence) -> Sequence[Inference]:
    """Exactly one secret must fit the clues. The easiest rule that applies is taken each time."""
    known, steps = _Known(len(clues[0][0])), []
    while len(known.present) < known.length:
        plain = [*_by_one_clue(clues, known), *_by_two_clues(clues, known)]
        step = min(plain, key=_ease, default=None) or _by_trial(clues, known)
        known = _Known(known.length, known.present | step.present, known.absent | step.absent)
        steps.append(step)
    return [*_needed(steps, known.present), *_ordering(clues, known.present)]


def _ease(step: Inference) -> tuple[int, int]:
    return EFFORT[step.rule], -len(step.present)


def _by_one_clue(clues: Evidence, known: _Known) -> Iterator[Inference]:
    for guess, count in clues:
        right, undecided = sum(count), known.undecided & set(guess)
        found, ruled_out = known.present & set(guess), known.absent & set(guess)
        details = {"guess": guess, "right": right, "known": sorted(found), "out": sorted(ruled_out)}
        if undecided and right == len(found):
            rule = "enough" if right else "nothing"
            yield Inference(rule, details, absent=undecided, premises=found)
        elif undecided and right == len(found | undecided):
            rule = "rest" if ruled_out else "all"
            yield Inference(rule, details, present=undecided, premises=ruled_out)
    if len(known.present | known.undecided) == known.length:
        yield Inference("last", {}, present=known.undecided, premises=known.absent)


def _by_two_clues(clues: Evidence, known: _Known) -> Iterator[Inference]:
    undecided = known.undecided
    for (guess, count), (other, others_count) in permutations(clues, 2):
        pair, shared = {"guess": guess, "other": other}, frozenset(guess) & set(other)
        outside = undecided - set(guess + other)
        if outside and shared <= known.absent and sum(count + others_count) == known.length:
            details = {**pair, "right": sum(count), "others": sum(others_count)}
            yield Inference("cover", details, absent=outside, premises=shared)
        own, more = frozenset(guess) - shared, sum(count) - sum(others_count)
        if own & undecided and more == len(own - known.absent):
            dropped = undecided & set(other) - shared
            details = {**pair, "more": more, "known": sorted(own - known.absent)}
            rule = "swap" if dropped else "more"
            yield Inference(rule, details, own & undecided, dropped, own & known.absent)
        if count.balls:
            continue
        for digit in sorted(shared & undecided):
            is_same_place = guess.index(digit) == other.index(digit)
            if is_same_place and not others_count.strikes:
                yield Inference("strike-and-ball", pair, absent=frozenset(digit))
            elif not is_same_place and not others_count.balls:
                yield Inference("two-strikes", pair, absent=frozenset(digit))


def _by_trial(clues: Evidence, known: _Known) -> Inference:
    """Suppose that a digit is in, or out, and find the fewest clues that then cannot all hold."""
    undecided, decided = sorted(known.undecided), known.present | known.absent
    missing = known.length - len(known.present)
    choices = [known.present.union(rest) for rest in combinations(undecided, missing)]
    for some in (*combinations(clues, 1), *combinations(clues, 2), *combinations(clues, 3)):
        left = [each for each in choices if _has_right_digits(each, some)]
        details = {"guesses": [guess for guess, _ in some]}
        if present := known.undecided.intersection(*left):
            return Inference("suppose-out", details, frozenset(min(present)), premises=decided)
        if absent := known.undecided.difference(*left):
            return Inference("suppose-in", details, absent=frozenset(min(absent)), premises=decided)
    # No built-in drill comes to this, but a match file may hold any clues.
    [secret] = (
        order
        for digits in choices
        if _has_right_digits(digits, clues)
        for order in _orders(digits)
        if all(judge(order, guess) == count for guess, count in clues)
    )
    return Inference("search", {}, present=known.undecided & set(secret))


def _has_right_digits(digits: Digits, clues: Evidence) -> bool:
    return all(len(digits.intersection(guess)) == sum(count) for guess, count in clues)


def _needed(steps: Sequence[Inference], wanted: Digits) -> list[Inference]:
    """Leaves out the steps that nothing later relies on."""
    kept: list[Inference] = []
    for step in reversed(steps):
        if wanted & (step.present | step.absent):
            kept.insert(0, step)
            wanted |= step.premises
    return kept


def _ordering(clues: Evidence, digits: Digits) -> Iterator[Inference]:
    """Each step takes the clue whose strikes leave the fewest orders."""
    orders = _orders(digits)
    rule = "digits-with-zero" if "0" in digits else "digits"
    yield Inference(rule, {"known": sorted(digits), "orders": len(orders)})
    while len(orders) > 1:
        ways = [
            ([order for order in orders if judge(order, guess) == count], guess, count)
            for guess, count in clues
        ]
        orders, guess, count = min(ways, key=lambda way: (len(way[0]), all(way[2])))
        rule = "some-stay" if all(count) else "stay" if count.strikes else "move"
        details = {"guess": guess, "strikes": count.strikes, "left": _orders_left(orders)}
        yield Inference(rule, {**details, "known": [each for each in guess if each in digits]})


def _orders(digits: Digits) -> list[str]:
    return ["".join(order) for order in permutations(sorted(digits)) if order[0] != "0"]


def _orders_left(orders: Collection[str]) -> Message:
    if len(orders) > _MOST_ORDERS_LISTED:
        return Message("baseball.deduction.left.many", count=len(orders))
    return Message(f"baseball.deduction.left.{'few' if len(orders) > 1 else 'one'}", orders=orders)
