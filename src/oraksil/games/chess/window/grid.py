"""The board in the window: where each square is, and how squares, marks and pieces look."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

import chess.svg
from pygame import FRect, Surface, Vector2

from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.piece import Piece
from oraksil.games.chess.rules.square import FILES, RANKS, SIZE, SQUARES, Square
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.theme import Colour

LIGHT: Colour = (240, 217, 181)
DARK: Colour = (181, 136, 99)
_LAST_MOVE: Colour = (205, 210, 60)
_CHOICE: Colour = (20, 85, 30)
_DANGER: Colour = (214, 32, 32)
_HINT: Colour = (30, 140, 70)
_CURSOR: Colour = (16, 72, 200)


@cache
def _artwork(piece: Piece) -> str:
    """Colin Burnett's drawing, as it comes with python-chess."""
    return chess.svg.piece(chess.Piece.from_symbol(piece.letter))


def draw_piece(canvas: Canvas, piece: Piece, area: FRect) -> None:
    canvas.svg(_artwork(piece), area)


def wood(square: Square) -> Colour:
    return LIGHT if square.is_light else DARK


class Grid(NamedTuple):
    """Every mark has a shape of its own, so that none is told by colour alone."""

    area: FRect
    is_flipped: bool = False

    def cell(self, square: Square) -> FRect:
        column, row = self._turned(square.file, SIZE - 1 - square.rank)
        side = self.area.width / SIZE
        return FRect(self.area.left + column * side, self.area.top + row * side, side, side)

    def square_at(self, point: Point) -> Square | None:
        column, row = (Vector2(point) - self.area.topleft) // (self.area.width / SIZE)
        if not (0 <= column < SIZE and 0 <= row < SIZE):
            return None
        file, row = self._turned(int(column), int(row))
        return Square.at(file, SIZE - 1 - row)

    def draw_squares(self, canvas: Canvas) -> None:
        def make(size: tuple[int, int]) -> Surface:
            picture = Surface(size)
            for square in SQUARES:
                cell = canvas.pixels(self.cell(square))
                picture.fill(wood(square), cell.move(-Vector2(canvas.pixel(self.area.topleft))))
            return picture

        canvas.picture("chess squares", self.area, make)  # The same from either side.

    def draw_coordinates(self, canvas: Canvas) -> None:
        left_file, bottom_rank = self._turned(0, 0)
        for index in range(SIZE):
            for square, label, corner in (
                (Square.at(left_file, index), RANKS[index], (7, 10)),
                (Square.at(index, bottom_rank), FILES[index], (-7, -10)),
            ):
                cell = self.cell(square)
                x, y = Vector2(cell.topleft if label in RANKS else cell.bottomright) + corner
                ink = theme.mix(DARK, theme.BLACK, 0.3) if square.is_light else (255, 244, 224)
                canvas.text(label, (x, y), 13, ink, align="centre", bold=True)

    def draw_pieces(self, canvas: Canvas, board: Board, lifted: Container[Square] = ()) -> None:
        for square, piece in board.pieces():
            if square not in lifted:
                draw_piece(canvas, piece, self.cell(square))

    def mark_last_move(self, canvas: Canvas, square: Square) -> None:
        fill = theme.mix(wood(square), _LAST_MOVE, 0.55)
        canvas.box(self.cell(square), fill)
        canvas.box(self.cell(square), theme.mix(fill, theme.BLACK, 0.3), outline=2)

    def mark_chosen(self, canvas: Canvas, square: Square) -> None:
        canvas.box(self.cell(square), theme.mix(wood(square), _CHOICE, 0.45))
        canvas.box(self.cell(square), _CHOICE, outline=3)

    def mark_target(self, canvas: Canvas, square: Square, *, is_capture: bool) -> None:
        cell, colour = self.cell(square), theme.mix(wood(square), _CHOICE, 0.6)
        if is_capture:
            canvas.circle(cell.center, cell.width * 0.48, colour, outline=6)
        else:
            canvas.circle(cell.center, cell.width * 0.14, colour)

    def mark_danger(self, canvas: Canvas, square: Square) -> None:
        cell = self.cell(square)
        canvas.box(cell, theme.mix(wood(square), _DANGER, 0.6))
        x, y = cell.right - 12, cell.top + 12
        canvas.circle((x, y), 10, theme.WHITE)
        canvas.box(FRect(x - 1.5, y - 6, 3.5, 8), _DANGER)
        canvas.box(FRect(x - 1.5, y + 4, 3.5, 3), _DANGER)

    def mark_cursor(self, canvas: Canvas, square: Square) -> None:
        canvas.box(self.cell(square), theme.WHITE, radius=8, outline=6)
        canvas.box(self.cell(square), _CURSOR, radius=8, outline=4)

    def draw_arrow(
        self, canvas: Canvas, origin: Square, target: Square, colour: Colour = _HINT
    ) -> None:
        tail, tip = Vector2(self.cell(origin).center), Vector2(self.cell(target).center)
        along = (tip - tail).normalize()
        across, neck = along.rotate(90), tip - 28 * along
        half = [(tail + 20 * along, 6), (neck, 6), (neck, 18)]
        outline = [at + width * across for at, width in half]
        outline += [tip, *(at - width * across for at, width in reversed(half))]
        canvas.polygon([(x, y) for x, y in outline], colour)

    def _turned(self, x: int, y: int) -> tuple[int, int]:
        return (SIZE - 1 - x, SIZE - 1 - y) if self.is_flipped else (x, y)
