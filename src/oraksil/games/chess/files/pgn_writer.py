"""Writes a match as PGN."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Refusal
from oraksil.core.opponents import Opponent
from oraksil.games.chess import GAME
from oraksil.games.chess.rules import is_move, run
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.options import typed
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Reason
from oraksil.games.chess.rules.san import library_board
from oraksil.games.chess.rules.seats import HUMAN, engine_name, opponent_on
from oraksil.games.chess.rules.timing import time_control_of
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.setup.comments import LINE_WIDTH, as_written, is_comment
from oraksil.games.chess.setup.notes import WORD, Notes, notes_in
from oraksil.games.chess.setup.tags import (
    LONGEST_TAG,
    OPTION_OF_TAG,
    RULES_TAG,
    UNFINISHED,
    one_line,
)
from oraksil.text.translator import Translator


def write_game(log: MatchLog, played_at: float | None) -> str:
    if log.options.get("puzzle_run"):
        return "".join(write_game(each, played_at) for each in _puzzles_reached(log))
    view, left = _played_through(log)
    notes = notes_in(log.options).along(view["history"])
    tags = {
        tag: (log.options.get(name) or "?")[:LONGEST_TAG] for tag, name in OPTION_OF_TAG.items()
    }
    tags["Date"] = typed(log.options).get("date") or _date(played_at)
    for side, who in view["seats"].items():
        if who != HUMAN and not view["puzzle"]:
            opponent = opponent_on(log.options, Side(side))
            tags[side.capitalize()] = _name_of(opponent) if opponent else engine_name(who)
    diagrams_result = view["reason"] == Reason.DIAGRAM and typed(log.options)["result"]
    tags["Result"] = view["result"] or diagrams_result or UNFINISHED
    is_standard = view["rules"] == "standard" or _is_legal_in_standard_chess(view)
    if variant := ["King Capture"] * (not is_standard) + ["Chess960"] * view["chess960"]:
        tags["Variant"] = " ".join(variant)
    if view["rules"] != "standard" and is_standard:
        tags[RULES_TAG] = view["rules"]
        # The file that it came from may have named the variant, which other programs refuse.
        others = {name: value for name, value in notes.tags.items() if name.lower() != "variant"}
        notes = notes._replace(tags=others)
    if view["start"] != START or view["chess960"]:
        tags |= {"SetUp": "1", "FEN": _fen(view, notes)}
    if control := time_control_of(log.options):
        tags["TimeControl"] = f"{control[0] / 1000:g}+{control[1] // 1000}"
    if view["reason"] in (Reason.TIME, Reason.TIME_AGAINST_NO_MATE):
        tags["Termination"] = "time forfeit"
    tags = dict(Notes(tags).plus(Notes(notes.tags)).tags)
    header = [f'[{tag} "{_escaped(value)}"]' for tag, value in tags.items()]
    notation = RULE_SETS["standard" if is_standard else view["rules"]]
    board = library_board(view["start"], notation, chess960=view["chess960"])
    moves = _wrapped([*_movetext(board, view["history"], notes, left), tags["Result"]])
    return "\n".join([*header, "", *moves, "\n"])


def _name_of(opponent: Opponent) -> str:
    """Always in English, so that two exports of one game are taken for the same game."""
    return f"{Translator('en')(opponent.title)} (Oraksil)"


def _puzzles_reached(log: MatchLog) -> Iterator[MatchLog]:
    """A game for each, with the moves that were played in it, right or wrong."""
    puzzles, view = log.options["puzzle_run"], Match.restore(GAME, log).view()
    games = {
        each.number: (write_fen(each.before.start), (*each.before.history, each.move))
        for each in run.tries_in(puzzles, log.actions)
    }
    if (tried := len(view["run"]["marks"])) < view["run"]["puzzles"]:
        games[tried + 1] = view["start"], tuple(view["history"])
    for number, (fen, moves) in games.items():
        own = {"rules": "standard", "fen": fen, "event": "Puzzle run", "round": str(number)}
        names = {name: log.options.get(name) for name in ("date", "white_name", "black_name")}
        yield log._replace(options=GAME.with_defaults(names | own), actions=moves)


def _is_legal_in_standard_chess(view: View) -> bool:
    board = chess.Board(view["start"], chess960=view["chess960"])
    if board.was_into_check():
        return False
    for move in map(chess.Move.from_uci, view["history"]):
        if not board.is_legal(move):
            return False
        board.push(move)
    return True


def _fen(view: View, notes: Notes) -> str:
    """The file's own, if the notes kept it for castling rights that the match does without."""
    with suppress(KeyError, Refusal):
        if write_fen(read_fen(notes.tags["FEN"], RULE_SETS[view["rules"]])) == view["start"]:
            return notes.tags["FEN"]
    return view["start"]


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


def _movetext(
    board: chess.Board, moves: Sequence[str], notes: Notes, left: Sequence[int]
) -> Iterator[str]:
    first_ply = board.ply()
    sans = [board.san_and_push(chess.Move.from_uci(uci)) for uci in moves] + list(notes.unplayed)
    # A glyph or a variation needs a move before it, so any at the start come after the first.
    asides = [note for note in notes.after.get(0, ()) if is_comment(note) or not sans]
    early = [note for note in notes.after.get(0, ()) if not is_comment(note)]
    yield from _words(asides)
    for ply, san in enumerate(sans, 1):
        moves_before, is_black = divmod(first_ply + ply - 1, 2)
        if not is_black:
            yield f"{moves_before + 1}."
        elif ply == 1 or asides:
            yield f"{moves_before + 1}..."
        yield san
        clock = map(_clock_comment, left[ply - 1 : ply])
        asides = [*clock, *(early if ply == 1 else ()), *notes.after.get(ply, ())]
        yield from _words(sorted(asides, key=lambda note: not note.startswith("$")))


def _words(notes: Iterable[str]) -> Iterator[str]:
    for note in notes:
        for word in WORD.findall(note):
            yield from as_written(word) if is_comment(word) else [word]


def _wrapped(words: Iterable[str]) -> Iterator[str]:
    """A comment brings its own line breaks, and one that begins with `;` ends its line."""
    line = ""
    for word in words:
        first, *more = word.split("\n")
        if line and (len(line) + len(first) >= LINE_WIDTH):
            yield line
            line = ""
        line += (" " if line and word != ")" and not line.endswith("(") else "") + first
        for following in more:
            yield line
            line = following
        if word.startswith(";"):
            yield line
            line = ""
    yield line
