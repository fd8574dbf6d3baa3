"""A match is its game, options, seed and actions. Everything else can be worked out again."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy, deepcopy
from typing import Any, NamedTuple, Self

from oraksil.core.clock import WAIT, Clock
from oraksil.core.game import Game
from oraksil.core.message import Message, Refusal
from oraksil.core.occasion import Occasion
from oraksil.core.options import Options, whole_number
from oraksil.core.rng import fresh_seed
from oraksil.core.rules import Payoffs, Result, Seat

_ACTIONS_BETWEEN_CHECKPOINTS = 32


class MatchLog(NamedTuple):
    """A match at one moment, as plain data."""

    game: str
    options: Options
    seed: int
    actions: tuple[str, ...]
    assisted: bool
    over: bool
    result: Result | None

    @property
    def occasion(self) -> Occasion:
        return Occasion.of(self.options)


class Match:
    """One game in progress. It is for one thread: a `Room` shares it safely.

    >>> from oraksil import registry
    >>> match = Match.begin(registry.load("baseball"), {"secret": "421"})
    >>> _ = match.act("1 2 8")
    >>> match.actions, match.view()["guesses"]
    (['128'], [{'guess': '128', 'strikes': 1, 'balls': 1}])
    """

    over: bool
    to_act: tuple[Seat, ...]
    """The seats that it waits for: none, once it is over."""
    clock: Clock | None

    def __init__(self, game: Game, options: Options, seed: int, *, assisted: bool = False) -> None:
        self.game = game
        self.options = options
        self.occasion = Occasion.of(options)
        self.seed = seed
        # Kept outside the actions, so that no undo can clear it.
        self.assisted = assisted or game.is_assisted_by(options)
        self.actions: list[str] = []
        # Where in `actions` a person chose, and the seats that were to act there.
        self._decisions: list[tuple[int, tuple[Seat, ...]]] = []
        self._enter(game.rules.start(options, seed))
        # Earlier states of a turn game, each with its number of actions. An undo replays from the
        # nearest, so it costs the same however long the match is.
        self._checkpoints: list[tuple[int, Any]] = [(0, self._state)]

    @classmethod
    def begin(cls, game: Game, typed: Mapping[str, str]) -> Self:
        """A new match from typed options, among which may be `seed`."""
        seed = whole_number(typed["seed"], "seed") if "seed" in typed else fresh_seed()
        return cls(game, game.configure(typed, seed), seed, assisted="seed" in typed)

    @classmethod
    def restore(cls, game: Game, log: MatchLog) -> Self:
        match = cls(game, log.options, log.seed, assisted=log.assisted)
        match.act_all(log.actions)
        return match

    def _enter(self, state: Any) -> None:
        """The rules are asked here, once, what every front end asks many times a move."""
        rules, self._state = self.game.rules, state
        self.over = rules.is_over(state)
        self.to_act = () if self.over else rules.to_act(state)
        self.clock = rules.clock(state)

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions)

    @property
    def computer_to_act(self) -> bool:
        return not self.over and self.game.rules.computer_to_act(self._state)

    @property
    def has_begun(self) -> bool:
        return bool(self.actions) and self.game.rules.has_begun(self._state)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.game.rules.seats(self._state)

    @property
    def computer_seats(self) -> tuple[Seat, ...]:
        return self.game.rules.computer_seats(self._state)

    @property
    def payoffs(self) -> Payoffs | None:
        """None until the end."""
        return self.game.rules.payoffs(self._state) if self.over else None

    @property
    def payoffs_so_far(self) -> Payoffs:
        """Of a real-time game, which has a score at any moment."""
        return self.game.rules.payoffs(self._state)

    def legal_actions(self, seat: Seat | None = None) -> Sequence[str] | None:
        """The plays open to a seat: by default, to the first that is to act.

        None where the game does not list them.
        """
        if not self.game.rules.lists_actions:
            return None
        to_act = self.to_act
        if seat is None and to_act:
            seat = to_act[0]
        return self.game.rules.legal_actions(self._state, seat) if seat in to_act else []

    def view(self) -> Any:
        """What everyone may know, and so what a shared screen shows."""
        return self.game.rules.view(self._state)

    def view_for(self, seat: Seat | None) -> Any:
        return self.game.rules.view_for(self._state, seat)

    @property
    def can_resign(self) -> bool:
        return not self.over and self.game.rules.can_resign(self._state)

    @property
    def seconds_to_choose(self) -> int | None:
        return self.game.rules.seconds_to_choose(self._state)

    def default_action(self, seat: Seat) -> str:
        return self.game.rules.default_action(self._state, seat)

    def is_idle(self, action: str) -> bool:
        return self.game.rules.is_idle(self._state, action)

    @property
    def idle_ticks(self) -> int:
        return self.game.rules.idle_ticks(self._state)

    def spelt_out(self, action: str) -> str:
        return self.game.rules.spelt_out(self._state, action)

    def branch(self) -> Self:
        """A match that stands where this one does, and goes its own way.

        It knows the seed, and with it every secret and every die to come.
        """
        other = copy(self)
        other.actions, other._decisions = self.actions.copy(), self._decisions.copy()
        other._checkpoints = self._checkpoints.copy()
        other._state = deepcopy(self._state) if self.game.real_time else self._state
        other.assisted = True
        return other

    def act(
        self, action: str, *, merge: bool = False, seat: Seat | None = None
    ) -> Sequence[Message]:
        """Play an action and return all its events, private ones too.

        With `seat`, it may speak for that seat alone. With `merge`, it may extend the last one.
        """
        return self._apply(self.spelt_out(action), merge=merge, seat=seat)

    def _apply(
        self, action: str, *, merge: bool = False, seat: Seat | None = None
    ) -> Sequence[Message]:
        if self.over:
            raise Refusal("over", "common.over")
        rules = self.game.rules
        is_decision = not (self.game.real_time or self.computer_to_act)
        if seat is None:
            step = rules.apply(self._state, action)
        elif seat in self.seats:
            step = rules.apply_as(self._state, seat, action)
        else:
            raise Refusal("seat", "common.no-such-seat", seat=seat, seats=self.seats)
        is_timekeeping = step.action.startswith(f"{WAIT} @")
        if is_decision and not (is_timekeeping or rules.is_secret(step.action)):
            self._decisions.append((len(self.actions), self.to_act))
        self._enter(step.state)
        self.assisted |= step.assists
        if merge and self.actions and (both := rules.merge(self.actions[-1], step.action)):
            self.actions[-1] = both
        else:
            self.actions.append(step.action)
        if not self.game.real_time and len(self.actions) % _ACTIONS_BETWEEN_CHECKPOINTS == 0:
            self._checkpoints.append((len(self.actions), self._state))
        return step.events

    def act_all(self, actions: Iterable[str]) -> None:
        """Play stored actions. Each means what it meant when it was stored."""
        for number, action in enumerate(actions, 1):
            try:
                self._apply(action)
            except Refusal as refusal:
                raise refusal.within("common.at-action", number=number, action=action) from None

    def undo(self, seat: Seat | None = None) -> None:
        """Go back to just before a person's latest decision, or the latest in this seat's turn.

        The seed keeps chance as it was.
        """
        latest = reversed(self._decisions)
        place = next((place for place, to_act in latest if seat is None or seat in to_act), None)
        if place is None:
            raise Refusal("undo", "common.nothing-to-undo")
        while self._checkpoints[-1][0] > place:
            self._checkpoints.pop()
        start, earlier = self._checkpoints[-1]
        self._enter(earlier)
        while self._decisions and self._decisions[-1][0] >= start:
            self._decisions.pop()
        again = self.actions[start:place]
        del self.actions[start:]
        self.assisted = True
        self.act_all(again)

    def log(self) -> MatchLog:
        result = self.game.rules.result(self._state) if self.over else None
        actions = tuple(self.actions) if self.has_begun else ()
        return MatchLog(
            self.game.name, self.options, self.seed, actions, self.assisted, self.over, result
        )
