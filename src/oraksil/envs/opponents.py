"""Whoever has the other seats in the Gymnasium environment: our bots, or an arena's entrant."""

import warnings
from itertools import cycle
from os import PathLike, fspath
from typing import Any, Protocol

from oraksil import registry
from oraksil.arena.child import Fault
from oraksil.arena.contestants import USUAL_SECONDS, Contestant, contestant, seats_seed
from oraksil.arena.entrants import check_entry, read_entrant
from oraksil.arena.sandbox import sandbox
from oraksil.core.bot import Bot, never_cancelled
from oraksil.core.match import Match
from oraksil.core.message import Refusal
from oraksil.core.rng import Rng
from oraksil.core.rules import RESIGN, Seat
from oraksil.envs.episode import Episode
from oraksil.envs.loading import as_value_errors
from oraksil.text.translator import Translator


class Opponents(Protocol):
    def begin(self, episode: Episode[Any], seats: list[Seat]) -> None: ...

    def play(self, episode: Episode[Any]) -> str | None:
        """One action for the seat that is to act. Returns the cause, if it has forfeited."""

    def close(self) -> None: ...


class OurBots:
    def __init__(self) -> None:
        self._bots: dict[Seat, Bot[Any]] = {}

    def begin(self, episode: Episode[Any], seats: list[Seat]) -> None:
        """New ones, so that nothing they remember can make a seed play otherwise."""
        self.close()
        options = episode.options
        skills = cycle(str(options.get("skills") or options.get("skill")).split(","))
        for seat in seats:
            own = options | {"skill": int(next(skills))}
            self._bots[seat] = registry.bot_part(episode.game.name).GameBot(own)

    def play(self, episode: Episode[Any]) -> None:
        view = episode.game.rules.view_for(episode.state, episode.to_act)
        rng = Rng(episode.seed, "bot", len(episode.actions))
        with as_value_errors():
            episode.act(self._bots[episode.to_act].choose(view, rng))

    def close(self) -> None:
        while self._bots:
            self._bots.popitem()[1].close()


class Entered:
    """It runs as in the arena: in its own process, and unless it is trusted, in the sandbox."""

    def __init__(self, typed: str | PathLike[str], episode: Episode[Any], *, trust: bool) -> None:
        with as_value_errors():
            if len(episode.seats) < 2:
                raise Refusal("option", "arena.refused.opponent")
            self._entrant = read_entrant(fspath(typed))._replace(is_trusted=trust)
            check_entry(self._entrant, Match(episode.game, episode.options, episode.seed))
        if not (self._entrant.is_ours or trust or sandbox.is_available()):
            raise ValueError(
                "This system has no sandbox for bots. If you trust it, add trust=True."
            )
        self._contestants: dict[Seat, Contestant] = {}
        self._begun: set[Seat] = set()

    def begin(self, episode: Episode[Any], seats: list[Seat]) -> None:
        self._begun.clear()
        # A Python file is read again in the same process, which is far quicker than a new one.
        for each in () if self._entrant.kind == "file" else self._contestants.values():
            each.leave()

    def play(self, episode: Episode[Any]) -> str | None:
        rules, seat = episode.game.rules, episode.to_act
        who = self._ready(episode, seat)
        turn = {
            "to_act": rules.to_act(episode.state),
            "legal": rules.legal_actions(episode.state, seat),
        }
        try:
            action = who.choose(
                {**rules.view_for(episode.state, seat), "seat": seat, **turn}, never_cancelled
            )
            try:
                episode.act(action)
            except Refusal as refusal:
                raise Fault("arena.cause.illegal", action=action, cause=refusal.message) from None
        except Fault as fault:
            cause = self._told(fault, who)
            warnings.warn(cause, stacklevel=2)
            episode.act(RESIGN)
            return cause
        return None

    def _ready(self, episode: Episode[Any], seat: Seat) -> Contestant:
        who = self._contestants.setdefault(seat, contestant(self._entrant, USUAL_SECONDS))
        if seat not in self._begun:
            try:
                seed = seats_seed(episode.seed, seat)
                who.begin(episode.game.name, episode.options, seed, never_cancelled)
            except Fault as fault:  # Every episode would be a win, and teach nothing.
                raise ValueError(self._told(fault, who)) from None
            self._begun.add(seat)
        return who

    def _told(self, fault: Fault, who: Contestant) -> str:
        cause = Translator("en")("arena.failed", name=self._entrant.name, cause=fault.message)
        lines = [cause, *who.last_lines]
        who.close()
        return "\n".join(lines)

    def close(self) -> None:
        self._begun.clear()
        while self._contestants:
            self._contestants.popitem()[1].close()

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts processes of its own."""
        return self.__dict__ | {"_contestants": {}, "_begun": set()}
