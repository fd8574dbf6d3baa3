"""Omok in a browser. `page.js` draws it."""

from collections.abc import Mapping

from oraksil.web.presenter import Presenter, Way
from oraksil_omok.rules import View, name_of, status


class GamePresenter(Presenter[View]):
    ways = (
        Way("computer", ["size", "skill"]),
        Way("friend", ["size"], settles=lambda _: {"computer": "none"}),
        Way("shared", ["size"], settles=lambda _: {"computer": "none"}),
    )

    def scene(self, view: View) -> Mapping[str, object]:
        lines = range(view["size"])
        points = [name_of((column, row)) for row in reversed(lines) for column in lines]
        return {"points": points, "verdict": status(view) if view["over"] else None}
