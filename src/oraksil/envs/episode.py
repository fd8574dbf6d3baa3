"""A match in the terms of a learner: arrays to see, numbers to play, and rewards."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import Game
from oraksil.core.match import MatchLog
from oraksil.core.options import Option, Options
from oraksil.core.rules import Seat, State

ACTIONS_A_SEAT = 1000
"""After so many, an episode is truncated."""


class Sight(NamedTuple):
    """What a learner gets at its turn, made from a bot's view."""

    observation: NDArray[Any]
    actions: Mapping[int, str]
    """Each legal number, with what a bot answers for it."""
    action_count: int


class Episode(ABC, Generic[State]):
    """It reads the state itself, for speed, and so must take care to show no seat a secret."""

    own_options: ClassVar[Sequence[Option]] = ()
    """Those that only an environment has. They arrive among the match's."""
    for_agents: ClassVar[Mapping[str, str]] = {}
    """The typed options that give the game more than one seat, if it needs any."""
    action_count: int
    ticks_a_step = 1
    """In a real-time game, for how many ticks a step holds its keys."""

    def __init__(self, game: Game, options: Options, seed: int) -> None:
        self.game = game
        self.options = {option.name: options[option.name] for option in game.options}
        self.seed = seed
        self.state: State = game.rules.start(self.options, seed)
        self.seats = game.rules.seats(self.state)
        self._actions: list[str] = []

    @abstractmethod
    def observe(self, seat: Seat) -> NDArray[Any]:
        """A new array, always of one shape: bytes for a picture, or else floats from -1 to 1."""

    @abstractmethod
    def legal(self) -> Collection[int]:
        """For the seat that is to act."""

    @abstractmethod
    def spell(self, number: int) -> str:
        """A legal action, as a player would type it."""

    @classmethod
    def sight_of(cls, view: Any, own_options: Options) -> Sight | str:
        """The same as `observe` and `legal` give, from that seat's view in the arena.

        Where an episode would not ask the learner at all, it is the action to answer with.
        """
        raise NotImplementedError(f"{cls.__module__} cannot make an observation from a view.")

    def play(self, number: int) -> None:
        self.act(self.spell(number))

    def act(self, action: str) -> None:
        step = self.game.rules.apply_as(self.state, self.to_act, action)
        self.state = step.state
        self._actions.append(step.action)

    def earned(self, seat: Seat) -> float:
        """The sum of its rewards so far."""
        return self.game.rules.payoffs(self.state)[seat] if self.is_over else 0

    def mask(self, seat: Seat) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, np.int8)
        if not self.is_over and seat == self.to_act:
            mask[list(self.legal())] = 1
        return mask

    def picture(self) -> NDArray[np.uint8]:
        """Of a real-time game. A turn game is rendered as its console shows it."""
        raise NotImplementedError

    @property
    def to_act(self) -> Seat:
        return self.game.rules.to_act(self.state)[0]

    @property
    def is_over(self) -> bool:
        return self.game.rules.is_over(self.state)

    @property
    def is_too_long(self) -> bool:
        return len(self._actions) >= ACTIONS_A_SEAT * len(self.seats)

    @property
    def actions(self) -> Sequence[str]:
        return self._actions

    def log(self) -> MatchLog:
        """It counts as assisted, so that no learner's score enters a player's records."""
        over, actions = self.is_over, tuple(self.actions)
        result = self.game.rules.result(self.state) if over else None
        return MatchLog(self.game.name, self.options, self.seed, actions, True, over, result)


class LearningPart(Protocol):
    """A game's `learning` module."""

    @property
    def GameEpisode(self) -> type[Episode[Any]]: ...  # noqa: N802
