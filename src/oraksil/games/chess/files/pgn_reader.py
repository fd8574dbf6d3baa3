"""Plays one written game through, and makes a match of it."""

from contextlib import suppress

import chess

from oraksil.core.match import Match, MatchLog
from oraksil.core.message import Message, Refusal
from oraksil.games.chess import GAME
from oraksil.games.chess.files.pgn_tokens import GameText, Token
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.rules.san import library_board
from oraksil.games.chess.setup.tags import OPTION_OF_TAG, RESULTS, UNFINISHED, one_line

_PLAIN_MOVE = str.maketrans("♔♕♖♗♘♚♛♜♝♞‐‑–—−×:o0", "KQRBNKQRBN-----xxOO", "P♙♟")
_PLAIN_RESULT = str.maketrans({"½": "1/2", "–": "-", "—": "-", "−": "-", " ": ""})

_RULES_OF_VARIANT = {
    **dict.fromkeys(("", "standard", "chess", "normal", "classical", "fromposition"), "standard"),
    "kingcapture": "king-capture",
}


def read_game(game: GameText, notes: list[Message]) -> MatchLog | None:
    """The match, or None if there are no moves. What a player should know is added to `notes`."""
    rule_set = _rule_set(game)
    fen = _start(game, rule_set)
    board = library_board(fen, rule_set)
    stated = _stated_result(game)
    actions = _play(game, board, notes)
    if not actions:
        notes.append(Message("chess.pgn.no-moves", number=game.number))
        return None
    if game.result is None and stated != UNFINISHED:
        notes.append(Message("chess.pgn.no-ending", number=game.number, result=stated))

    options = GAME.with_defaults({"rules": rule_set.name, "fen": None if fen == START else fen})
    for tag, name in OPTION_OF_TAG.items():
        value = one_line(game.tag(tag))
        options[name] = value if value.strip("?.") else None

    result: str | None = stated
    if forced := _forced_result(board, rule_set):
        if stated not in (forced, UNFINISHED):
            where = game.result or game.main_line[-1]
            raise game.refusal(where, "wrong-result", stated=stated, forced=forced)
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


def _rule_set(game: GameText) -> Variant:
    variant = game.tag("Variant")
    if name := _RULES_OF_VARIANT.get("".join(filter(str.isalnum, variant.lower()))):
        return RULE_SETS[name]
    raise game.refusal(game.tags["variant"], "variant", name=one_line(variant))


def _start(game: GameText, rule_set: Variant) -> str:
    if not (fen := game.tag("FEN")):
        if game.tag("SetUp") == "1":
            raise game.refusal(game.tags["setup"], "no-fen")
        return START
    try:
        return write_fen(read_fen(fen, rule_set))
    except Refusal as refusal:
        raise game.locate(refusal, game.tags["fen"]) from None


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
            # Otherwise a lost move, or two games run together, could pass for one legal game.
            due = board.fullmove_number
            raise game.refusal(token, "wrong-number", found=token["number"], due=due)
    return plies


def _find_move(game: GameText, token: Token, board: chess.Board) -> chess.Move:
    if board.kings.bit_count() < 2:
        raise game.refusal(token, "after-the-end", text=token["move"])
    try:
        return board.parse_san(token["move"].translate(_PLAIN_MOVE))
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
