"""What a server asks of a tournament that it shows on the stage."""

from typing import Protocol

from oraksil.core.replay import Replay
from oraksil.protocol.replies.arena import ArenaRound


class ShownRound(Protocol):
    def news(self) -> ArenaRound: ...
    def replay(self, number: int) -> Replay | None: ...
