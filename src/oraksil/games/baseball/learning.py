"""Number baseball for a learner. An action is a number's place among all of them, in order."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.envs.episode import Episode, Sight
from oraksil.games.baseball.rules import Round
from oraksil.games.baseball.rules.digits import fitting, judge
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.options import typed
from oraksil.games.baseball.rules.versus import RIVAL, SECRET, Versus
from oraksil.games.baseball.rules.view import evidence_of


def _observation(
    count: int, candidates: list[int], rivals_count: int, innings: int, awaits_secret: bool
) -> NDArray[np.float32]:
    """1 for each number that still fits. Then whether a secret is awaited, the share of the
    innings that is gone, and the share of the numbers that the rival has left."""
    seen = np.zeros(count + 3, np.float32)
    seen[candidates] = 1
    seen[-3:] = awaits_secret, min(innings / INNINGS, 1), rivals_count / count
    return seen


class GameEpisode(Episode[Round | Versus]):
    for_agents: ClassVar[Mapping[str, str]] = {"mode": "versus"}

    def __init__(self, game: Game, options: Options, seed: int) -> None:
        if typed(options)["mode"] == "duel":
            raise Refusal("option", "arena.refused.not-for-learning", name="mode=duel")
        if options.get("puzzle"):
            raise Refusal("option", "arena.refused.not-for-learning", name="puzzle")
        super().__init__(game, options, seed)
        self._numbers = fitting(typed(options)["digits"])
        self.action_count = len(self._numbers)
        self._candidates = {seat: list(range(self.action_count)) for seat in self.seats}
        """The places of the numbers that fit all the answers which each seat has had."""

    def observe(self, seat: Seat) -> NDArray[np.float32]:
        innings = len(self.state.guesses) // len(self.seats)
        own, rivals = self._candidates[seat], self._candidates.get(RIVAL[seat], ())
        return _observation(self.action_count, own, len(rivals), innings, self._awaits_secret)

    @classmethod
    def sight_of(cls, view: Any, own_options: Options) -> Sight:
        numbers, versus = fitting(view["digits"]), view["versus"]
        own = set(fitting(view["digits"], evidence_of(view["guesses"])))
        innings, rivals_count, awaits_secret = len(view["guesses"]), 0, False
        if versus:
            rivals_clues = versus["guesses"][RIVAL[view["seat"]]]
            innings = (innings + len(rivals_clues)) // 2
            rivals_count = len(fitting(view["digits"], evidence_of(rivals_clues)))
            awaits_secret = versus["phase"] == "secret"
        places = [place for place, number in enumerate(numbers) if number in own]
        seen = _observation(len(numbers), places, rivals_count, innings, awaits_secret)
        actions = [f"{SECRET} {number}" for number in numbers] if awaits_secret else numbers
        return Sight(seen, dict(enumerate(actions)), len(numbers))

    def legal(self) -> Collection[int]:
        return range(self.action_count)

    def mask(self, seat: Seat) -> NDArray[np.int8]:
        return np.full(self.action_count, not self.is_over and seat == self.to_act, np.int8)

    def spell(self, number: int) -> str:
        return f"{SECRET} {self._numbers[number]}" if self._awaits_secret else self._numbers[number]

    def act(self, action: str) -> None:
        seat, guesses_before = self.to_act, len(self.state.guesses)
        super().act(action)
        if len(self.state.guesses) > guesses_before:
            state, guess = self.state, self.state.guesses[-1]
            answer = judge(
                state.target_of(seat) if isinstance(state, Versus) else state.secret, guess
            )
            self._candidates[seat] = [
                each
                for each in self._candidates[seat]
                if judge(self._numbers[each], guess) == answer
            ]

    def earned(self, seat: Seat) -> float:
        """Alone, each guess costs 1 at once."""
        return self.state.payoffs[seat]

    @property
    def _awaits_secret(self) -> bool:
        return isinstance(self.state, Versus) and bool(self.state.awaited)
