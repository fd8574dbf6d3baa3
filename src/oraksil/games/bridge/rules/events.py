"""What can happen in a turn. The window animates an event by its kind, whatever its words."""

from enum import StrEnum
from typing import Any

from oraksil.core.message import Message


class Happening(StrEnum):
    STAYED = "stayed"
    RESTED = "rested"
    """A stay that hands back a bridge card."""
    ROLLED = "rolled"
    LOST_TURN = "lost-turn"
    MOVED = "moved"
    BRIDGE = "bridge"
    TOOL = "tool"
    FINISHED = "finished"
    RESIGNED = "resigned"


class Event(Message):
    __slots__ = ("kind",)

    def __init__(self, kind: Happening, /, **details: Any) -> None:
        super().__init__(f"bridge.event.{kind}", **details)
        self.kind = kind


def kind_of(event: Message) -> str:
    """An event that has come from a server is a plain Message."""
    return event.kind if isinstance(event, Event) else event.key.rpartition(".")[2]
