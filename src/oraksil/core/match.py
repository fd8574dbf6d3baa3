"""A match is its game, options, seed and actions. Everything else can be worked out again."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Result


class MatchLog(NamedTuple):
    """A match at one moment, as plain data."""

    game: str
    options: Options
    seed: int
    actions: tuple[str, ...]
    assisted: bool
    over: bool
    result: Result | None


class Match:
    """One game in progress.

    >>> from oraksil import registry
    >>> match = Match.begin(registry.load("baseball"), {"secret": "421"})
    >>> _ = match.act("1 2 8")
    >>> match.actions, match.view()["guesses"]
    (['128'], [{'guess': '128', 'strikes': 1, 'balls': 1}])
    """

    def __init__(self, game: Game, options: Options, seed: int, *, assisted: bool = False) -> None:
        self.game = game
        self.options = options
        self.seed = seed
        # Kept outside the actions, so that no undo can clear it.
        self.assisted = assisted or game.is_assisted_by(options)
        self.actions: list[str] = []
        self._state = game.rules.start(options, seed)

    @classmethod
    def begin(cls, game: Game, typed: Mapping[str, str]) -> Self:
        """A new match from typed options, among which may be `seed`."""
        seed = whole_number(typed["seed"], "seed") if "seed" in typed else fresh_seed()
        return cls(game, game.configure(typed), seed, assisted="seed" in typed)

    @property
    def over(self) -> bool:
        return self.game.rules.is_over(self._state)

    @property
    def computer_to_act(self) -> bool:
        return not self.over and self.game.rules.computer_to_act(self._state)

    @property
    def has_begun(self) -> bool:
        return bool(self.actions) and self.game.rules.has_begun(self._state)

    def view(self) -> Any:
        return self.game.rules.view(self._state)

    def act(self, action: str, *, merge: bool = False) -> Sequence[Message]:
        """Play an action and return its events. With `merge`, it may extend the last one."""
        if self.over:
            raise Refusal("over", "common.over")
        step = self.game.rules.apply(self._state, action)
        self._state = step.state
        self.assisted |= step.assists
        if (
            merge
            and self.actions
            and (both := self.game.rules.merge(self.actions[-1], step.action))
        ):
            self.actions[-1] = both
        else:
            self.actions.append(step.action)
        return step.events

    def act_all(self, actions: Iterable[str]) -> None:
        for number, action in enumerate(actions, 1):
            try:
                self.act(action)
            except Refusal as refusal:
                raise refusal.within("common.at-action", number=number, action=action) from None

    def log(self) -> MatchLog:
        result = self.game.rules.result(self._state) if self.over else None
        actions = tuple(self.actions) if self.has_begun else ()
        return MatchLog(
            self.game.name, self.options, self.seed, actions, self.assisted, self.over, result
        )
