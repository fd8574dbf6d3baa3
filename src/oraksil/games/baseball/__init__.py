"""Number baseball (숫자 야구): find a secret number from strikes and balls."""

from oraksil.core.game import Game, Ranking
from oraksil.core.message import Message, Refusal
from oraksil.core.options import Option, Options, never
from oraksil.games.baseball.digits import LENGTHS, parse_number, without_separators
from oraksil.games.baseball.rules import Baseball


def _parse_secret(text: str) -> str:
    length = len(without_separators(text))
    if length not in LENGTHS:
        raise Refusal("length", "baseball.refused.secret-length")
    try:
        return parse_number(text, length)
    except Refusal as refusal:
        raise refusal.within("baseball.refused.secret") from None


def _complete(chosen: Options) -> Options:
    return {"digits": len(chosen["secret"]), **chosen} if "secret" in chosen else chosen


def _category_title(category: str) -> Message:
    return Message(f"baseball.option.digits.{category}")


GAME = Game(
    name="baseball",
    rules=Baseball(),
    options=(
        Option("digits", 3, LENGTHS),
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
    caption=lambda options: _category_title(str(options["digits"])),
)
