"""Invaders: shoot down the formations before they shoot you."""

from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option, never
from oraksil.games.invaders.rules import MODES, InvadersRules, category_of
from oraksil.games.invaders.rules.levels import LEVELS


def _category_title(category: str) -> Message:
    mode, _, team = category.partition("/")
    title = Message(f"invaders.option.mode.{mode}")
    return Message("invaders.team", mode=title) if team else title


GAME = Game(
    name="invaders",
    rules=InvadersRules(),
    options=(
        Option("mode", "classic", tuple(MODES)),
        Option("players", 1, (1, 2)),
        Option("level", 1, tuple(LEVELS), metavar=f"1-{len(LEVELS)}", asked=never, assists=True),
    ),
    ranking=Ranking(
        title=_category_title,
        categories=[category_of(mode, players) for players in (1, 2) for mode in MODES],
    ),
    real_time=True,
    caption=lambda options: _category_title(category_of(options["mode"], options["players"])),
)
