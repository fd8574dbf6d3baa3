"""An entrant at a table: it is got ready for a game, and asked for each action."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import orjson

from oraksil import registry
from oraksil.arena.child import Cancelled, Child, Fault
from oraksil.arena.entrants import Entrant
from oraksil.arena.host import READY
from oraksil.core.bot import SKILLS, Bot, IsCancelled
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.programs import arguments_of

LOADING_SECONDS, USUAL_SECONDS = 10, 2
_HOUSE_SECONDS = 120
"""Our own bots count positions instead of time, and would play differently if hurried."""
_ENGINES_SHARE = 1 / 4
_HOST = [sys.executable, "-P", "-m", "oraksil.arena.host"]
_PYTHON_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}

Echo = Callable[[bytes], None]


def seats_view(match: Match, seat: Seat) -> dict[str, Any]:
    turn = {"seat": seat, "to_act": match.to_act, "legal": match.legal_actions(seat)}
    return {**match.view_for(seat), **turn}


def seats_seed(seed: int, seat: Seat) -> int:
    """For an entrant's own chance. The match's seed would give away its secrets."""
    return Rng(seed, "entrant", seat).below(2**32)


class Contestant(ABC):
    """Both `begin` and `choose` raise a Fault, after which it must be closed."""

    def __init__(self, entrant: Entrant, seconds: float, echo: Echo | None = None) -> None:
        self.entrant = entrant
        self._seconds = seconds
        self._echo = echo
        self._child: Child | None = None
        self._has_loaded = False

    @abstractmethod
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None: ...

    def choose(self, view: Mapping[str, Any], is_cancelled: IsCancelled) -> str:
        assert self._child
        return self._child.ask(orjson.dumps(view), self._allowance(), is_cancelled)

    @property
    def last_lines(self) -> list[str]:
        return self._child.last_lines if self._child else []

    def leave(self) -> None:
        """After a game. Whatever it remembered would make the next depend on the order of play."""
        self.close()

    def close(self) -> None:
        child, self._child, self._has_loaded = self._child, None, False
        if child:
            child.close()

    def _allowance(self) -> float:
        """A program that does not say when it is ready loads during its first decision."""
        had_loaded, self._has_loaded = self._has_loaded, True
        return self._seconds + (0 if had_loaded else LOADING_SECONDS)

    def _host(self, who: Sequence[object], is_cancelled: IsCancelled) -> None:
        self._child = self._child or Child(_HOST, _PYTHON_SETTINGS, self._echo)
        try:
            if self._child.ask(orjson.dumps(who), LOADING_SECONDS, is_cancelled) != READY:
                raise Fault("arena.cause.no-choose")
        except Fault as fault:
            raise Fault("arena.cause.load", cause=fault.message) from None
        self._has_loaded = True


class _File(Contestant):
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        self._host(["file", seed, self.entrant.detail], is_cancelled)

    def choose(self, view: Mapping[str, Any], is_cancelled: IsCancelled) -> str:
        if (action := super().choose(view, is_cancelled)) == str(None):
            raise Fault("arena.cause.nothing")
        return action


class _House(Contestant):
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        self._seconds = _HOUSE_SECONDS
        skill = int(self.entrant.detail or 0)
        self._host(["house", seed, game, dict(options), skill], is_cancelled)

    def leave(self) -> None:
        """Its process stays, since each game gets a new bot there."""


class _Program(Contestant):
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        variables = {**_PYTHON_SETTINGS, "ORAKSIL_SEED": str(seed)}
        try:
            self._child = Child(arguments_of(self.entrant.detail), variables, self._echo)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise Fault("arena.cause.load", cause=cause) from None


class _Engine(Contestant):
    """The game's bot speaks the engine's language, and looks after its process."""

    _bot: Bot[Any] | None = None

    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        self._bot = registry.bot_part(game).GameBot({**options, "skill": max(SKILLS)})
        self._bot.delegate(f"uci:{self.entrant.detail}", self._seconds * _ENGINES_SHARE)
        self._rng = Rng(seed)

    def choose(self, view: Mapping[str, Any], is_cancelled: IsCancelled) -> str:
        assert self._bot
        deadline = time.monotonic() + (seconds := self._allowance())

        def is_late() -> bool:
            return time.monotonic() > deadline

        try:
            return self._bot.choose(view, self._rng, lambda: is_late() or is_cancelled())
        except Refusal as failure:
            if is_cancelled():
                raise Cancelled from None
            if is_late():
                raise Fault("arena.cause.slow", seconds=seconds) from None
            raise Fault("arena.cause.engine", cause=failure.message) from None

    def close(self) -> None:
        super().close()
        bot, self._bot = self._bot, None
        if bot:
            bot.close()


def contestant(entrant: Entrant, seconds: float, echo: Echo | None = None) -> Contestant:
    kinds: dict[str, Callable[[Entrant, float, Echo | None], Contestant]]
    kinds = {"file": _File, "run": _Program, "uci": _Engine, "random": _House, "computer": _House}
    return kinds[entrant.kind](entrant, seconds, echo)
