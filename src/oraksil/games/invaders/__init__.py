"""Invaders: shoot down the formations before they shoot you."""

from oraksil.core.game import Game, Ranking
from oraksil.core.options import Option, never
from oraksil.games.invaders.rules import MODES, InvadersRules, category_of
from oraksil.games.invaders.rules.levels import LEVELS
from oraksil.games.invaders.rules.options import Category

GAME = Game(
    name="invaders",
    rules=InvadersRules(),
    options=(
        Option("mode", "classic", tuple(MODES)),
        Option("players", 1, (1, 2)),
        Option("level", 1, tuple(LEVELS), metavar=f"1-{len(LEVELS)}", asked=never, assists=True),
    ),
    ranking=Ranking(
        title=lambda key: Category.parse(key).title,
        categories=[category_of(mode, players) for players in (1, 2) for mode in MODES],
    ),
    real_time=True,
    caption=lambda options: Category.of(options).title,
    first_options=("mode", "players", "level"),
)
