"""Plays one written game through, and makes a match of it."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from operator import itemgetter

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.games.chess import GAME
from oraksil.games.chess.files.pgn_notes import PLAIN_MOVE, notes_of
from oraksil.games.chess.files.pgn_start import (
    likeliest_start,
    options_of,
    possible_starts,
    rule_set_of,
)
from oraksil.games.chess.files.pgn_tokens import GameText, Token, shown
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.fen import is_diagram
from oraksil.games.chess.rules.ruleset import Variant
from oraksil.games.chess.rules.san import in_library
from oraksil.games.chess.setup.tags import (
    LONGEST_TAG,
    OPTION_OF_TAG,
    RESULTS,
    RULES_TAG,
    UNFINISHED,
    one_line,
)

_PLAIN_RESULT = str.maketrans({"½": "1/2", "–": "-", "—": "-", "−": "-", " ": ""})

_DRAW = re.compile(r"(?:1/2|0[.,]5)(?:[-:](?:1/2|0[.,]5))?")

_DOTS = re.compile(r"[\s.…]*")


def read_game(game: GameText, notes: list[Message]) -> MatchLog | None:
    """The match, or None if it is skipped. What a player should know is added to `notes`."""
    has_moves = _has_moves(game)
    if not (has_moves or game.tag("FEN") or game.has_comment):
        notes.append(Message("chess.pgn.no-moves", number=game.number))
        return None
    own_notes: list[Message] = []  # They are of no use if the game is refused.
    if not has_moves:  # The "0-0" of a double forfeit was taken for a move.
        game = replace(game, main_line=[], asides={0: list(chain(*game.asides.values()))})
    try:
        log = _match_of(game, own_notes)
    except Refusal as refusal:
        if has_moves:
            raise
        # A forfeit often has a result such as "+/-", which should not hold up the real games.
        notes.append(Message("chess.pgn.skipped", cause=refusal.message))
        return None
    notes.extend(own_notes)
    return log


def _has_moves(game: GameText) -> bool:
    if not (plies := game.plies):
        return game.hides_moves
    # A lone "0-0" is the result of a double forfeit, unless a set position lets it be castling.
    is_forfeit = len(plies) == 1 and shown(plies[0]).translate(_PLAIN_RESULT) == "0-0"
    return not is_forfeit or ("fen" in game.tags and game.tag("Result") != "0-0")


def _match_of(game: GameText, notes: list[Message]) -> MatchLog:
    rule_set = rule_set_of(game)
    if game.fault:
        raise game.fault
    stated = _stated_result(game)
    if game.passed_over:
        first, count = game.passed_over[0], len(game.passed_over)
        key = "chess.pgn.passed-over" if count == 1 else "chess.pgn.passed-over-many"
        where = {"number": game.number, "line": game.line_of(first)}
        notes.append(Message(key, text=shown(first), more=count - 1, **where))
    start, board, actions = _start_and_play(game, rule_set, stated, notes)
    if game.result is None and stated != UNFINISHED:
        notes.append(Message("chess.pgn.no-ending", number=game.number, result=stated))

    options = GAME.with_defaults({"rules": rule_set.name, **options_of(start)})
    kept = notes_of(game, actions)
    if not start.is_chess960 and likeliest_start(game, rule_set).is_chess960:
        kept = kept._replace(tags={**kept.tags, "FEN": one_line(game.tag("FEN"))})
    if any(kept):
        options["notes"] = kept.written()
    for tag, name in OPTION_OF_TAG.items():
        if len(game.tag(tag)) > LONGEST_TAG:
            raise game.refusal(game.tags[tag.lower()], "long-tag", name=tag, limit=LONGEST_TAG)
        value = one_line(game.tag(tag))
        options[name] = value if value.strip("?.") else None

    result: str | None = stated
    if is_diagram(start, rule_set):
        pass  # Nothing can be played from it, not even a verdict, so its result stays as stated.
    elif forced := _forced_result(board, rule_set):
        if stated not in (forced, UNFINISHED):
            ending = game.result or (game.main_line or [game.tags["result"]])[-1]
            raise game.refusal(ending, "wrong-result", stated=stated, forced=forced)
        result = forced
    elif stated != UNFINISHED:
        actions.append(f"verdict {stated}")
    else:
        # It goes on under the usual rules, unless it has already played past an automatic draw.
        with suppress(Refusal):
            match = Match(GAME, options, 0)
            match.act_all(actions)
            result = match.view()["result"]
    options["result"] = result
    over = result not in (None, UNFINISHED)
    return MatchLog(GAME.name, options, 0, tuple(actions), assisted=True, over=over, result=None)


def _start_and_play(
    game: GameText, rule_set: Variant, result: str, notes: list[Message]
) -> tuple[Board, chess.Board, list[str]]:
    """The first position, the last one and the moves, by the first start that the moves fit."""
    refusals = []
    for start in possible_starts(game, rule_set, result):
        board, own_notes = in_library(start, rule_set), list[Message]()
        try:
            moves = _play(game, board, own_notes)
        except Refusal as refusal:
            refusals.append((len(board.move_stack), refusal))
        else:
            notes.extend(own_notes)
            return start, board, moves
    raise max(refusals, key=itemgetter(0))[1]  # The reading that got furthest names the real fault.


def _stated_result(game: GameText) -> str:
    tagged = _plain_result(game.tag("Result")).strip("?") or UNFINISHED
    if tagged not in RESULTS:
        raise game.refusal(game.tags["result"], "bad-result", text=one_line(tagged))
    if game.result is None or game.result["result"] == UNFINISHED:
        return tagged
    written = _plain_result(game.result["result"])
    if tagged not in (written, UNFINISHED):
        raise game.refusal(game.result, "two-results", tagged=tagged, written=written)
    return written


def _plain_result(text: str) -> str:
    """
    >>> _plain_result("1 – 0"), _plain_result("½")
    ('1-0', '1/2-1/2')
    """
    plain = text.translate(_PLAIN_RESULT)
    return "1/2-1/2" if _DRAW.fullmatch(plain) else plain


def _play(game: GameText, board: chess.Board, notes: list[Message]) -> list[str]:
    plies: list[str] = []
    is_misnumbered = False
    for token in game.main_line:
        if token.lastgroup == "move":
            move = _find_move(game, token, board)
            plies.append(move.uci())
            board.push(move)
        elif token.lastgroup == "null":
            dots = "." if board.turn == chess.WHITE else "..."
            null = f"{board.fullmove_number}{dots} {token['null']}"
            notes.append(Message("chess.pgn.null-move", number=game.number, move=null))
            break
        elif not plies and "fen" in game.tags:  # Problems are numbered as their author likes.
            board.fullmove_number = int(token["number"])
        elif int(token["number"]) != board.fullmove_number:
            numbers = {"found": token["number"], "due": board.fullmove_number}
            if not plies or not _is_harmless(token, board):
                raise game.refusal(token, "wrong-number", **numbers)
            if not is_misnumbered:
                is_misnumbered = True
                where = {"number": game.number, "line": game.line_of(token)}
                notes.append(Message("chess.pgn.misnumbered", **where, **numbers))
    return plies


def _is_harmless(wrong_number: Token, board: chess.Board) -> bool:
    """Not if two games have run together, or a lost move gives the next to the wrong side."""
    number = int(wrong_number["number"])
    after = _DOTS.match(wrong_number.string, wrong_number.end("number"))
    dots = after[0].replace("…", "...").count(".") if after else 0
    if number <= 1:
        return False
    if not dots and number != board.fullmove_number + 1:
        return True  # No move number at all, but perhaps a time.
    return (dots > 1) == (board.turn == chess.BLACK)


def _find_move(game: GameText, token: Token, board: chess.Board) -> chess.Move:
    if board.kings.bit_count() < 2:
        raise game.refusal(token, "after-the-end", text=token["move"])
    san = token["move"].translate(PLAIN_MOVE)
    try:
        return board.parse_san(san)
    except chess.AmbiguousMoveError:
        if game.tag(RULES_TAG):  # It is in standard notation, where a pinned piece is no rival.
            with suppress(ValueError):
                return chess.Board(board.fen(), chess960=board.chess960).parse_san(san)
        cause = "ambiguous"
    except ValueError:
        cause = "illegal" if any(board.generate_legal_moves()) else "after-the-end"
    raise game.refusal(token, cause, text=token["move"])


def _forced_result(board: chess.Board, rule_set: Variant) -> str | None:
    """The result, if play cannot go on from this board."""
    loss = "0-1" if board.turn == chess.WHITE else "1-0"
    if board.king(board.turn) is None:
        return loss
    if any(board.generate_legal_moves()):
        return None
    return loss if rule_set.guards_king and board.is_check() else "1/2-1/2"
