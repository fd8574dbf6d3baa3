"""Reads a move in any of the ways that people type one."""

import re
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import CASTLINGS, Move
from oraksil.games.chess.rules.piece import PROMOTIONS, Kind, Piece
from oraksil.games.chess.rules.ruleset import Variant
from oraksil.games.chess.rules.square import FILES, Square

_PLAIN = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟‐‑–—−×:", "KQRBNPKQRBNP-----xx", "\ufe0e\ufe0f")
_DECORATION = r"(?i)^move |(?: ?e\.p\.)?[ +#!?]{0,6}$"

_AS_STORED = r"([a-h][1-8])([a-h][1-8])([qrbn])?"
_PROMOTION = r"(?: ?=? ?([a-z]+))?"
_COORDINATES = r"([a-z][0-9]) ?[-x,]? ?([a-z][0-9])" + _PROMOTION
_HALF_A_MOVE = r"move ([a-h][1-8])"
_CASTLING = r"[o0]-[o0](-[o0])?"
_PAWN_SAN = r"p?(?:([a-h])x?)?([a-h][1-8])" + _PROMOTION
_PIECE_SAN = r"([nbrqk])([a-h]?[1-8]?)[-x]?([a-h][1-8])"
_BISHOP_SAN = r"B[1-8]?x?[a-h][1-8]"

_PROMOTION_WORDS = {word: kind for kind in PROMOTIONS for word in (kind.value, kind.name.lower())}


def read_move(text: str, board: Board, rule_set: Variant) -> Move:
    """The move that a text means. Whether it is legal is for the rule set to say.

    >>> from oraksil.games.chess.rules.fen import START, read_fen
    >>> board = read_fen(START, Variant())
    >>> [read_move(text, board, Variant()).uci for text in ("move b2 b3", "E2-E4", "♘f3!")]
    ['b2b3', 'e2e4', 'g1f3']
    """
    if found := re.fullmatch(_AS_STORED, text):  # Pages and programs send nothing else.
        return _between(board, *found.groups())
    line = " ".join(text.translate(_PLAIN).split())
    if (found := re.fullmatch(_HALF_A_MOVE, line.lower())) and board.at(Square.parse(found[1])):
        raise Refusal("syntax", "chess.refused.no-target", square=found[1])
    typed = re.sub(_DECORATION, "", line)
    lower = typed.lower()
    if found := re.fullmatch(_CASTLING, lower):
        return _castling(board, kingside=not found[1])

    readings = _san_readings(typed)
    coordinates = re.fullmatch(_COORDINATES, lower)
    # "b2c3" names two squares, but "B2c3" is the bishop on rank 2, if there is one to go there.
    if coordinates and lower[0] in FILES and not re.fullmatch(_BISHOP_SAN, typed):
        readings = []
    for reading in readings:
        if move := _find(board, rule_set, reading):
            return move
    if coordinates and (lower[0] in FILES or not readings):
        return _between(board, *coordinates.groups())
    if readings:
        raise _why_nobody_reaches(board, readings[0])
    raise Refusal("syntax", "chess.refused.syntax", text=text.strip())


def _castling(board: Board, *, kingside: bool) -> Move:
    for castling in (*board.castlings, *CASTLINGS):
        if castling.is_kingside == kingside and board.castling_of(castling.move):
            return castling.move
    raise Refusal("illegal", "chess.refused.castling-right")


def _between(board: Board, origin: str, target: str, promotion: str | None) -> Move:
    move = Move(Square.parse(origin), Square.parse(target), _promotion(promotion))
    if move.target.is_on_end_rank and board.at(move.origin) == Piece(board.turn, Kind.PAWN):
        return move._replace(promotion=move.promotion or Kind.QUEEN)
    for castling in board.castlings:  # No king steps that far, so it can mean nothing else.
        if castling.king == move and abs(move.target.file - move.origin.file) > 1:
            return castling.move
    return move


def _promotion(word: str | None) -> Kind | None:
    if word and word not in _PROMOTION_WORDS:
        raise Refusal("syntax", "chess.refused.promotion", text=word)
    return _PROMOTION_WORDS[word] if word else None


class _Reading(NamedTuple):
    """What a SAN move says."""

    kind: Kind
    hint: str
    """The file or rank that the piece comes from, or both, or neither."""
    target: Square
    promotion: str | None = None

    @property
    def san(self) -> str:
        if self.kind is not Kind.PAWN:
            return f"{self.kind.upper()}{self.hint}{self.target}"
        unless_named = Kind.QUEEN if self.target.is_on_end_rank else ""
        return f"{self.hint}{self.target}{_promotion(self.promotion) or unless_named}"


def _san_readings(typed: str) -> list[_Reading]:
    """What a text may mean, likeliest first. Only a "b" can mean two things: a bishop or a file."""
    as_pawn, as_piece = [], []
    if found := re.fullmatch(_PAWN_SAN, typed.lower()):
        as_pawn = [_Reading(Kind.PAWN, found[1] or "", Square.parse(found[2]), found[3])]
    if found := re.fullmatch(_PIECE_SAN, typed.lower()):
        as_piece = [_Reading(Kind(found[1]), found[2], Square.parse(found[3]))]
    if as_pawn and as_piece:
        is_pawn_capture = as_pawn[0].target.name[0] in "ac"
        if re.fullmatch(_BISHOP_SAN, typed) or not is_pawn_capture:
            return as_piece
    return as_piece + as_pawn if typed[:1] == "B" else as_pawn + as_piece


def _find(board: Board, rule_set: Variant, reading: _Reading) -> Move | None:
    # Imported late: python-chess is slow to load, and most moves never need it.
    from oraksil.games.chess.rules.san import find_move

    return find_move(reading.san, board, rule_set)


def _why_nobody_reaches(board: Board, reading: _Reading) -> Refusal:
    occupant = board.at(reading.target)
    if occupant and occupant.side is board.turn:
        cause = "own-piece"
    else:
        cause = "unreachable-from" if reading.hint else "unreachable"
    return Refusal(
        "illegal",
        f"chess.refused.{cause}",
        piece=reading.kind.label,
        origin=reading.hint,
        square=reading.target.name,
    )
