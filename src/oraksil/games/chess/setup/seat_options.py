"""`--white` and `--black`: reading them, and what set-up offers on this machine."""

from contextlib import suppress

from oraksil.core.message import Refusal
from oraksil.core.options import Option, Options, Value
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN, OUTSIDE
from oraksil.programs import find_program

STOCKFISH = "stockfish"


def _read(text: str) -> str:
    """
    >>> _read(" Computer"), _read("UCI: ./Engine")
    ('computer', 'uci:./Engine')
    """
    who, colon, command = (part.strip() for part in text.partition(":"))
    if not colon and who.lower() in (HUMAN, COMPUTER):
        return who.lower()
    if who.lower() + colon == OUTSIDE and command and command.isprintable():
        return OUTSIDE + command
    raise Refusal("option", "chess.refused.who", text=text)


def read_engine(text: str) -> str:
    with suppress(Refusal):
        if (who := _read(text)) != HUMAN:
            return who
    raise Refusal("option", "chess.refused.engine", text=text)


def _offers(earlier: Options) -> list[str]:
    has_stockfish = typed(earlier)["rules"] == "standard" and find_program(STOCKFISH)
    return [HUMAN, COMPUTER, *([OUTSIDE + STOCKFISH] if has_stockfish else [])]


def _defuse(who: Value) -> Value:
    return COMPUTER if str(who).startswith(OUTSIDE) else who


SEAT_OPTIONS = tuple(
    Option(
        side.value,
        HUMAN,
        convert=_read,
        metavar="WHO",
        suggest=_offers,
        defuse=_defuse,
        harmless=lambda who: who.strip().lower() in (HUMAN, COMPUTER),
    )
    for side in Side
)
