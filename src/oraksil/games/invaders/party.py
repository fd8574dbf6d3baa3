"""Invaders at a party: everyone flies the same waves against the clock."""

from collections.abc import Mapping
from typing import Any

from oraksil.core.forms import Form, Progress
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.games.invaders import GAME
from oraksil.games.invaders.rules.actions import TIME_UP
from oraksil.games.invaders.rules.view import View

_NOT_DRAWN = frozenset({"ship", "shots", "hits", "kills", "bonus_life", "decided", "won"})


class Heat(Form[View]):
    name = "heat"
    seconds = 90
    time_up = TIME_UP

    def options(self, chosen: Mapping[str, str], seed: int, players: int, seconds: int) -> Options:
        return GAME.configure({"mode": "plus", "seconds": str(seconds)}, seed)

    def progress(self, view: View, seat: Seat) -> Progress:
        words = Message("invaders.party.score", score=view["score"])
        return Progress(view["score"], words, {"is_hit": view["ship"]["hit"]})

    def picture(self, view: View) -> dict[str, Any]:
        """The leader's field. It is sent twenty times a second, so the enemies are bare lists."""
        drawn = {name: value for name, value in view.items() if name not in _NOT_DRAWN}
        enemies = [[each["x"], each["y"], each["kind"], each["alive"]] for each in view["enemies"]]
        return drawn | {"enemies": enemies}


FORMS = (Heat(),)
