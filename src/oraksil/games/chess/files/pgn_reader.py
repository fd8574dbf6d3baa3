"""Plays one written game through, and makes a match of it."""

import re
from contextlib import suppress

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.games.chess import GAME
from oraksil.games.chess.files.pgn_notes import PLAIN_MOVE, notes_of
from oraksil.games.chess.files.pgn_tokens import GameText, Token, shown
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.chess960 import number_of
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.rules.san import in_library
from oraksil.games.chess.setup.tags import LONGEST_TAG, OPTION_OF_TAG, RESULTS, UNFINISHED, one_line

_PLAIN_RESULT = str.maketrans({"½": "1/2", "–": "-", "—": "-", "−": "-", " ": ""})

_RULES_OF_VARIANT = {
    **dict.fromkeys(("", "standard", "chess", "normal", "classical", "fromposition"), "standard"),
    "kingcapture": "king-capture",
}
_CHESS960 = re.compile("(?:chess)?960|fischer?rand(?:om(?:chess)?|om)|freestyle(?:chess)?")

_DOTS = re.compile(r"[\s.…]*")


class UnknownVariant(Refusal):
    """The game may be sound, but by rules that we lack."""


def read_game(game: GameText, notes: list[Message]) -> MatchLog | None:
    """The match, or None if there are no moves. What a player should know is added to `notes`."""
    if not _has_moves(game):
        notes.append(Message("chess.pgn.no-moves", number=game.number))
        return None
    own_notes: list[Message] = []  # They are of no use if the game is refused.
    log = _match_of(game, own_notes)
    notes.extend(own_notes)
    return log


def _has_moves(game: GameText) -> bool:
    plies = [token for token in game.main_line if token.lastgroup != "number"]
    if not plies or plies[0].lastgroup == "null":
        return game.hides_moves
    # A lone "0-0" is the result of a double forfeit, unless a set position lets it be castling.
    is_forfeit = len(plies) == 1 and shown(plies[0]).translate(_PLAIN_RESULT) == "0-0"
    return not is_forfeit or ("fen" in game.tags and game.tag("Result") != "0-0")


def _match_of(game: GameText, notes: list[Message]) -> MatchLog:
    rule_set = _rule_set(game)
    if game.fault:
        raise game.fault
    start = _start(game, rule_set)
    board = in_library(start, rule_set)
    stated = _stated_result(game)
    if game.passed_over:
        first, count = game.passed_over[0], len(game.passed_over)
        key = "chess.pgn.passed-over" if count == 1 else "chess.pgn.passed-over-many"
        where = {"number": game.number, "line": game.line_of(first)}
        notes.append(Message(key, text=shown(first), more=count - 1, **where))
    actions = _play(game, board, notes)
    if game.result is None and stated != UNFINISHED:
        notes.append(Message("chess.pgn.no-ending", number=game.number, result=stated))

    options = GAME.with_defaults({"rules": rule_set.name, **_options_of(start)})
    if any(kept := notes_of(game, actions)):
        options["notes"] = kept.written()
    for tag, name in OPTION_OF_TAG.items():
        if len(game.tag(tag)) > LONGEST_TAG:
            raise game.refusal(game.tags[tag.lower()], "long-tag", name=tag, limit=LONGEST_TAG)
        value = one_line(game.tag(tag))
        options[name] = value if value.strip("?.") else None

    result: str | None = stated
    if forced := _forced_result(board, rule_set):
        if stated not in (forced, UNFINISHED):
            ending = game.result or game.main_line[-1]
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


def _variant(game: GameText) -> str:
    return "".join(filter(str.isalnum, game.tag("Variant").lower()))


def _rule_set(game: GameText) -> Variant:
    variant = game.tag("Variant")
    if name := _RULES_OF_VARIANT.get(_CHESS960.sub("", _variant(game))):
        return RULE_SETS[name]
    refusal = game.refusal(game.tags["variant"], "variant", name=one_line(variant[:80]))
    raise UnknownVariant(refusal.code, refusal.message.key, **refusal.message.details)


def _start(game: GameText, rule_set: Variant) -> Board:
    fen = game.tag("FEN")
    if not fen and game.tag("SetUp") == "1":
        raise game.refusal(game.tags["setup"], "no-fen")
    try:
        return read_fen(fen or START, rule_set, chess960=bool(_CHESS960.search(_variant(game))))
    except Refusal as refusal:
        raise game.locate(refusal, game.tags["fen"]) from None


def _options_of(start: Board) -> dict[str, str | int | None]:
    fen = write_fen(start)
    if not start.is_chess960:
        return {"fen": None if fen == START else fen}
    number = number_of(fen)
    return {"fen": fen, "chess960": "random"} if number is None else {"chess960": number}


def _stated_result(game: GameText) -> str:
    tagged = game.tag("Result").translate(_PLAIN_RESULT).strip("?") or UNFINISHED
    if tagged not in RESULTS:
        raise game.refusal(game.tags["result"], "bad-result", text=one_line(tagged))
    if game.result is None or game.result["result"] == UNFINISHED:
        return tagged
    written = game.result["result"].translate(_PLAIN_RESULT)
    if tagged not in (written, UNFINISHED):
        raise game.refusal(game.result, "two-results", tagged=tagged, written=written)
    return written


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
    try:
        return board.parse_san(token["move"].translate(PLAIN_MOVE))
    except chess.AmbiguousMoveError:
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
