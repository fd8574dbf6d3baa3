"""Invaders: shoot down seven formations before they shoot you."""

from oraksil.core.game import Game, Ranking
from oraksil.core.options import Option, never
from oraksil.games.invaders.levels import LEVELS
from oraksil.games.invaders.rules import InvadersRules

GAME = Game(
    name="invaders",
    rules=InvadersRules(),
    options=(
        Option("mode", "classic", ("classic",), asked=never),
        Option("level", 1, tuple(LEVELS), metavar=f"1-{len(LEVELS)}", asked=never, assists=True),
    ),
    ranking=Ranking(categories=("classic",)),
    real_time=True,
)
