"""The walks open to the player whose path is awaited, and what each would bring."""

from collections.abc import Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS, Walk
from oraksil.games.bridge.rules.view import PlayerView, View, spent_cells


def mover(view: View) -> PlayerView:
    assert view["turn"] is not None
    return view["players"][view["turn"] - 1]


def open_walks(view: View) -> list[Walk]:
    """The furthest first; and to one cell, the fewest bridges first."""
    if not view["steps"]:
        return []
    track, start = mapfile.parse(view["track"]), mover(view)["cell"]
    walks = track.outcomes(start, view["steps"], forward_only=view["forward_only"])
    return sorted(walks, key=lambda walk: (-walk.last, walk.crossings))


def tool_points(view: View, walk: Walk) -> int:
    kind = mapfile.parse(view["track"]).cells[walk.last].kind
    return 0 if walk.last in spent_cells(view, mover(view)) else TOOL_POINTS.get(kind, 0)


def distance(cells: Sequence[int], *, finishes: bool = False) -> Message:
    """How far a walk over these cells gets."""
    gain = cells[-1] - cells[0]
    where = "end" if finishes else "ahead" if gain > 0 else "back" if gain < 0 else "same"
    return Message(f"bridge.example.{where}", cells=abs(gain))


def effects(view: View, walk: Walk) -> list[Message]:
    track = mapfile.parse(view["track"])
    found = [distance(walk.cells, finishes=walk.last == track.end)]
    if walk.crossings:
        found.append(Message("bridge.example.cards", cards=walk.crossings))
    if points := tool_points(view, walk):
        tool = Message(f"bridge.tool.{track.cells[walk.last].kind.value}")
        found.append(Message("bridge.example.tool", tool=tool, points=points))
    return found
