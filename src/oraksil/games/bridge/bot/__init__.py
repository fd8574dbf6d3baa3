"""Computer players for Bridge, from a wanderer to a planner."""

from collections.abc import Callable
from functools import partial
from statistics import mean

from oraksil.core.bot import Bot, Hint, IsCancelled, never_cancelled
from oraksil.core.message import Message
from oraksil.core.rng import Rng
from oraksil.games.bridge.bot import race
from oraksil.games.bridge.rules import PLACE_POINTS, mapfile
from oraksil.games.bridge.rules.options import typed
from oraksil.games.bridge.rules.track import Walk
from oraksil.games.bridge.rules.view import View, contenders, count_finished, racing
from oraksil.games.bridge.rules.walks import effects, mover, open_walks, tool_points

Judge = Callable[[Walk], float]

_MISJUDGEMENT = {1: 30.0, 2: 7.0, 3: 4.0, 4: 2.4, 5: 0.0}
"""By skill, the most points by which it misjudges a move. From skill 4 up it also plans ahead."""
_DECISIVE = 100
"""More than any plan's worth, so that a sure win or loss outweighs them all."""
_GLANCE_CELL, _GLANCE_CARD = 0.3, 1.3
"""In points, to a bot that does not plan. A card costs it about the four cells of a lost turn."""


class GameBot(Bot[View]):
    def choose(self, view: View, rng: Rng, is_cancelled: IsCancelled = never_cancelled) -> str:
        skill = typed(self.options)["skill"]
        if "race" in view:
            return race.decide(view, lambda: rng.fraction() * race.MISJUDGEMENT[skill])
        return _decide(view, plans=skill >= 4, error=lambda: rng.fraction() * _MISJUDGEMENT[skill])

    def hint(self, view: View, is_cancelled: IsCancelled = never_cancelled) -> Hint:
        is_race = "race" in view
        action = (race.decide if is_race else partial(_decide, plans=True))(view, error=lambda: 0)
        if is_race and action == "stay" and not mover(view)["bridge_cards"]:
            return Hint(action, Message("bridge.race.hint-stay"))
        for walk in open_walks(view):
            if walk.path == action:
                return Hint(
                    action, Message("bridge.hint.path", path=action, effects=effects(view, walk))
                )
        return Hint(action, Message(f"bridge.hint.{action}"))


def _decide(view: View, *, plans: bool, error: Callable[[], float]) -> str:
    me, walks = mover(view), open_walks(view)
    cards = me["bridge_cards"]
    if not (walks or cards):
        return "roll"
    # However rich the tools, its patience runs out, so that every game of bots ends.
    turns_left = len(mapfile.parse(view["track"]).cells) // 2 + 15 - len(me["rolls"])
    if turns_left <= 0:
        return walks[0].path if walks else "stay"
    if not plans:
        if not walks:
            return "stay" if error() < 3 + cards else "roll"  # The careless forget their cards.
        forward = [walk for walk in walks if walk.last > me["cell"]] or walks
        return max(forward, key=lambda walk: _at_a_glance(view, walk) + error()).path
    judge = _planned(view, turns_left)
    if walks:
        return max(walks, key=lambda walk: judge(walk) + error()).path
    rolls = (open_walks({**view, "steps": max(0, roll - cards)}) for roll in range(1, 7))
    rolling = mean(max(map(judge, found or [Walk("", (me["cell"],))])) for found in rolls)
    return "stay" if judge(Walk("", (me["cell"],), crossings=-1)) >= rolling else "roll"


def _at_a_glance(view: View, walk: Walk) -> float:
    finishes = walk.last == mapfile.parse(view["track"]).end
    return (
        tool_points(view, walk)
        + _GLANCE_CELL * walk.last
        - _GLANCE_CARD * walk.crossings
        + PLACE_POINTS[1] * finishes
    )


def lead_if_ended(view: View) -> int | None:
    """The final lead of the player to act, if they finish now. None if the game would go on."""
    if len(racing(view)) != 2:
        return None
    me = mover(view)
    best_rival = max(player["score"] for player in contenders(view) if player is not me)
    return me["score"] + PLACE_POINTS[count_finished(view) + 1] - best_rival


def _planned(view: View, turns_left: int) -> Judge:
    from oraksil.games.bridge.bot.planner import Plan  # Late, for it loads numpy.

    plan, me, end = Plan(view, turns_left), mover(view), mapfile.parse(view["track"]).end
    lead = lead_if_ended(view)

    def judge(walk: Walk) -> float:
        worth = plan.worth(walk.last, me["bridge_cards"] + walk.crossings)
        if walk.last == end and lead is not None:
            # This ends the game: take a win at once, and never walk into a loss.
            return worth + _DECISIVE * ((lead > 0) - (lead < 0))
        return worth + (tool_points(view, walk) if walk.path else 0)

    return judge
