"""Number baseball (숫자 야구): find a secret number from strikes and balls."""

from collections.abc import Sequence
from typing import get_args

from oraksil.core.bot import DEFAULT_SKILL, SKILLS
from oraksil.core.challenge import CHALLENGE_OPTIONS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, never
from oraksil.core.puzzle import PUZZLE_OPTION, puzzle_in
from oraksil.games.baseball.rules import TIME_UP, Baseball, drill
from oraksil.games.baseball.rules.digits import LENGTHS, parse_number, without_separators
from oraksil.games.baseball.rules.options import Category, Mode, typed


def _parse_secret(text: str) -> str:
    length = len(without_separators(text))
    if length not in LENGTHS:
        raise Refusal("length", "baseball.refused.secret-length")
    try:
        return parse_number(text, length)
    except Refusal as refusal:
        raise refusal.within("baseball.refused.secret") from None


def _complete(chosen: Options, _seed: int) -> Options:
    secret = typed(chosen).get("secret")
    return {"digits": len(secret), **chosen} if secret else chosen


def _is_duel(options: Options) -> bool:
    return typed(options)["mode"] == "duel"


def _caption(options: Options) -> Message:
    if puzzle := puzzle_in(options):
        return drill.caption(puzzle.rating)
    return Category.of(options).title


def _length(options: Options, actions: Sequence[str]) -> Message | None:
    if options.get("puzzle"):
        return None
    guesses = sum(map(str.isdigit, actions))
    if TIME_UP in actions:
        return Message("baseball.length.not-found", count=guesses)
    if typed(options)["mode"] == "solo":
        return Message("baseball.length.tries", count=guesses)
    return Message("baseball.length.innings", count=(guesses + 1) // 2)


GAME = Game(
    name="baseball",
    rules=Baseball(),
    options=(
        Option("digits", 3, LENGTHS),
        Option("mode", "solo", get_args(Mode)),
        Option("skill", DEFAULT_SKILL, SKILLS, asked=_is_duel),
        Option(
            "secret",
            None,
            convert=_parse_secret,
            metavar="DIGITS",
            asked=never,
            assists=True,
            once=True,
            implies="digits",
        ),
        *CHALLENGE_OPTIONS,
        PUZZLE_OPTION,
    ),
    ranking=Ranking(
        lambda key: Category.parse(key).title,
        lowest_first=True,
        wins_only=True,
        categories=[Category("solo", length).key for length in LENGTHS],
        charted=True,
    ),
    complete=_complete,
    caption=_caption,
    first_options=("digits", "mode", "skill", "secret"),
    length=_length,
    skill_ratings=(830, 1000, 1120, 1200, 1260),
)
