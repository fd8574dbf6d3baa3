"""Judges a match of the mode `race`. Worth is the points that a seat can still expect.

The board is small, so it is solved for every cell, hand and set of tools taken. Only the roll on
which a rival will arrive is a guess.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from oraksil.core.match import MatchLog
from oraksil.core.progress import Progress
from oraksil.games.bridge.bot.planner import AFTER_STAYING, MOST_CARDS, SIGHT, move_table
from oraksil.games.bridge.review.decisions import (
    DIE,
    STAY,
    Choice,
    Decision,
    Findings,
    Roll,
    SeatRecord,
    best_of,
    choice_like,
    luck_of,
    staying_put,
)
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.race import PLACE_POINTS, RaceRules
from oraksil.games.bridge.rules.track import TOOL_POINTS, Walk
from oraksil.games.bridge.rules.view import View, racing
from oraksil.games.bridge.rules.walks import mover, open_walks, tool_points

_LEADERS_PACE = 4.0
"""Cells a roll at which the rival in front is expected to go on, with bridges and detours."""
_DELAYS = (-1, 0, 1)
"""The rolls by which that rival may arrive later than expected."""
_MOST_TOOLS = 10
"""Each doubles the work. The race's own board has 9, but a file may bring another board."""
_OUTCOMES = 13
"""The most ways in which one roll can turn out on the race's board."""
_RULES = RaceRules()


def examine(log: MatchLog, seats: Sequence[int], progress: Progress) -> Findings:
    state, records = _RULES.start(log.options, log.seed), {seat: SeatRecord() for seat in seats}
    if len(state.track.cells) > SIGHT or len(_tool_bits(state.map_text)) > _MOST_TOOLS:
        return Findings({})
    for step, typed in enumerate(log.actions, 1):
        progress(step / len(log.actions))
        played = _RULES.apply(state, typed)
        seat, _, action = played.action.partition(",")
        if action and int(seat) in records:
            _judge(step, _RULES.view_for(state, seat), action, records[int(seat)])
        state = played.state
    return Findings(records)


def _judge(step: int, view: View, action: str, record: SeatRecord) -> None:
    rolls, by_face = view["race"]["rolls"], [_choices(view, face) for face in DIE]
    number, face = len(rolls), rolls[-1]
    record.rolls.append(Roll(step, number, face, luck_of(face, list(map(best_of, by_face)))))
    choices = by_face[face - 1]
    made = choices[-1]
    if action != STAY:
        walk = mapfile.parse(view["track"]).walk(mover(view)["cell"], action, view["steps"] or 0)
        made = choice_like(walk, choices)
    record.decisions.append(Decision(step, number, view, choices, made, best_of(choices)))


def _choices(view: View, face: int) -> list[Choice]:
    """Had the die shown that face. The stay comes last."""
    me, text = mover(view), view["track"]
    cards, bits, end = me["bridge_cards"], _tool_bits(text), mapfile.parse(text).end
    taken, guesses = sum(bits[cell] for cell in me["collected"]), _prizes(view, face)

    def worth(walk: Walk, prizes: tuple[int, ...]) -> float:
        if walk.last == end:
            return prizes[0]
        hand, tools = min(cards + walk.crossings, MOST_CARDS), taken | bits.get(walk.last, 0)
        return tool_points(view, walk) + float(_outlook(text, prizes[1:])[walk.last, hand, tools])

    walks = open_walks({**view, "steps": max(0, face - cards)})
    return [
        Choice(walk.path or STAY, walk, np.array([worth(walk, each) for each in guesses], float))
        for walk in [*walks, staying_put(me["cell"], min(1, cards))]
    ]


def _prizes(view: View, face: int) -> list[tuple[int, ...]]:
    """For each delay: what arriving would score on this roll, and on each that is still to come."""
    rolls_left = view["race"]["last_roll"] - len(view["race"]["rolls"]) + 1
    places = PLACE_POINTS[max(player["place"] or 0 for player in view["players"]) :]
    me, end = mover(view), mapfile.parse(view["track"]).end
    # The die is everyone's, so a high roll brings the rivals home sooner too.
    reached = [p["cell"] + max(0, face - p["bridge_cards"]) for p in racing(view) if p is not me]
    if not reached:
        return [places[:1] * rolls_left for _ in _DELAYS]
    expected = max(0, math.ceil((end - max(reached)) / _LEADERS_PACE))
    waits = (max(expected + delay, min(expected, 1)) for delay in _DELAYS)
    return [(places[:1] * wait + places)[:rolls_left] for wait in waits]


@lru_cache(maxsize=2)
def _tool_bits(text: str) -> dict[int, int]:
    """For each cell with a tool, its bit in a set of tools taken."""
    cells = mapfile.parse(text).cells
    tools = [index for index, cell in enumerate(cells) if cell.kind in TOOL_POINTS]
    return {cell: 1 << order for order, cell in enumerate(tools)}


@lru_cache(maxsize=80)
def _outlook(text: str, prizes: tuple[int, ...]) -> NDArray[np.float32]:
    """By cell, cards and tools taken: the points to expect, before the next roll is known."""
    track, bits = mapfile.parse(text), _tool_bits(text)
    taken = np.arange(1 << len(bits))
    if not prizes:
        return np.zeros((len(track.cells), MOST_CARDS + 1, len(taken)), np.float32)
    later = _outlook(text, prizes[1:])
    landing = later.copy()
    for cell, bit in bits.items():
        points = TOOL_POINTS[track.cells[cell].kind] * (taken & bit == 0)
        landing[cell] = later[cell][:, taken | bit] + points
    landing[track.end] = prizes[0]
    # The last row is for the moves that do not exist. It is worth nothing, so it is never chosen.
    by_state = np.vstack([landing.reshape(-1, len(taken)), np.zeros(len(taken), np.float32)])
    has_someone_arrived = prizes[0] < PLACE_POINTS[0]
    outcomes = (by_state[states] for states in move_table(text, 0, has_someone_arrived, _OUTCOMES))
    outlook: NDArray[np.float32] = reduce(np.maximum, outcomes, later[:, AFTER_STAYING]).mean(0)
    return outlook
