"""What each guess achieved, how much of that was skill and how much luck, and what was best."""

from collections.abc import Iterator, Sequence

from oraksil.core.bot import Remark, Review
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.progress import Progress
from oraksil.core.rules import Seat
from oraksil.games.baseball.bot.reasons import lines
from oraksil.games.baseball.review.grading import GradedGuess, grade_guesses, round_skill
from oraksil.games.baseball.review.wording import comments, facts_of, round_in_words
from oraksil.games.baseball.rules import COMPUTER, PLAYER
from oraksil.games.baseball.rules.digits import Evidence, fitting
from oraksil.games.baseball.rules.view import View, evidence_of

IS_QUICK = True


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    sides = _evidence_by_seat(view)
    graded: dict[Seat, list[GradedGuess]] = {seat: [] for seat in sides}
    for seat, evidence in sides.items():
        for guess in grade_guesses(view["digits"], evidence):
            progress(sum(map(len, graded.values())) / sum(map(len, sides.values())))
            graded[seat].append(guess)
    # Against someone, every other number is the other side's.
    steps = [step for step, action in enumerate(log.actions, 1) if action.isdigit()]
    stride = 2 if view["versus"] or view["duel"] else 1
    remarks = [
        remark
        for first, seat in enumerate(graded if view["versus"] else [PLAYER])
        for remark in _remarks(view, seat, graded[seat], steps[first::stride])
    ]
    grades = {
        seat: skill for seat, own in graded.items() if (skill := round_skill(own)) is not None
    }
    verdicts = [_verdict(view, seat, graded[seat]) for seat in grades]
    opening = Message("baseball.review.summary", secrets=len(fitting(view["digits"])))
    summary = lines(opening, *verdicts, Message("baseball.review.legend"))
    return Review(summary, remarks, grades=grades)


def _evidence_by_seat(view: View) -> dict[Seat, Evidence]:
    if versus := view["versus"]:
        return {seat: evidence_of(clues) for seat, clues in versus["guesses"].items()}
    sides = {PLAYER: evidence_of(view["guesses"])}
    # A player may have given up while their answers contradicted each other.
    if view["duel"] and fitting(view["digits"], answers := evidence_of(view["duel"]["answers"])):
        sides[COMPUTER] = answers
    return sides


def _remarks(
    view: View, seat: Seat, guesses: Sequence[GradedGuess], steps: Sequence[int]
) -> Iterator[Remark]:
    for step, guess, comment in zip(steps, guesses, comments(guesses), strict=True):
        named = Message("baseball.review.of-seat", seat=seat, remark=comment)
        yield Remark(step, named if view["versus"] else comment, {"seat": seat, **facts_of(guess)})


def _verdict(view: View, seat: Seat, guesses: Sequence[GradedGuess]) -> Message:
    if view["versus"]:
        return Message("baseball.review.of-seat", seat=seat, remark=round_in_words(guesses))
    whose = "computers" if seat == COMPUTER else "yours"
    return Message(f"baseball.review.round.{whose}", verdict=round_in_words(guesses))
