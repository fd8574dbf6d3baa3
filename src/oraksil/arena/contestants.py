"""An entrant at a table: it is got ready for a game, and asked for each action."""

import os
import re
import shlex
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from oraksil import registry
from oraksil.arena.child import CRASHED, Cancelled, Child, Fault
from oraksil.arena.entrants import Entrant
from oraksil.arena.host import READY
from oraksil.arena.sandbox.sandbox import Sandbox
from oraksil.core.bot import SKILLS, Bot, IsCancelled
from oraksil.core.match import Match
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.core.rules import Seat
from oraksil.programs import arguments_of, find_program
from oraksil.protocol import codec

LOADING_SECONDS, USUAL_SECONDS = 10, 2
_HOUSE_SECONDS = 120
"""Our own bots count positions instead of time, and would play differently if hurried."""
_ENGINES_SHARE = 1 / 4
_HOST = [sys.executable, "-P", "-m", "oraksil.arena.host"]
_PYTHON_START = Path(__file__).with_name("python_start")
_PYTHON_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
_NOT_UTF_8 = re.compile(
    r"^SyntaxError: .*(codec can't decode|Non-UTF-8)|^\w+Error: source code.* null bytes", re.M
)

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
        self._sandbox: Sandbox | None = None
        self._has_loaded = False

    @abstractmethod
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None: ...

    def choose(self, view: Mapping[str, Any], is_cancelled: IsCancelled) -> str:
        return self._ask(view, self._allowance(), is_cancelled)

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
        sandbox, self._sandbox = self._sandbox, None
        if sandbox:
            sandbox.close()

    def _open_sandbox(self) -> Sandbox | None:
        """A new one for each game, unless the entrant is trusted."""
        if not self.entrant.is_trusted:
            self._sandbox = Sandbox(self.entrant.paths, self.entrant.rivals)
        return self._sandbox

    def _arguments(self) -> list[str]:
        """The words of the command that starts an entrant, once its program is known to exist."""
        try:
            arguments = arguments_of(self.entrant.detail)
        except ValueError:
            raise Fault("arena.cause.load", cause=Message("cli.open-quote")) from None
        if not find_program(arguments[0]):
            missing = Message("arena.cause.no-program", program=arguments[0])
            raise Fault("arena.cause.load", cause=missing)
        return arguments

    def _start(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        if self._sandbox:
            command, variables = self._sandbox.command(command, variables), {}
        self._child = Child(command, variables, self._echo)

    def _ask(self, question: object, seconds: float, is_cancelled: IsCancelled) -> str:
        assert self._child
        try:
            return self._child.ask(codec.encode(question), seconds, is_cancelled)
        except Fault as fault:
            raise self._explained(fault, has_ended=fault.message.key == CRASHED) from None

    def _explained(self, fault: Fault, *, has_ended: bool) -> Fault:
        """Where the sandbox or the way that it was saved has ended it, its author is told so."""
        if has_ended and _NOT_UTF_8.search("\n".join(self.last_lines)):
            return Fault("arena.cause.encoding")
        if has_ended and self._sandbox and (why := self._sandbox.why_it_stopped(self.last_lines)):
            return Fault(why.key, **why.details)
        return fault

    def _allowance(self) -> float:
        """A program that does not say when it is ready loads during its first decision."""
        had_loaded, self._has_loaded = self._has_loaded, True
        return self._seconds + (0 if had_loaded else LOADING_SECONDS)

    def _host(self, who: Sequence[object], is_cancelled: IsCancelled) -> None:
        if self._child is None:
            self._start(_HOST, _PYTHON_SETTINGS)
        try:
            if self._ask(who, LOADING_SECONDS, is_cancelled) != READY:
                raise Fault("arena.cause.no-choose")
        except Fault as fault:
            raise Fault("arena.cause.load", cause=fault.message) from None
        self._has_loaded = True


class _File(Contestant):
    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        sandbox, path = self._sandbox or self._open_sandbox(), Path(self.entrant.detail).resolve()
        folder = sandbox.scratch if sandbox else path.parent
        self._host(["file", seed, str(path), str(folder)], is_cancelled)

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
        beside = [path.resolve().parent for path in self.entrant.paths if path.is_file()]
        folders = [sandbox.scratch] if (sandbox := self._open_sandbox()) else beside or [Path.cwd()]
        modules = filter(None, (str(_PYTHON_START), os.environ.get("PYTHONPATH")))
        variables = {
            **_PYTHON_SETTINGS,
            "ORAKSIL_SEED": str(seed),
            "ORAKSIL_OWN_FOLDERS": os.pathsep.join(map(str, folders)),
            "PYTHONPATH": os.pathsep.join(modules),
            "PYTHONSAFEPATH": "1",
        }
        try:
            self._start(self._arguments(), variables)
        except OSError as error:
            raise Fault("arena.cause.load", cause=error.strerror or str(error)) from None


class _Engine(Contestant):
    """The game's bot speaks the engine's language, and looks after its process."""

    _bot: Bot[Any] | None = None

    def begin(self, game: str, options: Options, seed: int, is_cancelled: IsCancelled) -> None:
        self._bot = registry.bot_part(game).GameBot({**options, "skill": max(SKILLS)})
        self._bot.delegate(f"uci:{self._command()}", self._seconds * _ENGINES_SHARE)
        self._rng = Rng(seed)

    def _command(self) -> str:
        arguments = self._arguments()
        sandbox = self._open_sandbox()
        return shlex.join(sandbox.command(arguments)) if sandbox else self.entrant.detail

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
            # Otherwise it would be named after the sandbox's program, which started it.
            details = failure.message.details | {"name": self.entrant.detail}
            cause = Message(failure.message.key, **details)
            raise self._explained(
                Fault("arena.cause.engine", cause=cause), has_ended=True
            ) from None

    def close(self) -> None:
        bot, self._bot = self._bot, None
        if bot:
            bot.close()
        super().close()


def contestant(entrant: Entrant, seconds: float, echo: Echo | None = None) -> Contestant:
    kinds: dict[str, Callable[[Entrant, float, Echo | None], Contestant]]
    kinds = {"file": _File, "run": _Program, "uci": _Engine, "random": _House, "computer": _House}
    return kinds[entrant.kind](entrant, seconds, echo)
