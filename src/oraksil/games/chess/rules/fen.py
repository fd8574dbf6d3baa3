"""Forsyth-Edwards Notation: a board as one line of text."""

import re
from functools import lru_cache
from typing import Any

from oraksil.core.message import Message, Refusal
from oraksil.games.chess.rules.board import Board, Placement
from oraksil.games.chess.rules.move import CASTLINGS, Castling
from oraksil.games.chess.rules.piece import PIECES, Kind, Piece, Side
from oraksil.games.chess.rules.ruleset import Variant
from oraksil.games.chess.rules.square import FILES, RANKS, SIZE, SQUARES, Square

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

_FIELDS_LEFT_OUT = ("", "w", "-", "-", "0", "1")
_ROWS = [slice(rank * SIZE, (rank + 1) * SIZE) for rank in reversed(range(SIZE))]
_TURNS = {"w": Side.WHITE, "b": Side.BLACK}


def read_fen(
    text: str, rule_set: Variant, *, chess960: bool = False, may_be_diagram: bool = False
) -> Board:
    """A board that can be played from, unless it `may_be_diagram`. Trailing fields may be left out.

    Castling is Chess960's if that is asked for, or if a right is given by its rook's file.

    >>> write_fen(read_fen("4k3/8/8/8/8/8/8/4K2R b KQ", Variant()))
    '4k3/8/8/8/8/8/8/4K2R b K - 0 1'
    """
    fields = text.lstrip("\ufeff").split()
    if not 1 <= len(fields) <= len(_FIELDS_LEFT_OUT):
        raise _bad("fields", count=len(fields))
    rows, turn, rights, passed, quiet_plies, number = *fields, *_FIELDS_LEFT_OUT[len(fields) :]
    if turn.lower() not in _TURNS:
        raise _bad("turn", text=turn)
    board = Board(read_placement(rows), _TURNS[turn.lower()])
    if not may_be_diagram:
        _require_playable(board, rule_set)
    board = board._replace(
        castlings=_read_castlings(rights, board, chess960),
        en_passant=_read_en_passant(passed, board),
        quiet_plies=_read_counter(quiet_plies),
        move_number=max(1, _read_counter(number)),  # Some programs write 0 for "unknown".
    )
    return rule_set.settled(board)


def read_placement(field: str) -> Placement:
    """The first field alone. It may show a finished game, with a king missing."""
    rows = field.split("/")
    if len(rows) != SIZE:
        raise _bad("ranks", count=len(rows))
    return tuple(
        piece for rank, row in zip(RANKS, rows[::-1], strict=True) for piece in _read_row(rank, row)
    )


def write_fen(board: Board) -> str:
    fields = (
        "/".join([_write_row(board.placement[row]) for row in _ROWS]),
        "w" if board.turn is Side.WHITE else "b",
        "".join(_write_right(castling, board) for castling in board.castlings) or "-",
        board.en_passant or "-",
        board.quiet_plies,
        board.move_number,
    )
    return " ".join(map(str, fields))


@lru_cache(maxsize=4096)  # A move changes two rows at most.
def _write_row(row: Placement) -> str:
    letters = "".join(piece.letter if piece else "." for piece in row)
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), letters)


def _read_row(rank: str, row: str) -> list[Piece | None]:
    squares: list[Piece | None] = []
    for letter in row:
        if letter in PIECES:
            squares.append(PIECES[letter])
        elif "1" <= letter <= "8":
            squares += [None] * int(letter)
        else:
            raise _bad("letter", rank=rank, text=letter)
    if len(squares) != SIZE:
        raise _bad("width", rank=rank, count=len(squares))
    return squares


def is_diagram(board: Board, rule_set: Variant) -> bool:
    """Whether it can only be looked at, as when a lesson shows a rook on an empty board."""
    try:
        _require_playable(board, rule_set)
    except Refusal:
        return True
    return False


def _require_playable(board: Board, rule_set: Variant) -> None:
    for side in Side:
        kings = board.placement.count(Piece(side, Kind.KING))
        if kings != 1:
            raise _bad("many-kings" if kings else "no-king", side=side.label, count=kings)
    for square, piece in board.pieces():
        if piece.kind is Kind.PAWN and square.is_on_end_rank:
            raise _bad("pawn", square=square.name)
    if rule_set.guards_king and board.in_check(board.turn.opponent):
        raise _bad("check", side=board.turn.opponent.label)


def _read_castlings(field: str, board: Board, chess960: bool) -> tuple[Castling, ...]:
    """The rights that are named, less those whose king or rook is not at home."""
    if not re.fullmatch("-|[KQA-Hkqa-h]{1,4}", field) or len(set(field)) < len(field):
        raise _bad("castling", text=field)
    if chess960 or field.strip("-KQkq"):
        named = [c for letter in field.strip("-") if (c := _chess960_right(letter, board))]
        if len({(c.side, c.is_kingside) for c in named}) < len(named):
            raise _bad("castling", text=field)
        return tuple(sorted(named, key=lambda c: (c.side.home_rank, not c.is_kingside)))
    return tuple(
        castling
        for castling in CASTLINGS
        if castling.right in field
        and board.at(castling.king.origin) == Piece(castling.side, Kind.KING)
        and board.at(castling.rook.origin) == Piece(castling.side, Kind.ROOK)
    )


def _chess960_right(letter: str, board: Board) -> Castling | None:
    """K and Q stand for the outermost rook on that side of the king."""
    side = Side.WHITE if letter.isupper() else Side.BLACK
    king, wanted = board.king(side), letter.lower()
    if king is None or king.rank != side.home_rank:
        return None
    inwards = {"k": range(SIZE - 1, king.file, -1), "q": range(king.file)}
    for file in inwards[wanted] if wanted in inwards else [FILES.index(wanted)]:
        if board.at(rook := Square.at(file, king.rank)) == Piece(side, Kind.ROOK):
            return Castling.in_chess960(side, king, rook)
    return None


def _write_right(castling: Castling, board: Board) -> str:
    """As X-FEN has it, a rook's file is named only where K or Q would mean another rook."""
    if not castling.is_chess960:
        return castling.right
    return next(
        (each for each in "KQkq" if _chess960_right(each, board) == castling), castling.right
    )


def _read_en_passant(field: str, board: Board) -> Square | None:
    if field == "-":
        return None
    pawn = Piece(board.turn.opponent, Kind.PAWN)
    for origin in SQUARES:
        # The pawn came from `origin` by a double step, and left both squares behind it empty.
        path = pawn.advances(origin)
        has_just_passed = [board.at(square) for square in (origin, *path)] == [None, None, pawn]
        if has_just_passed and path[0].name == field.lower():
            return path[0]
    raise _bad("en-passant", text=field)


def _read_counter(field: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", field):
        raise _bad("counter", text=field)
    return int(field)


def _bad(cause: str, **details: Any) -> Refusal:
    return Refusal("option", "chess.bad-fen", cause=Message(f"chess.fen.{cause}", **details))
