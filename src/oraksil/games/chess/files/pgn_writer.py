"""Writes a match as PGN."""

import textwrap
import time
from collections.abc import Iterator

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.games.chess import GAME
from oraksil.games.chess.rules.fen import START
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS
from oraksil.games.chess.rules.san import library_board
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN, engine_name, skill_of
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.tags import LONGEST_TAG, OPTION_OF_TAG, UNFINISHED, one_line

LINE_WIDTH = 79


def write_game(log: MatchLog, played_at: float | None) -> str:
    view: View = Match.restore(GAME, log).view()
    tags = {tag: log.options.get(name) or "?" for tag, name in OPTION_OF_TAG.items()}
    tags["Date"] = typed(log.options).get("date") or _date(played_at)
    for side, who in view["seats"].items():
        if who != HUMAN:
            ours = f"Oraksil, skill {skill_of(log.options, Side(side))}"
            tags[side.capitalize()] = ours if who == COMPUTER else engine_name(who)
    tags["Result"] = view["result"] or UNFINISHED
    if view["rules"] == "king-capture":
        tags["Variant"] = "King Capture"
    if view["start"] != START:
        tags |= {"SetUp": "1", "FEN": view["start"]}
    header = [f'[{tag} "{_escaped(value)}"]' for tag, value in tags.items()]
    moves = " ".join([*_movetext(view), tags["Result"]])
    return "\n".join([*header, "", *textwrap.wrap(moves, LINE_WIDTH, break_on_hyphens=False), "\n"])


def _date(played_at: float | None) -> str:
    if played_at is None:
        return "????.??.??"
    return time.strftime("%Y.%m.%d", time.localtime(played_at))


def _escaped(value: str) -> str:
    return one_line(value[:LONGEST_TAG]).replace("\\", "\\\\").replace('"', '\\"')


def _movetext(view: View) -> Iterator[str]:
    board = library_board(view["start"], RULE_SETS[view["rules"]])
    for ply, uci in enumerate(view["history"]):
        if board.turn == chess.WHITE:
            yield f"{board.fullmove_number}."
        elif ply == 0:
            yield f"{board.fullmove_number}..."
        yield board.san_and_push(chess.Move.from_uci(uci))
