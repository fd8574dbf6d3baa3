"""How the computer chooses in the mode `race`. It works back from the race's likely last roll."""

import math
from collections.abc import Callable
from functools import lru_cache

from oraksil.games.bridge.rules import mapfile, race
from oraksil.games.bridge.rules.track import TOOL_POINTS, Walk
from oraksil.games.bridge.rules.view import View, racing
from oraksil.games.bridge.rules.walks import mover, open_walks, tool_points

MISJUDGEMENT = {1: 14.0, 2: 8.0, 3: 5.0, 4: 3.0, 5: 1.0}
"""By skill, the most points by which it misjudges a choice. With none, two would always tie."""
_LEADERS_PACE = 4.5
"""Cells a roll, bridges included, at which the rival in front is expected to reach the end."""


def decide(view: View, error: Callable[[], float]) -> str:
    me, text = mover(view), view["track"]
    prizes, cards = _prizes(view), me["bridge_cards"]

    def worth(walk: Walk) -> float:
        if walk.last == mapfile.parse(text).end:
            return prizes[0]
        taken = frozenset(cell for cell in me["collected"] if cell > walk.last)
        if not walk.path:
            return _outlook(text, walk.last, max(0, cards - 1), taken, prizes[1:])
        later = _outlook(text, walk.last, cards + walk.crossings, taken, prizes[1:])
        return tool_points(view, walk) + later

    choices = [*open_walks(view), Walk("", (me["cell"],))]
    return max(choices, key=lambda walk: worth(walk) + error()).path or race.STAY


def _prizes(view: View) -> tuple[int, ...]:
    """What arriving is likely to score on this roll, and on each that is still to come."""
    rolls_left = view["race"]["last_roll"] - len(view["race"]["rolls"]) + 1
    if taken := max(player["place"] or 0 for player in view["players"]):
        return race.PLACE_POINTS[taken:][:rolls_left]
    me, end = mover(view), mapfile.parse(view["track"]).end
    front = max((player["cell"] for player in racing(view) if player is not me), default=None)
    calm = rolls_left if front is None else math.ceil((end - front) / _LEADERS_PACE) - 1
    return (race.PLACE_POINTS[:1] * calm + race.PLACE_POINTS)[:rolls_left]


@lru_cache(maxsize=1 << 15)
def _outlook(
    text: str, cell: int, cards: int, taken: frozenset[int], prizes: tuple[int, ...]
) -> float:
    """The points to expect from here on, going only forward, before the next roll is known."""
    if not prizes:
        return 0
    track, later = mapfile.parse(text), prizes[1:]

    def worth(last: int, crossings: int) -> float:
        if last == track.end:
            return prizes[0]
        tool = 0 if last in taken else TOOL_POINTS.get(track.cells[last].kind, 0)
        ahead = frozenset(each for each in taken if each > last)
        return tool + _outlook(text, last, cards + crossings, ahead, later)

    staying = _outlook(text, cell, max(0, cards - 1), taken, later)
    best = (
        max([staying, *(worth(*end) for end in _ends(text, cell, roll - cards))])
        for roll in range(1, 7)
    )
    return sum(best) / 6


@lru_cache(maxsize=1024)
def _ends(text: str, cell: int, steps: int) -> list[tuple[int, int]]:
    walks = mapfile.parse(text).outcomes(cell, steps, forward_only=True) if steps > 0 else []
    return [(walk.last, walk.crossings) for walk in walks]
