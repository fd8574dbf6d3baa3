"""Stepping through a match, forward and back."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate
from typing import Any

from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.core.seating import Seating, forfeits_in, opponents_in

_STEPS_BETWEEN_CHECKPOINTS = 600


class Replay:
    """A step is one action of a turn game, or one tick of a real-time one."""

    def __init__(self, game: Game, log: MatchLog, seating: Seating = ()) -> None:
        self.game = game
        self.names = {each.seat: each.occupant.name for each in seating if each.occupant.name}
        self.opponents = opponents_in(game, log.options, seating)
        self.forfeited = forfeits_in(seating)
        self.options = log.options
        runs = [game.rules.unfold(action) for action in log.actions]
        self._actions = [action for action, _ in runs]
        self._starts = [0, *accumulate(count for _, count in runs)]
        self.length = self._starts[-1]
        self.position = 0
        self._state = game.rules.start(log.options, log.seed)
        self._checkpoints = [self._copy(self._state)]

    @property
    def last_action(self) -> str:
        """As anyone may see it: a secret one is left blank."""
        action = self._action_at(self.position - 1) if self.position else ""
        return "" if self.game.rules.is_secret(action) else action

    @property
    def wording(self) -> str:
        """For a `Translator`, so that a forfeit is not told as a resignation."""
        return "forfeit" if self.forfeited else ""

    @property
    def forfeit_notice(self) -> Message | None:
        """At the end, if anyone has forfeited."""
        if not (self.forfeited and self.position == self.length):
            return None
        return Message("files.forfeited", names=[self.names.get(s, s) for s in self.forfeited])

    def view(self) -> Any:
        return self.game.rules.view(self._state)

    def seek(self, position: int) -> Sequence[Message]:
        """Go to just after a step, or to the nearest end. Returns the last step's events."""
        position = max(0, min(position, self.length))
        nearest = min(position // _STEPS_BETWEEN_CHECKPOINTS, len(self._checkpoints) - 1)
        if not nearest * _STEPS_BETWEEN_CHECKPOINTS - 1 <= self.position <= position:
            self._state = self._copy(self._checkpoints[nearest])
            self.position = nearest * _STEPS_BETWEEN_CHECKPOINTS
        events: Sequence[Message] = ()
        while self.position < position:
            step = self.game.rules.apply(self._state, self._action_at(self.position))
            self._state, events = step.state, step.events
            self.position += 1
            if self.position == len(self._checkpoints) * _STEPS_BETWEEN_CHECKPOINTS:
                self._checkpoints.append(self._copy(self._state))
        return self.game.rules.events_for(events, None)

    def _action_at(self, position: int) -> str:
        return self._actions[bisect_right(self._starts, position) - 1]

    def _copy(self, state: Any) -> Any:
        return deepcopy(state) if self.game.real_time else state
