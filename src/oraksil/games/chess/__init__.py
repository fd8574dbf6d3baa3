"""Chess, won by capturing the king or by the standard rules."""

from collections.abc import Sequence

from oraksil.core.bot import skill_options
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message
from oraksil.core.options import Option, Options, any_text, never
from oraksil.games.chess.rules import ChessRules, category_of, full_moves, is_move, recorded_payoffs
from oraksil.games.chess.rules.options import Category, typed
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.seats import HUMAN, seat_names, seats_of
from oraksil.games.chess.setup.seat_options import SEAT_OPTIONS
from oraksil.games.chess.setup.tags import TAG_OPTIONS, recorded_date


def _has_computer(options: Options) -> bool:
    return any(who != HUMAN for who in seats_of(options).values())


def _caption(options: Options) -> Message:
    white, black = typed(options).get("white_name"), typed(options).get("black_name")
    if white or black:
        return Message("chess.players", white=white or "?", black=black or "?")
    return Category.parse(category_of(options)).title


def _length(_options: Options, actions: Sequence[str]) -> Message:
    return Message("chess.length", count=full_moves(sum(map(is_move, actions))))


GAME = Game(
    name="chess",
    rules=ChessRules(),
    options=(
        Option("rules", "king-capture", choices=tuple(RULE_SETS)),
        *SEAT_OPTIONS,
        *skill_options(asked=_has_computer),
        Option("fen", None, metavar="FEN", asked=never, assists=True, once=True, harmless=any_text),
        *TAG_OPTIONS,
    ),
    caption=_caption,
    ranking=Ranking(title=lambda key: Category.parse(key).title, lowest_first=True, wins_only=True),
    first_options=(
        *("rules", "white", "black", "skill", "fen"),
        *("event", "site", "date", "round", "white_name", "black_name", "result"),
    ),
    seat_names=seat_names,
    swapped=lambda options: {**options, "white": options["black"], "black": options["white"]},
    recorded_payoffs=recorded_payoffs,
    recorded_date=recorded_date,
    length=_length,
    skill_ratings=(240, 1000, 1570, 2120, 2520),
    has_secrets=False,
)
