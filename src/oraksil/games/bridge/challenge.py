"""The day's race is against two computers, on a short new map. Everyone gets the same dice."""

from collections.abc import Sequence

from oraksil.core.options import Options
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.options import DAILY
from oraksil.games.bridge.rules.view import View
from oraksil.games.bridge.setup import generator

SETTINGS = tuple(
    {"players": str(bots + 1), "bots": str(bots), "skill": skill, "tools": tools, "map": name}
    for bots in (1, 2, 3)
    for skill in "12345"
    for tools in ("once", "always")
    for name in ("1", "2", "random")
)
_CELLS = 36
_TOOLS = {"P": "🪛", "H": "🔨", "S": "🪚"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉", None: "🐢"}


def daily_options(seed: int) -> Options:
    track = mapfile.write(generator.generate(_CELLS, seed))
    return {"players": 3, "bots": 2, "skill": 3, "tools": "once", "map": DAILY, "track": track}


def marks(view: View) -> Sequence[str]:
    """How the player arrived, what they picked up, and a cup if that won."""
    player = view["players"][0]
    tools = "".join(_TOOLS[kind] * count for kind, count in player["tools"].items())
    return [_MEDALS[player["place"]] + tools + "🏆" * (1 in view["winners"])]
