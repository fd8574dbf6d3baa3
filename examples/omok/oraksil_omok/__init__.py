"""Omok (오목): five in a row. The worked example of docs/adding-a-game.md."""

from oraksil.core.bot import skill_options
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option
from oraksil_omok.rules import Omok, typed

GAME = Game(
    name="omok",
    rules=Omok(),
    options=(
        Option("size", 15, choices=(9, 15)),
        # The sides that the computer plays.
        Option("computer", "White", choices=("White", "Black", "none", "both")),
        *skill_options(asked=lambda earlier: typed(earlier)["computer"] != "none"),
    ),
    ranking=Ranking(
        title=lambda category: Message(f"omok.category.{category}"),
        lowest_first=True,
        wins_only=True,
    ),
)
