"""Writes a match as PGN."""

import time
from collections.abc import Iterable, Iterator, Sequence

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.games.chess import GAME
from oraksil.games.chess.rules import is_move
from oraksil.games.chess.rules.fen import START
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Reason
from oraksil.games.chess.rules.san import library_board
from oraksil.games.chess.rules.seats import COMPUTER, HUMAN, engine_name, skill_of
from oraksil.games.chess.rules.timing import time_control_of
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.notes import WORD, Notes, notes_in
from oraksil.games.chess.setup.tags import LONGEST_TAG, OPTION_OF_TAG, UNFINISHED, one_line

LINE_WIDTH = 79


def write_game(log: MatchLog, played_at: float | None) -> str:
    view, left = _played_through(log)
    notes = notes_in(log.options).along(view["history"])
    tags = {
        tag: (log.options.get(name) or "?")[:LONGEST_TAG] for tag, name in OPTION_OF_TAG.items()
    }
    tags["Date"] = typed(log.options).get("date") or _date(played_at)
    for side, who in view["seats"].items():
        if who != HUMAN and not view["puzzle"]:
            ours = f"Oraksil, skill {skill_of(log.options, Side(side))}"
            tags[side.capitalize()] = ours if who == COMPUTER else engine_name(who)
    tags["Result"] = view["result"] or UNFINISHED
    variant = ["King Capture"] * (view["rules"] == "king-capture") + ["Chess960"] * view["chess960"]
    if variant:
        tags["Variant"] = " ".join(variant)
    if view["start"] != START or view["chess960"]:
        tags |= {"SetUp": "1", "FEN": view["start"]}
    if control := time_control_of(log.options):
        tags["TimeControl"] = f"{control[0] / 1000:g}+{control[1] // 1000}"
    if view["reason"] in (Reason.TIME, Reason.TIME_AGAINST_NO_MATE):
        tags["Termination"] = "time forfeit"
    tags = dict(Notes(tags).plus(Notes(notes.tags)).tags)
    header = [f'[{tag} "{_escaped(value)}"]' for tag, value in tags.items()]
    moves = _wrapped([*_movetext(view, notes, left), tags["Result"]])
    return "\n".join([*header, "", *moves, "\n"])


def _date(played_at: float | None) -> str:
    if played_at is None:
        return "????.??.??"
    return time.strftime("%Y.%m.%d", time.localtime(played_at))


def _escaped(value: str) -> str:
    return one_line(value).replace("\\", "\\\\").replace('"', '\\"')


def _played_through(log: MatchLog) -> tuple[View, list[int]]:
    """With the milliseconds that each move left its player, if there is a clock."""
    match, left = Match(GAME, log.options, log.seed), []
    for action in log.actions:
        [mover] = match.to_act
        match.act_all([action])
        if match.clock and is_move(action):
            left.append(match.clock.left[mover])
    return match.view(), left


def _clock_comment(milliseconds: int) -> str:
    """
    >>> _clock_comment(298_460), _clock_comment(3_600_000)
    ('{[%clk 0:04:58.4]}', '{[%clk 1:00:00]}')
    """
    minutes, tenths = divmod(milliseconds // 100, 600)
    seconds = f"{tenths // 10:02}.{tenths % 10}".removesuffix(".0")
    return f"{{[%clk {minutes // 60}:{minutes % 60:02}:{seconds}]}}"


def _movetext(view: View, notes: Notes, left: Sequence[int]) -> Iterator[str]:
    board = library_board(view["start"], RULE_SETS[view["rules"]], chess960=view["chess960"])
    asides = [note for note in notes.after.get(0, ()) if note[0] in "{;"]
    yield from asides
    for ply, uci in enumerate(view["history"], 1):
        if board.turn == chess.WHITE:
            yield f"{board.fullmove_number}."
        elif ply == 1 or asides:
            yield f"{board.fullmove_number}..."
        yield board.san_and_push(chess.Move.from_uci(uci))
        # A glyph or a variation needs a move before it, so any at the start come after the first.
        early = [note for note in notes.after.get(0, ()) if ply == 1 and note[0] not in "{;"]
        asides = [*map(_clock_comment, left[ply - 1 : ply]), *early, *notes.after.get(ply, ())]
        for note in sorted(asides, key=lambda note: not note.startswith("$")):
            yield from WORD.findall(note)


def _wrapped(words: Iterable[str]) -> Iterator[str]:
    """A comment is never broken, and one that begins with `;` ends its line."""
    line = ""
    for word in words:
        if line and (len(line) + len(word) >= LINE_WIDTH):
            yield line
            line = ""
        line += (" " if line and word != ")" and not line.endswith("(") else "") + word
        if word.startswith(";"):
            yield line
            line = ""
    yield line
