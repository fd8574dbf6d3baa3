"""Bridge: a race along a winding track, with shortcuts that slow you down afterwards."""

from collections import Counter
from collections.abc import Sequence

from oraksil.core.bot import skill_options
from oraksil.core.challenge import CHALLENGE_OPTIONS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, any_text, never
from oraksil.games.bridge.rules import PLAYER_COUNTS, TOOL_RULES
from oraksil.games.bridge.rules.modes import RulesByMode
from oraksil.games.bridge.rules.options import (
    MODES,
    MOST_RACERS,
    RANDOM,
    UNNAMED,
    Category,
    is_race,
    typed,
)
from oraksil.games.bridge.setup import library

FIRST_MAP = "1"
_USUAL_RACERS = (2, 3, 4, 6, 8, 12, 20, MOST_RACERS)


def _with_race_track(chosen: Options) -> Options:
    """The points and the number of rolls are tuned to one board."""
    for name, usual in (("map", FIRST_MAP), ("track", None), ("tools", "once")):
        if chosen.get(name, usual) != usual:
            raise Refusal("option", "bridge.race.refused.option", name=name)
    found = library.race_map()
    return {**chosen, "map": found.label, "track": found.text, "encoding": None}


def _with_track(chosen: Options, seed: int) -> Options:
    """A match keeps its map's text, so that it outlives the file."""
    if is_race(chosen):
        return _with_race_track(chosen)
    if track := typed(chosen).get("track"):
        return {**chosen, "map": library.label_beside(typed(chosen).get("map", UNNAMED), track)}
    name, encoding = typed(chosen).get("map", FIRST_MAP), typed(chosen).get("encoding")
    found, _ = library.load(name, seed, encoding)
    return {**chosen, "map": found.label, "track": found.text, "encoding": None}


def _with_new_random_map(options: Options, seed: int) -> Options:
    is_random = typed(options)["map"] == RANDOM
    return _with_track({**options, "track": None}, seed) if is_random else options


def _takes_turns(options: Options) -> bool:
    return not is_race(options)


def _length(options: Options, actions: Sequence[str]) -> Message:
    if is_race(options):
        choices = Counter(action.partition(",")[0] for action in actions if "," in action)
        return Message("bridge.race.length", rolls=max(choices.values(), default=0))
    return Message("bridge.length", turns=actions.count("roll") + actions.count("stay"))


GAME = Game(
    name="bridge",
    rules=RulesByMode(),
    options=(
        # Set-up begins with the players, as the course's game does. Only the pages ask for this.
        Option("mode", "turns", MODES, asked=never),
        Option(
            "players",
            2,
            range(1, MOST_RACERS + 1),
            metavar="N",
            suggest=lambda options: _USUAL_RACERS if is_race(options) else PLAYER_COUNTS,
        ),
        Option(
            "map",
            FIRST_MAP,
            metavar="1|2|random|NAME|FILE",
            asked=_takes_turns,
            suggest=lambda _: library.on_offer(),
            takes_file=True,
            harmless=library.is_built_in,
        ),
        Option(
            "bots",
            0,
            range(MOST_RACERS + 1),
            metavar="N",
            suggest=lambda o: range(typed(o)["players"] + 1),
        ),
        *skill_options(asked=lambda options: typed(options)["bots"] > 0),
        Option("tools", "once", TOOL_RULES, asked=_takes_turns),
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
