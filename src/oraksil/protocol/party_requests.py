"""What a client sends on a party's socket, beside a room's `hello`, `ping` and `react`."""

from typing import Any

from msgspec import Struct


class PartyRequest(Struct, tag=str.lower): ...


class Play(PartyRequest): ...


class LeaveParty(PartyRequest, tag="leave"): ...


class Next(PartyRequest):
    round: int
    countdown: bool = False


class Finish(PartyRequest):
    round: int


class SkipRound(PartyRequest, tag="skip"):
    round: int
    of: int


class End(PartyRequest): ...


class Arrange(PartyRequest):
    round: int
    playlist: Any


class Auto(PartyRequest):
    on: bool


class Lock(PartyRequest):
    locked: bool


class RemoveMember(PartyRequest, tag="remove"):
    id: int


class Rename(PartyRequest):
    id: int
    name: str


class Host(PartyRequest):
    id: int
