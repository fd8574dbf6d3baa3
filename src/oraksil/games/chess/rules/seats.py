"""Who plays each side: `human`, `computer` or `uci:COMMAND`."""

import re
from collections.abc import Mapping

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.chess.rules.piece import Side

HUMAN, COMPUTER, OUTSIDE = "human", "computer", "uci:"


def seats_of(options: Options) -> dict[str, str]:
    return {side.value: options.get(side, HUMAN) for side in Side}


def sits_as_black(seats: Mapping[str, str]) -> bool:
    """Whether the only person plays Black, and so wants the board turned round."""
    return seats[Side.WHITE] != HUMAN and seats[Side.BLACK] == HUMAN


def engine_name(who: str) -> str:
    """
    >>> engine_name("uci:/usr/games/stockfish")
    'Stockfish'
    """
    return re.split(r"[/\\]", who.removeprefix(OUTSIDE))[-1].strip("'\"").capitalize()


def player_name(options: Options, side: Side) -> Message:
    who = options.get(side, HUMAN)
    if who == COMPUTER:
        return Message("chess.computer", skill=options["skill"])
    name = options.get(f"{side}_name") or (who != HUMAN and engine_name(who))
    return Message("chess.named", name=name) if name else side.label
