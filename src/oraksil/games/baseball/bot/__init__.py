"""The coach, and the computer's side of a duel."""

from collections import Counter

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.core.rng import Rng
from oraksil.games.baseball.bot.reasons import sentences, split_of, why_good
from oraksil.games.baseball.bot.solver import best_guess
from oraksil.games.baseball.puzzles.deduction import nudge
from oraksil.games.baseball.rules.digits import Count, Evidence, draw_secret, fitting, judge
from oraksil.games.baseball.rules.duel import INNINGS, write_answer
from oraksil.games.baseball.rules.options import typed
from oraksil.games.baseball.rules.versus import SECRET
from oraksil.games.baseball.rules.view import View, evidence_of

_ANSWERS_REMEMBERED = {1: 1, 2: 2, 3: 3, 4: INNINGS}
"""Below skill 5 it guesses any number that fits the latest few answers."""


class GameBot(Bot[View]):
    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        if view["versus"] and view["versus"]["phase"] == "secret":
            return f"{SECRET} {draw_secret(rng, view['digits'])}"
        evidence = evidence_of(view["duel"]["answers"] if view["duel"] else view["guesses"])
        memory = _ANSWERS_REMEMBERED.get(typed(self.options)["skill"])
        if memory is None or "drill" in view:
            return best_guess(view["digits"], evidence, is_cancelled)
        tried = [guess for guess, _ in evidence]
        return rng.choice(
            [s for s in fitting(view["digits"], evidence[-memory:]) if s not in tried]
        )

    def choose_at_random(self, view: View, rng: Rng) -> str:
        if view["versus"] and view["versus"]["phase"] == "secret":
            return self.choose(view, rng)
        tried = {clue["guess"] for clue in view["guesses"]}
        if "drill" in view:
            tried = {miss["answer"] for miss in view["drill"]["misses"]}
        while (guess := draw_secret(rng, view["digits"])) in tried:
            pass
        return guess

    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        digits, duel = view["digits"], view["duel"]
        if view["versus"] and view["versus"]["phase"] == "secret":
            example = fitting(digits)[0]
            return Hint(f"{SECRET} {example}", Message("baseball.hint.secret", secret=example))
        if duel and duel["asked"]:
            # A program needs an action that is legal. A person is told no call: it may be false.
            count = _likeliest_answer(digits, evidence_of(duel["answers"]), duel["asked"])
            return Hint(write_answer(count), Message("baseball.hint.answer", guess=duel["asked"]))
        if duel and duel["phase"] == "correct":
            return _correction(digits, evidence_of(duel["answers"]))
        evidence = evidence_of(view["guesses"])
        if "drill" in view:
            [secret] = fitting(digits, evidence)
            return Hint(secret, Message("baseball.puzzle.hint", step=nudge(view)), {"remaining": 1})
        split = split_of(best_guess(digits, evidence, is_cancelled), fitting(digits, evidence))
        advice = Message("baseball.hint.guess", guess=split.guess, left=split.secrets)
        facts = {"remaining": split.secrets, **split.facts}
        return Hint(split.guess, sentences(advice, why_good(split, were_counted=True)), facts)


def _likeliest_answer(digits: int, evidence: Evidence, guess: str) -> Count:
    return Counter(judge(s, guess) for s in fitting(digits, evidence)).most_common(1)[0][0]


def _correction(digits: int, evidence: Evidence) -> Hint:
    """Mend the first answer that cannot be squared with those before it."""
    inning = next(n for n in range(1, len(evidence) + 1) if not fitting(digits, evidence[:n]))
    count = _likeliest_answer(digits, evidence[: inning - 1], evidence[inning - 1][0])
    message = Message("baseball.hint.correction", inning=inning)
    return Hint(f"fix {inning} {write_answer(count)}", message)
