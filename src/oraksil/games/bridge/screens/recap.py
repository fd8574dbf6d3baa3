"""A whole turn in one line."""

from collections.abc import Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import walks
from oraksil.games.bridge.rules.events import Happening, kind_of
from oraksil.games.bridge.rules.view import View


def of_turn(events: Sequence[Message], view: View) -> Message | None:
    """From an action's events and the view after it. None while the turn awaits its path."""
    happened = {kind_of(event): event.details for event in events}
    if moved := happened.get(Happening.MOVED):
        effects = [walks.distance(moved["cells"], finishes=Happening.FINISHED in happened)]
        if cards := sum(kind_of(event) == Happening.BRIDGE for event in events):
            effects.append(Message("bridge.example.cards", cards=cards))
        if tool := happened.get(Happening.TOOL):
            effects.append(Message("bridge.example.tool", **tool))
        return Message("bridge.recap.moved", seat=moved["seat"], roll=view["roll"], effects=effects)
    for kind in (Happening.LOST_TURN, Happening.RESTED, Happening.STAYED):
        if kind in happened:
            return Message(f"bridge.recap.{kind}", roll=view["roll"], **happened[kind])
    return next((event for event in events if kind_of(event) == Happening.RESIGNED), None)
