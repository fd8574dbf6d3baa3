"""What a client sends on a room's socket. A message's `type` is its class's name in lower case."""

from typing import Literal, get_args

from msgspec import Struct

from oraksil.core.bot import DEFAULT_SKILL
from oraksil.core.rules import Seat

Emote = Literal["hello", "nice", "wow", "oops", "thanks", "gg"]
"""All that players can say to each other."""
EMOTES: tuple[Emote, ...] = get_args(Emote)


class ClientMessage(Struct, tag=str.lower): ...


class Hello(ClientMessage):
    token: str
    sit: bool = False
    page: bool = False
    play: bool = False


class Ping(ClientMessage):
    id: int | None = None


class Act(ClientMessage):
    revision: int
    action: str
    thought: int | None = None


class Takeback(ClientMessage):
    revision: int | None = None


class Rematch(ClientMessage):
    harder: bool = False


class Decline(ClientMessage): ...


class Bot(ClientMessage):
    skill: int = DEFAULT_SKILL
    seat: Seat | None = None


class Claim(ClientMessage): ...


class Wait(ClientMessage): ...


class Sit(ClientMessage): ...


class Leave(ClientMessage): ...


class Remove(ClientMessage):
    seat: Seat


class Close(ClientMessage): ...


class Reclaim(ClientMessage):
    seat: Seat


class Confirm(ClientMessage):
    yes: bool


class React(ClientMessage):
    reaction: Emote


class Keys(ClientMessage):
    held: list[str]
    tick: int = 0
    seat: Seat | None = None


class Pause(ClientMessage): ...


class Resume(ClientMessage): ...


class Skip(ClientMessage): ...
