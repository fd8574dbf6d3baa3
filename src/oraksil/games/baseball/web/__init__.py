"""Number baseball in a browser."""

from collections.abc import Mapping

from oraksil.core.message import Message
from oraksil.games.baseball.rules.duel import possible_counts
from oraksil.games.baseball.rules.view import View, round_verdict
from oraksil.web.presenter import Presenter, Way


class GamePresenter(Presenter[View]):
    ways = (
        Way("solo", ["digits"]),
        Way("computer", ["digits", "skill"], settles=lambda _: {"mode": "duel"}),
        Way("friend", ["digits"], settles=lambda _: {"mode": "versus"}),
        Way("shared", ["digits"], settles=lambda _: {"mode": "versus"}),
    )

    def scene(self, view: View) -> Mapping[str, object]:
        answers = [count._asdict() for count in possible_counts(view["digits"])]
        return {"answers": answers, "verdict": _verdict(view) if view["over"] else None}


def _verdict(view: View) -> Message:
    if versus := view["versus"]:  # The page knows the players' names, and says who has won.
        first, second = versus["secrets"].values()
        ending = "resigned" if "resigned" in versus else "secrets"
        return Message(f"baseball.web.{ending}", first=first, second=second)
    return round_verdict(view)
