"""What each guess achieved, and what would have been best."""

from collections import Counter
from collections.abc import Sequence

from oraksil.core.bot import Remark, Review
from oraksil.core.contents import Progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.games.baseball.bot.solver import best_guess
from oraksil.games.baseball.rules.digits import Evidence, fitting, judge
from oraksil.games.baseball.rules.view import View, evidence_of


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    digits, versus = view["digits"], view["versus"]
    # Against someone, every other number is the other side's.
    steps = [step for step, action in enumerate(log.actions, 1) if action.isdigit()]
    stride = 2 if versus or view["duel"] else 1
    guessers = versus["guesses"] if versus else {"": view["guesses"]}
    remarks: list[Remark] = []
    for first, (seat, clues) in enumerate(guessers.items()):
        evidence = evidence_of(clues)
        for tries, step in enumerate(steps[first::stride], 1):
            progress(len(remarks) / len(steps))
            remark = _remark(digits, evidence[:tries])
            if seat:
                remark = Message("baseball.review.of-seat", seat=seat, remark=remark)
            remarks.append(Remark(step, remark))
    return Review(Message("baseball.review.summary", secrets=len(fitting(digits))), remarks)


def _split(guess: str, secrets: Sequence[str]) -> tuple[bool, list[int]]:
    return guess in secrets, sorted(Counter(judge(secret, guess) for secret in secrets).values())


def _remark(digits: int, evidence: Evidence) -> Message:
    earlier, (guess, count) = evidence[:-1], evidence[-1]
    best = best_guess(digits, earlier)
    secrets = fitting(digits, earlier)
    key = "best" if guess == best else "other"
    if guess != best and _split(guess, secrets) == _split(best, secrets):
        key = "equal"
    remark = Message(
        f"baseball.review.{key}",
        number=len(evidence),
        guess=guess,
        call=count.call(),
        left=len(fitting(digits, evidence)),
        best=best,
    )
    for number, (old_guess, old_count) in enumerate(earlier, 1):
        if judge(guess, old_guess) != old_count:
            clue = {"number": number, "guess": old_guess, "call": old_count.call()}
            return Message("baseball.review.contradiction", remark=remark, **clue)
    return remark
