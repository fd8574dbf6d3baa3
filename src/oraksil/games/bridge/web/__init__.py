"""Bridge in a browser."""

from collections.abc import Mapping, Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import PLACE_POINTS, mapfile, walks
from oraksil.games.bridge.rules.events import Happening, kind_of
from oraksil.games.bridge.rules.options import RANDOM
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.rules.view import PlayerView, View, spent_cells
from oraksil.games.bridge.screens import lessons, recap
from oraksil.games.bridge.setup import library
from oraksil.web.own_files import OwnFiles
from oraksil.web.presenter import Presenter, Typed, Way


def _bots_in_the_other_seats(typed: Typed) -> Typed:
    return {"bots": str(int(typed.get("players", "2")) - 1)}


def _read_map(name: str, data: bytes) -> Typed:
    return {"track": library.from_bytes(name, data)}


def _ground(view: View) -> dict[str, object]:
    track = mapfile.parse(view["track"])
    return {
        "cells": [(cell.kind.value, cell.x, cell.y) for cell in track.cells],
        "bridges": list(track.bridges.items()),
    }


def _sum(player: PlayerView) -> dict[str, int]:
    finish = PLACE_POINTS[player["place"]] if player["place"] else 0
    return {"finish": finish, "tools": player["score"] - finish}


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
        return {
            **_ground(view),
            "walks": [
                {"path": walk.path, "cells": walk.cells, "effects": walks.effects(view, walk)}
                for walk in walks.open_walks(view)
            ],
            "spent": [spent_cells(view, player) for player in view["players"]],
            "lessons": list(lessons.topics(view)),
            "sums": [_sum(player) for player in view["players"]],
        }

    def tell(self, events: Sequence[Message], view: View) -> Sequence[Message]:
        line = recap.of_turn(events, view)
        finishes = [event for event in events if kind_of(event) == Happening.FINISHED]
        return [line, *finishes] if line else []

    def preview(self, view: View) -> Mapping[str, object] | None:
        """A random map follows from the match's seed, so there is none to show before the start."""
        return None if view["map"] == RANDOM else _ground(view)

    def own_files(self) -> OwnFiles:
        return OwnFiles(library.MAX_MEGABYTES, _read_map, library.place_for)
