"""The terminal's painter. A Braille letter gives each cell two by four dots."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_WIDTH
from oraksil.games.invaders.screens.painter import BLACK, WHITE, Align, Colour, Size
from oraksil.games.invaders.screens.sprites import DOT, Sprite
from oraksil.games.invaders.terminal.glyphs import GLYPHS

SMALLEST = (80, 24)
FEWEST_ROWS_FOR_DOTS = 40
COLUMNS_A_ROW = 2 * FIELD_WIDTH / FIELD_HEIGHT
"""This keeps the field's shape, where a cell is twice as high as it is wide."""
FRAME_COLOUR = (70, 70, 90)
BRAILLE = 0x2800
BRAILLE_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))

Place = tuple[int, int]
"""A row and a column."""
Stamp = tuple[tuple[Place, int], ...]
"""The Braille bits to set in some cells."""


class Cell(NamedTuple):
    letter: str
    colour: Colour
    is_bold: bool = False


class CellPainter:
    def __init__(self, columns: int, rows: int) -> None:
        # Text needs 78 columns, so a small field is stretched sideways.
        self._columns = min(columns - 2, max(SMALLEST[0] - 2, round(rows * COLUMNS_A_ROW)))
        self._rows = min(rows, round(self._columns / COLUMNS_A_ROW))
        self._top, self._left = (rows - self._rows) // 2, (columns - self._columns) // 2
        self._across, self._down = self._columns / FIELD_WIDTH, self._rows / FIELD_HEIGHT
        self._cells: dict[Place, Cell] = {}

    def cells(self) -> dict[Place, Cell]:
        """The finished picture, at its place in the terminal."""
        cells = {
            (self._top + row, self._left + column): cell
            for (row, column), cell in self._cells.items()
            if 0 <= row < self._rows and 0 <= column < self._columns
        }
        side = Cell("│", FRAME_COLOUR)
        for row in range(self._top, self._top + self._rows):
            cells[row, self._left - 1] = cells[row, self._left + self._columns] = side
        return cells

    def pitch(self, wanted: int) -> float:
        return max(round(wanted * self._down), 1) / self._down

    def sprite(self, sprite: Sprite, x: int, y: int, colour: Colour) -> None:
        if self._rows >= FEWEST_ROWS_FOR_DOTS:
            row, dot_y = divmod(round(y * self._down * 4), 4)
            column, dot_x = divmod(round(x * self._across * 2), 2)
            stamp = _sprite_stamp(sprite, dot_x, dot_y, self._across, self._down)
            self._stamp(stamp, row, column, colour)
            return
        lines = GLYPHS[sprite].split("\n")
        middle_x, middle_y = x + len(sprite[0]) * DOT / 2, y + len(sprite) * DOT / 2
        for row, line in enumerate(lines, round(middle_y * self._down - len(lines) / 2)):
            self._write(line, row, round(middle_x * self._across - len(line) / 2), colour)

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        rows, columns = _span(y, height, self._down), _span(x, width, self._across)
        if colour == BLACK:
            kept = self._cells.items()
            self._cells = {
                at: cell for at, cell in kept if at[0] not in rows or at[1] not in columns
            }
        elif height <= DOT < width / 4:
            self._write("─" * len(columns), int(y * self._down), columns.start, colour)
        else:
            dots = _span(x, width, self._across * 2), _span(y, height, self._down * 4)
            self._stamp(_block_stamp(*dots), 0, 0, colour)

    def text(
        self,
        text: str,
        x: int,
        y: float,
        colour: Colour = WHITE,
        size: Size = Size.NORMAL,
        align: Align = "centre",
    ) -> None:
        before = cell_len(text) * {"left": 0, "centre": 0.5, "right": 1}[align]
        row, column = int(y * self._down + 1e-6), round(x * self._across - before)
        self._write(text, row, column, colour, is_bold=size is not Size.SMALL)

    def _write(
        self, text: str, row: int, column: int, colour: Colour, *, is_bold: bool = False
    ) -> None:
        for letter in text:
            for part in (letter, "")[: cell_len(letter)]:
                self._put((row, column), Cell(part, colour, is_bold))
                column += 1

    def _stamp(self, stamp: Stamp, row: int, column: int, colour: Colour) -> None:
        for (down, across), bits in stamp:
            place = row + down, column + across
            under = self._cells[place].letter if place in self._cells else chr(BRAILLE)
            # Dots join other dots, but hide no letter.
            if under and ord(under) & ~0xFF == BRAILLE:
                self._cells[place] = Cell(chr(ord(under) | bits), colour)

    def _put(self, place: Place, cell: Cell) -> None:
        # Half of a wide letter cannot stay behind.
        if under := self._cells.get(place):
            row, column = place
            if not under.letter:
                self._cells.pop((row, column - 1), None)
            elif cell_len(under.letter) == 2:
                self._cells.pop((row, column + 1), None)
        self._cells[place] = cell


def _span(start: int, length: int, scale: float) -> range:
    """The cells or dots that a stretch of field pixels covers: at least one."""
    first = round(start * scale)
    return range(first, max(round((start + length) * scale), first + 1))


@lru_cache(maxsize=512)
def _sprite_stamp(sprite: Sprite, left: int, top: int, across: float, down: float) -> Stamp:
    width, height = len(sprite[0]), len(sprite)
    xs, ys = _samples(width, across * 2), _samples(height, down * 4)
    return _as_stamp(
        (left + x, top + y)
        for x, column in enumerate(xs)
        for y, row in enumerate(ys)
        if sprite[row][column] == "#"
    )


def _samples(dots: int, scale: float) -> list[int]:
    """Which of a sprite's dots each Braille dot shows. Near life size, it is drawn dot for dot."""
    count = dots if 0.8 < DOT * scale < 1.2 or dots < 4 else round(dots * DOT * scale)
    return [int((index + 0.5) * dots / count) for index in range(count)]


@lru_cache(maxsize=512)
def _block_stamp(xs: range, ys: range) -> Stamp:
    return _as_stamp((x, y) for x in xs for y in ys)


def _as_stamp(dots: Iterable[tuple[int, int]]) -> Stamp:
    bits: dict[Place, int] = {}
    for x, y in dots:
        place = y // 4, x // 2
        bits[place] = bits.get(place, 0) | BRAILLE_BITS[y % 4][x % 2]
    return tuple(bits.items())
