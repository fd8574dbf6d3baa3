"""The 960 ways to set up the pieces, in Scharnagl's numbering."""

from functools import cache
from itertools import combinations

from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rng import Rng
from oraksil.games.chess.rules.fen import START
from oraksil.games.chess.rules.options import OFF, RANDOM

COUNT = 960
_KNIGHTS = list(combinations(range(5), 2))


def read_number(text: str) -> str | int:
    word = text.strip().lower()
    if word in (OFF, RANDOM):
        return word
    if word.isascii() and word.isdigit() and len(word) <= 3 and int(word) < COUNT:
        return int(word)
    raise Refusal("option", "chess.refused.chess960", text=text)


def is_chess960(options: Options) -> bool:
    return bool(options.get("chess960", OFF) != OFF)


def start_of(options: Options, seed: int) -> str:
    if not is_chess960(options):
        return START
    chosen = options["chess960"]
    return start_fen(Rng(seed, "chess960").below(COUNT) if chosen == RANDOM else chosen)


def number_of(fen: str) -> int | None:
    return next((number for number in range(COUNT) if start_fen(number) == fen), None)


@cache
def start_fen(number: int) -> str:
    """
    >>> start_fen(518).partition("/")[0], start_fen(0).partition("/")[0]
    ('rnbqkbnr', 'bbqnnrkr')
    """
    rest, light_bishop = divmod(number, 4)
    rest, dark_bishop = divmod(rest, 4)
    knights, queen = divmod(rest, 6)
    # Each piece's place is counted among the squares that those after it leave free.
    pieces = list("rkr")
    for place in _KNIGHTS[knights]:
        pieces.insert(place, "n")
    pieces.insert(queen, "q")
    for file in sorted((2 * light_bishop + 1, 2 * dark_bishop)):
        pieces.insert(file, "b")
    rank = "".join(pieces)
    return f"{rank}/pppppppp/8/8/8/8/PPPPPPPP/{rank.upper()} w KQkq - 0 1"
