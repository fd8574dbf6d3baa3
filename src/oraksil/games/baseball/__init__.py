"""Number baseball (숫자 야구): find a secret number from strikes and balls."""

from oraksil.core.bot import DEFAULT_SKILL, SKILLS
from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, never
from oraksil.games.baseball.rules import Baseball
from oraksil.games.baseball.rules.digits import LENGTHS, parse_number, without_separators


def _parse_secret(text: str) -> str:
    length = len(without_separators(text))
    if length not in LENGTHS:
        raise Refusal("length", "baseball.refused.secret-length")
    try:
        return parse_number(text, length)
    except Refusal as refusal:
        raise refusal.within("baseball.refused.secret") from None


def _complete(chosen: Options, _seed: int) -> Options:
    return {"digits": len(chosen["secret"]), **chosen} if "secret" in chosen else chosen


def _category_title(category: str) -> Message:
    if not category.startswith("duel/"):
        return Message(f"baseball.option.digits.{category}")
    _, digits, skill = category.split("/")
    return Message("baseball.duel.category", level=_category_title(digits), skill=skill)


def _is_duel(options: Options) -> bool:
    return bool(options["mode"] == "duel")


def _caption(options: Options) -> Message:
    category = "duel/{digits}/{skill}" if _is_duel(options) else "{digits}"
    return _category_title(category.format_map(options))


GAME = Game(
    name="baseball",
    rules=Baseball(),
    options=(
        Option("digits", 3, LENGTHS),
        Option("mode", "solo", ("solo", "duel")),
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
    ),
    ranking=Ranking(
        _category_title,
        lowest_first=True,
        wins_only=True,
        categories=[str(length) for length in LENGTHS],
        charted=True,
    ),
    complete=_complete,
    caption=_caption,
)
