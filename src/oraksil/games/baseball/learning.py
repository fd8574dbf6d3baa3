"""Number baseball for a learner. An action is a number's place among all of them, in order."""

from collections.abc import Collection, Mapping
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.envs.episode import Episode
from oraksil.games.baseball.rules import Round
from oraksil.games.baseball.rules.digits import fitting, judge
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.options import typed
from oraksil.games.baseball.rules.versus import RIVAL, SECRET, Versus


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
        """1 for each number that still fits. Then whether a secret is awaited, the share of the
        innings that is gone, and the share of the numbers that the rival has left."""
        seen = np.zeros(self.action_count + 3, np.float32)
        seen[self._candidates[seat]] = 1
        innings = len(self.state.guesses) // len(self.seats)
        rivals = self._candidates.get(RIVAL[seat], ())
        seen[-3:] = self._awaits_secret, min(innings / INNINGS, 1), len(rivals) / self.action_count
        return seen

    def legal(self) -> Collection[int]:
        return range(self.action_count)

    def mask(self, seat: Seat) -> NDArray[np.int8]:
        return np.full(self.action_count, not self.is_over and seat == self.to_act, np.int8)

    def spell(self, number: int) -> str:
        return f"{SECRET} {self._numbers[number]}" if self._awaits_secret else self._numbers[number]

    def act(self, action: str) -> None:
        seat, is_guess = self.to_act, not self._awaits_secret
        super().act(action)
        if is_guess:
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
