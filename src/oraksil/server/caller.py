"""Whoever has sent a request or opened a socket, once their token is known."""

from typing import Literal, NamedTuple

from oraksil.core.player import PlayerId
from oraksil.core.seating import Occupant


class Caller(NamedTuple):
    role: Literal["guest", "owner"]
    account: int
    """What their token belongs to, and what holds their seats."""
    name: str
    player: PlayerId
    """Whose results they play for. A guest is their own player. The owner plays as this computer's
    current player, if there is one."""

    @property
    def is_owner(self) -> bool:
        return self.role == "owner"

    @property
    def as_occupant(self) -> Occupant:
        return Occupant("person", None, self.name, self.player, self.account)
