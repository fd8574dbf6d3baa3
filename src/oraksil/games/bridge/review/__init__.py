"""The review of a match: each seat's costliest decisions, its luck with the dice, and its grade."""

from collections.abc import Sequence

from oraksil.core.bot import Remark, Review
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.progress import Progress
from oraksil.games.bridge.bot import GameBot
from oraksil.games.bridge.review import race, turns, wording
from oraksil.games.bridge.review.decisions import Decision, Findings
from oraksil.games.bridge.rules import PLAYER_COUNTS
from oraksil.games.bridge.rules.view import View

_MOST_DECISIONS, _MOST_DECISIONS_IN_A_CROWD = 3, 2
"""For each person."""
_CROWD = 9
"""The fewest people that make one."""


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    everyone = range(1, len(view["players"]) + 1)
    people = [seat for seat in everyone if not view["players"][seat - 1]["bot"]] or everyone
    # A few computers are there to be compared with. Dozens would only bury the people.
    seats = everyone if len(everyone) <= max(PLAYER_COUNTS) else people
    findings = (race if "race" in view else turns).examine(log, seats, progress)
    most = _MOST_DECISIONS if len(people) < _CROWD else _MOST_DECISIONS_IN_A_CROWD
    remarks: list[Remark] = []
    for seat, record in findings.records.items():
        if seat in people:
            costliest = _costliest(record.decisions, most)
            remarks += [wording.of_decision(seat, decision) for decision in costliest]
        if record.rolls:
            remarks.append(wording.of_dice(seat, view, record.rolls))
    graded = ((str(seat), record.grade) for seat, record in findings.records.items())
    grades = {seat: grade for seat, grade in graded if grade is not None}
    summary = _summary(findings, remarks, is_graded=bool(grades))
    return Review(summary, remarks, _curve_to_the_result(findings.curve, view), grades)


def _costliest(decisions: Sequence[Decision], most: int) -> list[Decision]:
    """The worst first. A loss within its own error is left out, and so is what a hint advises."""
    found: list[Decision] = []
    by_harm = ((bool(wording.spoilt_ending(each)), each.loss, each) for each in decisions)
    for is_decisive, loss, decision in sorted(by_harm, key=lambda each: each[:2], reverse=True):
        if len(found) == most:
            break
        if (is_decisive or loss > decision.error) and not _follows_the_hint(decision):
            found.append(decision)
    return found


def _follows_the_hint(decision: Decision) -> bool:
    """A hint plays for the win rather than the margin, so it may differ and still be right."""
    action, made = GameBot({}).hint(decision.view).action, decision.made
    hinted = next(choice for choice in decision.choices if choice.action == action)
    if not made.walk.path:
        return action == made.action
    return (hinted.walk.last, hinted.walk.crossings) == (made.walk.last, made.walk.crossings)


def _summary(findings: Findings, remarks: Sequence[Remark], *, is_graded: bool) -> Message:
    has_faults = any("better" in remark.facts for remark in remarks)
    key = "faults" if has_faults else "faultless" if is_graded else "too-little"
    summary = Message(f"bridge.review.summary.{key}")
    if is_graded:
        summary = Message("bridge.review.summary.graded", verdict=summary)
    if findings.is_whole:
        return summary
    return Message("bridge.review.summary.end-only", turns=turns.MOST_JUDGED_TURNS, rest=summary)


def _curve_to_the_result(curve: Sequence[float], view: View) -> Sequence[float]:
    """At the end nothing is left to expect: one of the two has won, or they have tied."""
    if not (curve and view["over"]):
        return curve
    return [*curve[:-1], (1 in view["winners"]) - (2 in view["winners"])]
