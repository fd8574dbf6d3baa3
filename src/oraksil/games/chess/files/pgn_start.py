"""The rules and the first position that a written game's tags ask for."""

import re
from contextlib import suppress

from oraksil.core.message import Refusal
from oraksil.games.chess.files.pgn_tokens import GameText
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.castling_rights import with_rights_as_meant, with_usual_rights
from oraksil.games.chess.rules.chess960 import number_of
from oraksil.games.chess.rules.fen import START, read_fen, write_fen
from oraksil.games.chess.rules.ruleset import RULE_SETS, Variant
from oraksil.games.chess.setup.tags import (
    RULES_TAG,
    UNFINISHED,
    one_line,
)

_RULES_OF_VARIANT = {
    **dict.fromkeys(("", "standard", "chess", "normal", "classical", "fromposition"), "standard"),
    "kingcapture": "king-capture",
}
_CHESS960 = re.compile("(?:chess)?960|fischer?rand(?:om(?:chess)?|om)|freestyle(?:chess)?")

_SILENT = ("", "fromposition", "kingcapture")
"""The variants that do not say which kind of castling a game has."""


class UnknownVariant(Refusal):
    """The game may be sound, but by rules that we lack."""


def _variant(game: GameText) -> str:
    return "".join(filter(str.isalnum, game.tag("Variant").lower()))


def rule_set_of(game: GameText) -> Variant:
    name, tag = _RULES_OF_VARIANT.get(_CHESS960.sub("", _variant(game))), "Variant"
    if name == "standard" and game.tag(RULES_TAG):
        name, tag = game.tag(RULES_TAG).lower(), RULES_TAG
    if name in RULE_SETS:
        return RULE_SETS[name]
    refusal = game.refusal(game.tags[tag.lower()], "variant", name=one_line(game.tag(tag)[:80]))
    raise UnknownVariant(refusal.code, refusal.message.key, **refusal.message.details)


def likeliest_start(game: GameText, rule_set: Variant) -> Board:
    """The position that the tags most likely mean."""
    fen, is_chess960 = game.tag("FEN"), bool(_CHESS960.search(_variant(game)))
    if not fen and game.tag("SetUp") == "1":
        raise game.refusal(game.tags["setup"], "no-fen")
    if fen and not is_chess960:
        fen = with_rights_as_meant(fen) if _variant(game) in _SILENT else with_usual_rights(fen)
    try:
        return read_fen(fen or START, rule_set, chess960=is_chess960, may_be_diagram=not game.plies)
    except Refusal as refusal:
        raise game.locate(refusal, game.tags["fen"]) from None


def possible_starts(game: GameText, rule_set: Variant, result: str) -> list[Board]:
    """With no variant named, only the moves may show that `KQkq` means Chess960's castling."""
    likeliest, fen = likeliest_start(game, rule_set), game.tag("FEN")
    if not (fen and game.plies and _variant(game) in _SILENT):
        return [likeliest]
    starts = [likeliest]
    # Rights that nobody used make no difference to a finished game. It is stored without them, as
    # libraries already hold it, so that importing it again adds no copy. Its notes keep the FEN.
    if likeliest.is_chess960 and result != UNFINISHED:
        starts.insert(0, read_fen(fen, rule_set))
    with suppress(Refusal):
        starts.append(read_fen(fen, rule_set, chess960=True))
    return list(dict.fromkeys(starts))


def options_of(start: Board) -> dict[str, str | int | None]:
    fen = write_fen(start)
    if not start.is_chess960:
        return {"fen": None if fen == START else fen}
    number = number_of(fen)
    return {"fen": fen, "chess960": "random"} if number is None else {"chess960": number}
