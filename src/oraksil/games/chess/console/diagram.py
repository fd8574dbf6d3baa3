"""The board as lines of text: coloured squares in a terminal, letters anywhere else."""

from collections.abc import Collection

from oraksil.console.io import Span
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Kind, Side
from oraksil.games.chess.rules.square import FILES, RANKS, SIZE, Square

# The ink tells the side. U+FE0E asks for the pawn as a letter, since it is an emoji too.
FIGURINES = dict(zip(Kind, ("♟\ufe0e", *"♞♝♜♛♚"), strict=True))
_CELL_WIDTH = 3

# Mid-tones from the 256-colour palette, which themes leave alone. Both inks show on all of them,
# even where a terminal rounds them to 16 colours.
_INK = {Side.WHITE: "bold color(231)", Side.BLACK: "bold color(16)"}
_PLAIN = {True: "color(31)", False: "color(60)"}
_MARKED = {True: "color(64)", False: "color(28)"}
_ALARM = "color(160)"


def letter_diagram(board: Board, *, flipped: bool) -> list[list[Span]]:
    def cell(square: Square) -> str:
        piece = board.at(square)
        return f" {piece.letter if piece else '.'}"

    rows = _rows(flipped)
    lines: list[list[Span]] = [[RANKS[row[0].rank], *map(cell, row)] for row in rows]
    return [*lines, [" ", *(f" {FILES[square.file]}" for square in rows[0])]]


def colour_diagram(
    board: Board, *, flipped: bool, marked: Collection[Square], alarmed: Collection[Square]
) -> list[list[Span]]:
    def cell(square: Square) -> Span:
        shades = _MARKED if square in marked else _PLAIN
        ground = _ALARM if square in alarmed else shades[square.is_light]
        if piece := board.at(square):
            realign = _to_next_cell(square, flipped) if piece.kind is Kind.PAWN else ""
            return f" {FIGURINES[piece.kind]} {realign}", f"{_INK[piece.side]} on {ground}"
        return "   ", f"on {ground}"

    rows = _rows(flipped)
    lines: list[list[Span]] = [[f" {RANKS[row[0].rank]} ", *map(cell, row)] for row in rows]
    return [*lines, ["   ", *(f" {FILES[square.file]} " for square in rows[0])]]


def _to_next_cell(square: Square, flipped: bool) -> str:
    """Puts the cursor right, in a terminal that has drawn a wide emoji all the same."""
    place = SIZE - 1 - square.file if flipped else square.file
    return f"\x1b[{(place + 2) * _CELL_WIDTH + 1}G"


def _rows(flipped: bool) -> list[list[Square]]:
    """The squares in reading order."""
    rows = [[Square.at(file, rank) for file in range(SIZE)] for rank in reversed(range(SIZE))]
    return [row[::-1] for row in rows[::-1]] if flipped else rows
