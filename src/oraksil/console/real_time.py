"""The way to a real-time game's own loop for the terminal."""

from typing import Protocol, cast

from oraksil import registry
from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.core.replay import Replay


class TerminalPart(Protocol):
    """A real-time game's `terminal` module."""

    def play(self, arcade: Arcade, live: Room, /) -> None: ...
    def watch(self, arcade: Arcade, replay: Replay, /) -> None: ...


def terminal_part(game: str) -> TerminalPart:
    return cast(TerminalPart, registry.load_part(game, "terminal"))
