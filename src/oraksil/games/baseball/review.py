"""What each guess achieved, and what would have been best."""

from collections import Counter
from collections.abc import Iterator, Sequence

from oraksil.core.bot import Remark, Review
from oraksil.core.contents import Progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.games.baseball.bot.solver import best_guess, computed_guess
from oraksil.games.baseball.rules.digits import Count, Evidence, fitting, judge
from oraksil.games.baseball.rules.view import View, evidence_of


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    digits, versus = view["digits"], view["versus"]
    # Against someone, every other number is the other side's.
    steps = [step for step, action in enumerate(log.actions, 1) if action.isdigit()]
    stride = 2 if versus or view["duel"] else 1
    guessers = versus["guesses"] if versus else {"": view["guesses"]}
    remarks: list[Remark] = []
    for first, (seat, clues) in enumerate(guessers.items()):
        comments = _comments(digits, evidence_of(clues))
        for step, comment in zip(steps[first::stride], comments, strict=True):
            progress(len(remarks) / len(steps))
            named = Message("baseball.review.of-seat", seat=seat, remark=comment)
            remarks.append(Remark(step, named if seat else comment))
    return Review(Message("baseball.review.summary", secrets=len(fitting(digits))), remarks)


def _comments(digits: int, evidence: Evidence) -> Iterator[Message]:
    """One for each guess. Only the clues that ruled a secret out are looked at again."""
    telling: dict[int, tuple[str, Count]] = {}
    first_tries: dict[str, int] = {}
    secrets: Sequence[str] = fitting(digits)
    for number, (guess, count) in enumerate(evidence, 1):
        this_try = {"number": number, "guess": guess, "call": count.call()}
        if (earlier := first_tries.setdefault(guess, number)) != number:
            yield Message("baseball.review.repeated", earlier=earlier, **this_try)
            continue
        if count.strikes == digits:
            yield Message("baseball.review.hit", **this_try)
            continue
        # As in a hint, a wasted guess leaves the opening table.
        coach = best_guess if len(telling) == number - 1 else computed_guess
        best = coach(digits, tuple(telling.values()))
        left = [secret for secret in secrets if judge(secret, guess) == count]
        grade = _grade(guess, best, secrets)
        remark = Message(f"baseball.review.{grade}", left=len(left), best=best, **this_try)
        if grade != "other" and guess not in secrets:  # That is no slip: the coach does it too.
            yield Message("baseball.review.probe", remark=remark)
        else:
            yield _with_contradiction(remark, telling)
        if len(left) < len(secrets):
            telling[number], secrets = (guess, count), left


def _grade(guess: str, best: str, secrets: Sequence[str]) -> str:
    if guess == best:
        return "best"
    return "equal" if _split(guess, secrets) == _split(best, secrets) else "other"


def _split(guess: str, secrets: Sequence[str]) -> tuple[bool, list[int]]:
    return guess in secrets, sorted(Counter(judge(secret, guess) for secret in secrets).values())


def _with_contradiction(remark: Message, clues: dict[int, tuple[str, Count]]) -> Message:
    tried = remark.details["guess"]
    for number, (guess, count) in clues.items():
        if judge(tried, guess) != count:
            clue = {"number": number, "guess": guess, "call": count.call()}
            return Message("baseball.review.contradiction", remark=remark, tried=tried, **clue)
    return remark
