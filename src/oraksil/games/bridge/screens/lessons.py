"""The rules, taught one at a time, each when it first matters to a person's decision."""

from collections.abc import Iterator

from oraksil.core.message import Message
from oraksil.games.bridge.rules import mapfile, walks
from oraksil.games.bridge.rules.view import View, spent_cells
from oraksil.storage.store import Store

SETTING = "bridge.lessons"


def topics(view: View) -> Iterator[str]:
    """The rules that bear on the decision at hand, the most pressing first."""
    if view["over"] or (player := walks.mover(view))["bot"]:
        return
    found, end = walks.open_walks(view), mapfile.parse(view["track"]).end
    applies = {
        "goal": not found,
        "forward-only": view["forward_only"],
        "cards": not found and player["bridge_cards"] > 0,
        "spent": not found and player["cell"] in spent_cells(view, player),
        "end": any(walk.last == end for walk in found),
        "steps": len({walk.last for walk in found}) > 1 and not view["forward_only"],
        "bridge": any(walk.crossings for walk in found),
        "tool": any(walks.tool_points(view, walk) for walk in found),
    }
    yield from (topic for topic in applies if applies[topic])


class Tutor:
    """It gives each lesson once: for good with a store, and otherwise for as long as it lives."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        remembered = store.settings().get(SETTING) if store else None
        self._taught = set(map(str, remembered)) if isinstance(remembered, list) else set()

    def teach(self, view: View) -> Message | None:
        """The lesson to show now, if any is due."""
        topic = next((topic for topic in topics(view) if topic not in self._taught), None)
        if topic is None:
            return None
        self._taught.add(topic)
        if self._store:
            self._store.remember(SETTING, sorted(self._taught))
        return Message(f"bridge.lesson.{topic}")
