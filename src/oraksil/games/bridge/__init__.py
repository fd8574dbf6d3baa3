"""Bridge: a race along a winding track, with shortcuts that slow you down afterwards."""

from collections.abc import Sequence

from oraksil.core.bot import skill_options
from oraksil.core.challenge import CHALLENGE_OPTIONS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option, Options, any_text, never
from oraksil.games.bridge.rules import PLAYER_COUNTS, TOOL_RULES, BridgeRules
from oraksil.games.bridge.rules.options import RANDOM, UNNAMED, Category, typed
from oraksil.games.bridge.setup import library

FIRST_MAP = "1"


def _with_track(chosen: Options, seed: int) -> Options:
    """A match keeps its map's text, so that it outlives the file."""
    if track := typed(chosen).get("track"):
        return {**chosen, "map": library.label_beside(typed(chosen).get("map", UNNAMED), track)}
    name, encoding = typed(chosen).get("map", FIRST_MAP), typed(chosen).get("encoding")
    found, _ = library.load(name, seed, encoding)
    return {**chosen, "map": found.label, "track": found.text, "encoding": None}


def _with_new_random_map(options: Options, seed: int) -> Options:
    is_random = typed(options)["map"] == RANDOM
    return _with_track({**options, "track": None}, seed) if is_random else options


def _length(_options: Options, actions: Sequence[str]) -> Message:
    return Message("bridge.length", turns=actions.count("roll") + actions.count("stay"))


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
            harmless=library.is_built_in,
        ),
        Option(
            "bots",
            0,
            range(max(PLAYER_COUNTS) + 1),
            suggest=lambda o: range(typed(o)["players"] + 1),
        ),
        *skill_options(asked=lambda options: typed(options)["bots"] > 0),
        Option("tools", "once", TOOL_RULES),
        Option("track", None, asked=never, is_flag=False, harmless=any_text),
        Option("encoding", None, metavar="NAME", asked=never),
        *CHALLENGE_OPTIONS,
    ),
    first_answers={"bots": "1"},
    ranking=Ranking(title=lambda key: Category.parse(key).title),
    complete=_with_track,
    redrawn=_with_new_random_map,
    caption=lambda options: Category.of(options).title,
    length=_length,
    skill_ratings=(740, 1000, 1060, 1120, 1190),
    first_options=("players", "map", "bots", "skill", "tools", "track"),
)
