"""Bridge in a browser."""

from collections.abc import Mapping, Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import mapfile, walks
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.rules.view import View, spent_cells
from oraksil.games.bridge.screens import lessons, recap
from oraksil.web.presenter import Presenter, Typed, Way


def _bots_in_the_other_seats(typed: Typed) -> Typed:
    return {"bots": str(int(typed.get("players", "2")) - 1)}


class GamePresenter(Presenter[View]):
    ways = (
        Way("computer", ["players", "skill", "map", "tools"], settles=_bots_in_the_other_seats),
        Way("friend", ["players", "map", "tools"], settles=lambda _: {"bots": "0"}),
        Way("shared", first={"bots": "0"}),
    )
    keeps_log = True

    def supplies(self) -> Mapping[str, object]:
        return {"points": {kind.value: points for kind, points in TOOL_POINTS.items()}}

    def scene(self, view: View) -> Mapping[str, object]:
        track = mapfile.parse(view["track"])
        return {
            "cells": [(cell.kind.value, cell.x, cell.y) for cell in track.cells],
            "bridges": list(track.bridges.items()),
            "walks": [
                {"path": walk.path, "cells": walk.cells, "effects": walks.effects(view, walk)}
                for walk in walks.open_walks(view)
            ],
            "spent": [spent_cells(view, player) for player in view["players"]],
            "lessons": list(lessons.topics(view)),
        }

    def tell(self, events: Sequence[Message], view: View) -> Sequence[Message]:
        line = recap.of_turn(events, view)
        return [line] if line else []
