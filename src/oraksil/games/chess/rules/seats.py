"""Who plays each side: `human`, `computer` or `uci:COMMAND`."""

import re
from collections.abc import Mapping

from oraksil.core.message import Message
from oraksil.core.opponents import Opponent
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.core.seating import skills_of
from oraksil.games.chess.opponents import LADDER
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.piece import Side

HUMAN, COMPUTER, OUTSIDE = "human", "computer", "uci:"

_INTRODUCED: dict[str, str] = {}
"""The names that engines have told this process. They are shown, and decide nothing."""
_LONGEST_NAME = 60


def seats_of(options: Options) -> dict[str, str]:
    return {side.value: options.get(side, HUMAN) for side in Side}


def sits_as_black(seats: Mapping[str, str]) -> bool:
    """Whether the only person plays Black, and so wants the board turned round."""
    return seats[Side.WHITE] != HUMAN and seats[Side.BLACK] == HUMAN


def introduce(who: str, name: str) -> None:
    """An outside engine has started, and told its `id name`."""
    _INTRODUCED[who] = "".join(filter(str.isprintable, name[:_LONGEST_NAME])).strip()


def engine_name(who: str) -> str:
    """What it calls itself; or until it has said, the name of its file.

    >>> engine_name("uci:/opt/engines/stockfish"), engine_name(r"uci:C:\\engines\\komodo.exe")
    ('Stockfish', 'Komodo')
    """
    file = re.split(r"[/\\]", who.removeprefix(OUTSIDE))[-1].strip("'\"")
    return _INTRODUCED.get(who) or file.capitalize().removesuffix(".exe")


def seat_names(options: Options) -> dict[Seat, str]:
    """Of outside engines, and of the players of an imported game."""
    chosen, seats = typed(options), seats_of(options)
    tagged = {Side.WHITE: chosen.get("white_name"), Side.BLACK: chosen.get("black_name")}
    return {
        side.value: tagged[side] or engine_name(seats[side])
        for side in Side
        if tagged[side] or seats[side].startswith(OUTSIDE)
    }


def skill_of(options: Options, side: Side) -> int | None:
    computers = [seat for seat, who in seats_of(options).items() if who != HUMAN]
    return skills_of(options, computers).get(side)


def opponent_on(options: Options, side: Side) -> Opponent | None:
    is_ours = seats_of(options)[side] == COMPUTER
    return LADDER.playing(options, skill_of(options, side)) if is_ours else None


def player_name(options: Options, side: Side) -> Message:
    if opponent := opponent_on(options, side):
        return opponent.title
    name = seat_names(options).get(side)
    return Message("chess.named", name=name) if name else side.label
