"""Chess, won by capturing the king or by the standard rules."""

from oraksil.core.bot import DEFAULT_SKILL, SKILLS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option, Options, never
from oraksil.games.chess.rules import ChessRules, category_of
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.seats import HUMAN
from oraksil.games.chess.setup.seat_options import SEAT_OPTIONS
from oraksil.games.chess.setup.tags import TAG_OPTIONS


def _has_computer(options: Options) -> bool:
    return any(options[side] != HUMAN for side in Side)


def _category_title(category: str) -> Message:
    rules, *rival = category.split("/")
    title = Message(f"chess.rule-set.{rules}")
    if not rival:
        return title
    return Message(f"chess.against.{rival[0]}", rules=title, skill=rival[1])


def _caption(options: Options) -> Message:
    white, black = options.get("white_name"), options.get("black_name")
    if white or black:
        return Message("chess.players", white=white or "?", black=black or "?")
    return _category_title(category_of(options))


GAME = Game(
    name="chess",
    rules=ChessRules(),
    options=(
        Option("rules", "king-capture", choices=tuple(RULE_SETS)),
        *SEAT_OPTIONS,
        Option("skill", DEFAULT_SKILL, SKILLS, asked=_has_computer),
        Option("fen", None, metavar="FEN", asked=never, assists=True, once=True),
        *TAG_OPTIONS,
    ),
    caption=_caption,
    ranking=Ranking(title=_category_title, lowest_first=True, wins_only=True),
)
