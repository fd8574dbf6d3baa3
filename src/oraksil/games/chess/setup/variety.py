"""`--colour`, `--clock` and `--chess960`."""

from oraksil.core.options import Option, Options, any_text
from oraksil.core.rng import Rng
from oraksil.games.chess.rules.chess960 import read_number
from oraksil.games.chess.rules.options import OFF, RANDOM
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.seats import HUMAN, seats_of
from oraksil.games.chess.rules.timing import read_time_control

AS_SET = "set"

VARIETY_OPTIONS = (
    Option(
        "colour",
        AS_SET,
        choices=(AS_SET, "white", "black", RANDOM),
        metavar="white|black|random",
        asked=lambda earlier: HUMAN in seats_of(earlier).values(),
        suggest=lambda _: (AS_SET, RANDOM),
        once=True,
    ),
    Option(
        "clock",
        OFF,
        convert=read_time_control,
        metavar="MINUTES+SECONDS",
        suggest=lambda _: (OFF, "1+0", "3+2", "5+3", "10+5", "15+10"),
        harmless=any_text,
    ),
    Option(
        "chess960",
        OFF,
        convert=read_number,
        metavar="0-959|random",
        suggest=lambda _: (OFF, RANDOM),
        harmless=any_text,
    ),
)


def first_persons_side(options: Options, seed: int) -> str | None:
    colour: str = options.get("colour", AS_SET)
    if colour == RANDOM:
        return Rng(seed, "colour").choice(list(Side)).value
    return None if colour == AS_SET else colour


def swapped(options: Options) -> Options:
    seats = seats_of(options)
    return {**options, "white": seats["black"], "black": seats["white"]}


def with_sides_drawn(chosen: Options, seed: int) -> Options:
    """The computer gives up the side that the person is to have."""
    side, seats = first_persons_side(chosen, seed), seats_of(chosen)
    return swapped(chosen) if side and seats[side] != HUMAN and HUMAN in seats.values() else chosen
