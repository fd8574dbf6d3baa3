"""Chess, won by capturing the king or by the standard rules."""

from collections.abc import Sequence
from contextlib import suppress

from oraksil.core.challenge import CHALLENGE_OPTIONS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, any_text, never
from oraksil.core.puzzle import PUZZLE_OPTION, THEME_OPTION, puzzle_in
from oraksil.games.chess.lessons import LESSON_OPTION, lesson_caption
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.puzzles.themes import THEMES, theme_label
from oraksil.games.chess.rules import ChessRules, category_of, full_moves, is_move, recorded_payoffs
from oraksil.games.chess.rules.castling_rights import with_rights_as_meant
from oraksil.games.chess.rules.chess960 import is_chess960
from oraksil.games.chess.rules.options import OFF, Category, typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.run import RUN_OPTION, tries_in
from oraksil.games.chess.rules.seats import COMPUTER, opponent_on, player_name, seat_names
from oraksil.games.chess.setup.identity import are_different_matches
from oraksil.games.chess.setup.notes import NOTES_OPTION
from oraksil.games.chess.setup.opponent import (
    OPPONENT_OPTIONS,
    with_opponent_seated,
    with_opponents_skill,
)
from oraksil.games.chess.setup.seat_options import SEAT_OPTIONS
from oraksil.games.chess.setup.tags import TAG_OPTIONS, recorded_date, with_names
from oraksil.games.chess.setup.variety import (
    VARIETY_OPTIONS,
    first_persons_side,
    swapped,
    with_sides_drawn,
)


def _complete(chosen: Options, seed: int) -> Options:
    if chosen.get("fen") and not is_chess960(chosen):
        chosen = {**chosen, "fen": with_rights_as_meant(chosen["fen"])}
    return with_sides_drawn(with_opponents_skill(with_opponent_seated(chosen)), seed)


def _caption(options: Options) -> Message:
    if lesson := options.get("lesson"):
        return lesson_caption(lesson)
    if options.get("puzzle_run"):
        return Message("chess.run.caption")
    if puzzle := puzzle_in(options):
        if (theme := options.get("puzzle_theme")) in THEMES:
            return Message("chess.puzzle.themed", theme=theme_label(theme), rating=puzzle.rating)
        return Message(
            "chess.puzzle.caption" if puzzle.rating else "chess.puzzle.own", **puzzle._asdict()
        )
    white, black = typed(options).get("white_name"), typed(options).get("black_name")
    if white or black:
        return Message("chess.players", white=white or "?", black=black or "?")
    if options.get("skills") and all(opponent_on(options, side) for side in Side):
        return Message("chess.players", **{side.value: player_name(options, side) for side in Side})
    title = Category.parse(category_of(options)).title
    if is_chess960(options):
        title = Message("chess.with-chess960", title=title, skill=title.details.get("skill"))
    if (clock := options.get("clock", OFF)) != OFF:
        title = Message(
            "chess.with-clock", title=title, clock=clock, skill=title.details.get("skill")
        )
    return title


def _length(options: Options, actions: Sequence[str]) -> Message | None:
    if puzzles := options.get("puzzle_run"):
        with suppress(Refusal):  # The match is damaged, as opening it will say.
            solved = sum(each.is_solve for each in tries_in(puzzles, actions))
            return Message("chess.party.solved", count=solved)
    if options.get("puzzle") or puzzles or options.get("lesson"):
        return None
    return Message("chess.length", count=full_moves(sum(map(is_move, actions))))


GAME = Game(
    name="chess",
    rules=ChessRules(),
    options=(
        Option("rules", "king-capture", choices=tuple(RULE_SETS)),
        *SEAT_OPTIONS,
        *OPPONENT_OPTIONS,
        Option("fen", None, metavar="FEN", asked=never, assists=True, once=True, harmless=any_text),
        *TAG_OPTIONS,
        *VARIETY_OPTIONS,
        NOTES_OPTION,
        PUZZLE_OPTION,
        THEME_OPTION,
        RUN_OPTION,
        LESSON_OPTION,
        *CHALLENGE_OPTIONS,
    ),
    caption=_caption,
    ranking=Ranking(title=lambda key: Category.parse(key).title, lowest_first=True, wins_only=True),
    first_options=(
        *("rules", "white", "black", "skill", "fen"),
        *("event", "site", "date", "round", "white_name", "black_name", "result"),
    ),
    seat_names=seat_names,
    with_names=with_names,
    are_different_matches=are_different_matches,
    complete=_complete,
    first_persons_seat=first_persons_side,
    swapped=swapped,
    recorded_payoffs=recorded_payoffs,
    recorded_date=recorded_date,
    length=_length,
    skill_ratings=LADDER.skill_ratings,
    ladder=LADDER,
    former_first_rating=1580,
    has_secrets=False,
    slow_from_skill=4,
    first_answers={"black": COMPUTER},
)
