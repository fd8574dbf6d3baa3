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


def event_of(kind: Happening, /, **details: Any) -> Message:
    return Message(f"bridge.event.{kind}", **details)


def kind_of(event: Message) -> str:
    return event.key.rpartition(".")[2]
