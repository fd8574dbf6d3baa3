"""Bridge in a browser."""

from collections.abc import Mapping, Sequence

from oraksil.core.message import Message
from oraksil.games.bridge.rules import race, walks
from oraksil.games.bridge.rules.events import Happening, kind_of
from oraksil.games.bridge.rules.options import MODES, RANDOM
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.rules.view import PlayerView, View, spent_cells
from oraksil.games.bridge.screens import lessons, recap
from oraksil.games.bridge.screens.race import rules_in_brief
from oraksil.games.bridge.setup import library
from oraksil.games.bridge.web.ground import ground_of
from oraksil.web.own_files import OwnFiles
from oraksil.web.presenter import Presenter, Typed, Way


def _bots_in_the_other_seats(typed: Typed) -> Typed:
    return {"bots": str(int(typed.get("players", "2")) - 1)}


def _read_map(name: str, data: bytes) -> Typed:
    return {"track": library.from_bytes(name, data)}


def _sum(player: PlayerView) -> dict[str, int]:
    tools = sum(points * player["tools"][kind.value] for kind, points in TOOL_POINTS.items())
    return {"finish": player["score"] - tools, "tools": tools}


def _walks(view: View) -> list[dict[str, object]]:
    return [
        {"path": walk.path, "cells": walk.cells, "effects": walks.effects(view, walk)}
        for walk in walks.open_walks(view)
    ]


class _RaceScenes:
    """Every choice makes a scene for each of up to 40 pages, so each has only its own seat's."""

    def __init__(self) -> None:
        self._walks: dict[tuple[int, int | None], list[dict[str, object]]] = {}

    def scene(self, view: View) -> Mapping[str, object]:
        # Nothing that a seat's walks depend on changes until the pawns move.
        if (key := (view["race"]["moves"], view["turn"])) not in self._walks:
            self._walks[key] = _walks(view)
        return {
            **ground_of(view["track"]),
            "walks": self._walks[key],
            "sums": [_sum(player) for player in view["players"]] if view["over"] else [],
        }


class GamePresenter(Presenter[View]):
    ways = (
        Way(
            "computer",
            ["mode", "players", "skill", "map", "tools"],
            settles=_bots_in_the_other_seats,
            offers={"mode": MODES},
        ),
        Way(
            "friend",
            ["mode", "players", "map", "tools"],
            settles=lambda _: {"bots": "0"},
            offers={"mode": MODES},
        ),
        Way("shared", first={"bots": "0"}),
    )
    keeps_log = True

    def __init__(self) -> None:
        self._race = _RaceScenes()

    def supplies(self) -> Mapping[str, object]:
        return {
            "points": {kind.value: points for kind, points in TOOL_POINTS.items()},
            "race": {**rules_in_brief().details, "seconds": race.SECONDS_TO_CHOOSE},
        }

    def scene(self, view: View) -> Mapping[str, object]:
        if "race" in view:
            return self._race.scene(view)
        return {
            **ground_of(view["track"]),
            "walks": _walks(view),
            "spent": [spent_cells(view, player) for player in view["players"]],
            "lessons": list(lessons.topics(view)),
            "sums": [_sum(player) for player in view["players"]],
        }

    def tell(self, events: Sequence[Message], view: View) -> Sequence[Message]:
        if "race" in view:  # Its page shows the standings instead of a log.
            return []
        line = recap.of_turn(events, view)
        finishes = [event for event in events if kind_of(event) == Happening.FINISHED]
        return [line, *finishes] if line else []

    def preview(self, view: View) -> Mapping[str, object] | None:
        """A random map follows from the match's seed, so there is none to show before the start."""
        return None if view["map"] == RANDOM else ground_of(view["track"])

    def own_files(self) -> OwnFiles:
        return OwnFiles(library.MAX_MEGABYTES, _read_map, library.place_for)
