"""Chess, won by capturing the king or by the standard rules."""

from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option, never
from oraksil.games.chess.rules import ChessRules
from oraksil.games.chess.ruleset import RULE_SETS
from oraksil.games.chess.tags import TAG_OPTIONS, caption

GAME = Game(
    name="chess",
    rules=ChessRules(),
    options=(
        Option("rules", "king-capture", choices=tuple(RULE_SETS)),
        Option("fen", None, metavar="FEN", asked=never, assists=True, once=True),
        *TAG_OPTIONS,
    ),
    caption=caption,
    ranking=Ranking(
        title=lambda rules: Message(f"chess.rule-set.{rules}"),
        lowest_first=True,
        wins_only=True,
    ),
)
