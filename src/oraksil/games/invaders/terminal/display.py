"""Writes only the cells that differ from those on the screen, so that a slow link keeps up."""

from collections.abc import Mapping
from functools import lru_cache

from blessed import Terminal

from oraksil.games.invaders.screens.painter import BLACK, WHITE, Colour
from oraksil.games.invaders.terminal.cell_painter import Cell, Place

BLANK = Cell(" ", WHITE)


class Display:
    def __init__(self, terminal: Terminal, *, has_colour: bool) -> None:
        self._terminal = terminal
        self._has_colour = has_colour and terminal.number_of_colors >= 8
        self._shown: Mapping[Place, Cell] = {}
        self._layout: object = None
        self._ink = lru_cache(maxsize=1024)(self._find_ink)

    def show(self, cells: Mapping[Place, Cell], size: tuple[int, int]) -> None:
        codes = [self._clear_for(size)]
        wanted = dict.fromkeys(self._shown, BLANK) | dict(cells)
        changed = sorted(place for place, cell in wanted.items() if self._shown.get(place) != cell)
        cursor, ink = None, None
        for row, column in changed:
            letter, colour, is_bold = wanted[row, column]
            # The right half of a wide letter has none of its own.
            if letter and cursor != (row, column):
                codes.append(self._terminal.move_yx(row, column))
            if letter.strip() and ink != (colour, is_bold):
                ink = colour, is_bold
                codes.append(self._ink(*ink))
            codes.append(letter)
            cursor = (
                (row, column + 1)
                if letter and wanted.get((row, column + 1), BLANK).letter
                else None
            )
        self._shown = cells
        self._write("".join(codes))

    def show_message(self, message: str) -> None:
        if clearing := self._clear_for(message):
            self._write(clearing + "\r\n".join(self._terminal.wrap(message)))

    def close(self) -> None:
        # After a resize, tmux would spill what is left into the shell's screen.
        self._write(self._terminal.normal + self._terminal.clear)

    def _clear_for(self, layout: object) -> str:
        """What a terminal does with its cells when it is resized is anyone's guess."""
        if layout == self._layout:
            return ""
        self._layout, self._shown = layout, {}
        return self._ink(WHITE, False) + self._terminal.clear

    def _find_ink(self, colour: Colour, is_bold: bool) -> str:
        terminal = self._terminal
        ink = terminal.normal + (terminal.bold if is_bold else "")
        if self._has_colour:
            ink += terminal.on_color_rgb(*BLACK) + terminal.color_rgb(*colour)
        return ink

    def _write(self, codes: str) -> None:
        if codes:
            print(codes, end="", file=self._terminal.stream, flush=True)
