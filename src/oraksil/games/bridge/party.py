"""Bridge at a party: everyone is in one race."""

from collections.abc import Mapping

from oraksil.core.forms import Form, Progress
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.games.bridge import GAME
from oraksil.games.bridge.rules import race
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.web.ground import ground_of


class Race(Form[View]):
    name = "race"
    seconds = race.MOST_ROLLS * race.SECONDS_TO_CHOOSE + 20
    time_up = race.TIME_UP

    def options(self, chosen: Mapping[str, str], seed: int, players: int, seconds: int) -> Options:
        return GAME.configure({"mode": "race", "players": str(players)}, seed)

    def progress(self, view: View, seat: Seat) -> Progress:
        player = view["players"][int(seat) - 1]
        if int(seat) in view.get("resigned", ()):
            return Progress(None, Message("bridge.panel.resigned"))
        key = "bridge.party.arrived" if player["place"] else "bridge.party.score"
        return Progress(player["score"], Message(key, score=player["score"]))

    def picture(self, view: View) -> Mapping[str, object]:
        """Its lists are in the order of the seats. It says who has chosen, but never what."""
        now, players = view["race"], view["players"]
        return {
            "ground": ground_of(view["track"]),
            "roll": view["roll"],
            "number": len(now["rolls"]),
            "last_roll": now["last_roll"],
            "moves": now["moves"],
            "waiting": now["waiting"],
            "cells": [player["cell"] for player in players],
            "places": [player["place"] for player in players],
            "trails": now["trails"],
            "gained": now["gained"],
        }


FORMS = (Race(),)
