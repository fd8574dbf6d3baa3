"""Number baseball in a browser."""

from collections.abc import Mapping

from oraksil.core.message import Message
from oraksil.games.baseball.puzzles.deduction import explanation
from oraksil.games.baseball.rules import drill, versus
from oraksil.games.baseball.rules.digits import judge
from oraksil.games.baseball.rules.duel import INNINGS, possible_counts
from oraksil.games.baseball.rules.view import View, round_verdict
from oraksil.web.presenter import Presenter, Way


class GamePresenter(Presenter[View]):
    ways = (
        Way("solo", ["digits"]),
        Way("computer", ["digits", "skill"], settles=lambda _: {"mode": "duel"}),
        Way("friend", ["digits"], settles=lambda _: {"mode": "versus"}),
        Way("shared", ["digits"], settles=lambda _: {"mode": "versus"}),
    )

    def supplies(self) -> Mapping[str, object]:
        return {"example": _example("472", "429")}

    def scene(self, view: View) -> Mapping[str, object]:
        return {
            "answers": [count._asdict() for count in possible_counts(view["digits"])],
            "inning": _inning(view),
            "verdict": _verdict(view) if view["over"] else None,
            "drill": _drill(view) if "drill" in view else None,
        }


def _drill(view: View) -> dict[str, object]:
    return {
        "request": drill.request(view),
        "objections": drill.objections(view),
        "explanation": explanation(view),
    }


def _example(secret: str, guess: str) -> dict[str, object]:
    """For the picture of how to play: a guess, and what each of its digits comes to."""
    kinds = [
        "strike" if digit == own else "ball" if digit in secret else "off"
        for digit, own in zip(guess, secret, strict=True)
    ]
    return {"secret": secret, "guess": guess, "kinds": kinds, **judge(secret, guess)._asdict()}


def _inning(view: View) -> Message | None:
    """Where a game of two sides stands against its limit. At the end, only if that ended it."""
    if view["versus"]:
        first, second = view["versus"]["guesses"].values()
    elif view["duel"]:
        first, second = view["guesses"], view["duel"]["answers"]
    else:
        return None
    if not view["over"]:
        return Message("baseball.web.inning", inning=min(len(second) + 1, INNINGS), innings=INNINGS)
    has_hit = any(clue["strikes"] == view["digits"] for clue in (*first, *second))
    is_used_up = len(second) == INNINGS and not has_hit
    return Message("baseball.web.no-hit", innings=INNINGS) if is_used_up else None


def _verdict(view: View) -> Message:
    if "drill" in view:
        return drill.verdict(view)
    return versus.verdict(view["versus"]) if view["versus"] else round_verdict(view)
