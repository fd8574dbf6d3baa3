"""Bridge: a race along a winding track, with shortcuts that slow you down afterwards."""

from oraksil.core.bot import DEFAULT_SKILL, SKILLS
from oraksil.core.game import Game, Ranking
from oraksil.core.options import Option, Options, never
from oraksil.games.bridge.rules import (
    PLAYER_COUNTS,
    TOOL_RULES,
    BridgeRules,
    category_of,
    category_title,
)
from oraksil.games.bridge.setup import library

FIRST_MAP = "1"


def _with_track(chosen: Options, seed: int) -> Options:
    """A match keeps its map's text, so that it outlives the file."""
    if chosen.get("track"):
        return {"map": "?", **chosen}
    found = library.load(chosen.get("map", FIRST_MAP), seed)
    return {**chosen, "map": found.label, "track": found.text}


GAME = Game(
    name="bridge",
    rules=BridgeRules(),
    options=(
        Option("players", 2, PLAYER_COUNTS),
        Option(
            "map",
            FIRST_MAP,
            metavar="1|2|random|NAME|FILE",
            suggest=lambda _: library.on_offer(),
            takes_file=True,
        ),
        Option("bots", 0, range(max(PLAYER_COUNTS) + 1), suggest=lambda o: range(o["players"] + 1)),
        Option("skill", DEFAULT_SKILL, SKILLS, asked=lambda options: options["bots"] > 0),
        Option("tools", "once", TOOL_RULES),
        Option("track", None, asked=never, is_flag=False),
    ),
    ranking=Ranking(title=category_title),
    complete=_with_track,
    caption=lambda options: category_title(category_of(options)),
)
