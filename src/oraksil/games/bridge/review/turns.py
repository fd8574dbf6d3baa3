"""Judges a match of the usual mode with the computer's own plan, at several paces of the rivals.

Worth is the lead to expect at the end: over the rival, or over the average of the rivals.
"""

import math
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from oraksil.core.match import MatchLog
from oraksil.core.progress import Progress
from oraksil.core.rules import RESIGN
from oraksil.games.bridge.bot import lead_if_ended
from oraksil.games.bridge.bot.planner import MOST_TURNS, Plan
from oraksil.games.bridge.review.decisions import (
    DIE,
    ROLL,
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
from oraksil.games.bridge.rules import PLACE_POINTS, BridgeRules, State
from oraksil.games.bridge.rules.track import Walk
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.rules.walks import open_walks, tool_points

MOST_JUDGED_TURNS = 200
"""Of all seats together. It keeps the review of any match to a few seconds."""
_RIVALS_SLOWNESS = (0.65, 0.9, 1.15)
"""Each multiplies the turns that a rival seems to need, and gives one estimate."""
_CLEAR_LEAD = 12
"""In points. The curve is three quarters of the way to its edge at this lead."""
_RULES = BridgeRules()


class _Action(NamedTuple):
    step: int
    text: str
    before: State
    after: State


class _Turn(NamedTuple):
    number: int
    actions: list[_Action]
    """A stay, or a roll and perhaps a path."""


def examine(log: MatchLog, seats: Sequence[int], progress: Progress) -> Findings:
    latest = deque(_turns(log), maxlen=MOST_JUDGED_TURNS + 1)
    turns = list(latest)[-MOST_JUDGED_TURNS:]
    records = {seat: SeatRecord() for seat in seats}
    leads: dict[int, float] = {}
    for done, (number, actions) in enumerate(turns):
        progress(done / len(turns))
        if (seat := actions[0].before.seat) in records:
            worth = _judge_turn(number, actions, records[seat])
            leads[actions[-1].step] = _first_seats_lead(actions[0].before, worth)
    is_whole = len(turns) == len(latest)
    has_curve = is_whole and turns and len(turns[0].actions[0].before.players) == 2
    return Findings(records, _curve(log, leads) if has_curve else (), is_whole)


def _turns(log: MatchLog) -> Iterator[_Turn]:
    state, taken = _RULES.start(log.options, log.seed), Counter[int]()
    turn: _Turn | None = None
    for step, typed in enumerate(log.actions, 1):
        played = _RULES.apply(state, typed)
        action, state = _Action(step, played.action, state, played.state), played.state
        if action.text in (ROLL, STAY):
            if turn:
                yield turn
            taken[action.before.seat] += 1
            turn = _Turn(taken[action.before.seat], [action])
        elif turn and not action.text.startswith(RESIGN):
            turn.actions.append(action)
    if turn:
        yield turn


def _rivals_turns(slowness: float, turns: float) -> float:
    """Half a turn less, since a plan reads this as the moment of an even chance to have finished.

    A rival who needs 1.2 turns on average has far more than an even chance to need only one.
    """
    return max(0.1, slowness * turns - 0.5)


class _Position:
    """The choices of the seat that is to act."""

    def __init__(self, state: State) -> None:
        self.view: View = _RULES.view(state)
        self._me, self._end = state.player, state.track.end
        self._lead = lead_if_ended(self.view)
        self._plans = [
            Plan(self.view, MOST_TURNS, is_cautious=False, adjust=partial(_rivals_turns, slowness))
            for slowness in _RIVALS_SLOWNESS
        ]

    def choice(self, action: str, walk: Walk) -> Choice:
        cards = self._me.bridge_cards + walk.crossings
        later = np.array([plan.worth(walk.last, cards) for plan in self._plans])
        return Choice(action, walk, later + (tool_points(self.view, walk) if walk.path else 0))

    def after_rolling(self, face: int) -> list[Choice]:
        walks = open_walks({**self.view, "steps": max(0, face - self._me.bridge_cards)})
        return [self.choice(walk.path, walk) for walk in walks or [staying_put(self._me.cell)]]

    def best(self, choices: Sequence[Choice]) -> Choice:
        """A win matters more than its margin: a sure one is taken, and a sure loss is avoided."""
        if self._lead:
            wins = self._lead > 0
            choices = [c for c in choices if (c.walk.last == self._end) == wins] or choices
        return best_of(choices)


def _judge_turn(number: int, actions: Sequence[_Action], record: SeatRecord) -> float:
    """Adds to the record, and returns the worth of where the turn left the player."""
    first, *paths = actions
    position, me = _Position(first.before), first.before.player
    best_by_face = [position.best(position.after_rolling(face)) for face in DIE]
    rolling = np.mean([choice.estimates for choice in best_by_face], axis=0)
    roll = Choice(ROLL, staying_put(me.cell), rolling)
    stay = position.choice(STAY, staying_put(me.cell, min(1, me.bridge_cards)))
    # With no card to return, a roll is so plainly right that it earns no credit.
    if me.bridge_cards or first.text == STAY:
        made, both = stay if first.text == STAY else roll, [roll, stay]
        record.decisions.append(
            Decision(first.step, number, position.view, both, made, best_of(both))
        )
    if first.text == STAY:
        return stay.worth
    face = first.after.player.rolls[-1]
    record.rolls.append(Roll(first.step, number, face, luck_of(face, best_by_face)))
    if not paths:
        return best_by_face[face - 1].worth
    step, path, before, _ = paths[0]
    if before.resigned != first.before.resigned:  # A rival left between the roll and the move.
        position = _Position(before)
    choices = position.after_rolling(face)
    made = choice_like(before.track.walk(me.cell, path, face - me.bridge_cards), choices)
    view = _RULES.view(before)
    record.decisions.append(Decision(step, number, view, choices, made, position.best(choices)))
    return made.worth


def _first_seats_lead(state: State, worth: float) -> float:
    """Of two seats. A plan counts a first place twice: for winning it, and for denying it."""
    ahead = state.score_of(state.players[0]) - state.score_of(state.players[1])
    return ahead + (worth - PLACE_POINTS[1]) * (1 if state.seat == 1 else -1)


def _curve(log: MatchLog, leads: dict[int, float]) -> list[float]:
    """Each seat's plan flatters that seat a little, so the latest two are averaged."""
    latest, curve = deque([0.0], maxlen=2), []
    for step in range(1, len(log.actions) + 1):
        if step in leads:
            latest.append(leads[step])
        curve.append(round(math.tanh(fmean(latest) / _CLEAR_LEAD), 3))
    return curve
