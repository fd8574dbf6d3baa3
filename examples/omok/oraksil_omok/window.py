"""Omok in the window. Lengths are in stage units, whatever the size of the window."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil.core.options import Options
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.table import AREA, Table
from oraksil_omok import rules
from oraksil_omok.rules import Point, View

BOARD = FRect(AREA.topleft, (AREA.height, AREA.height))
SIDE = FRect(BOARD.right + 24, AREA.top, AREA.right - BOARD.right - 24, AREA.height)
_WOOD, _LINE = (222, 178, 106), (92, 64, 28)
_INK = {rules.BLACK: theme.BLACK, rules.WHITE: theme.WHITE}


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    stones = ["e5", "e6", "d4", "f6", "d6", "f4", "d5"]
    _draw_board(canvas, FRect(0, 0, 1, 1).fit(area), rules.typed(options)["size"], stones)


class GameTable(Table[View]):
    def draw(self, canvas: Canvas) -> None:
        size, stones = self.view["size"], self.view["stones"]
        _draw_board(canvas, BOARD, size, stones)
        words = self.text(rules.status(self.view))
        canvas.text(words, (SIDE.left, SIDE.top + 24), theme.HEADING, bold=True, room=SIDE.width)
        if not self.view["over"] and self.host.is_playing:
            # A control for each point is all that the mouse, the arrows and a gamepad need.
            for point in rules.points(size):
                name, is_middle = rules.name_of(point), point == (size // 2, size // 2)
                play = partial(self.host.act, name)
                self.controls.add(name, cell(BOARD, size, point), play, default=is_middle)
        elif self.host.is_playing:
            self.host.offer_rematch(canvas, FRect(SIDE.left, SIDE.top + 64, SIDE.width, 56))

    def suggest(self, action: str) -> None:
        self.controls.focus, self.controls.shows_focus = action, True


def cell(board: FRect, size: int, point: Point) -> FRect:
    side = board.width / size
    return FRect(board.left + point[0] * side, board.bottom - (point[1] + 1) * side, side, side)


def _draw_board(canvas: Canvas, area: FRect, size: int, stones: Sequence[str]) -> None:
    canvas.box(area, _WOOD, radius=theme.RADIUS)
    for line in range(size):
        for ends in (((line, 0), (line, size - 1)), ((0, line), (size - 1, line))):
            canvas.lines([cell(area, size, end).center for end in ends], _LINE)
    for point, seat in rules.board_of(stones).items():
        canvas.circle(cell(area, size, point).center, area.width / size * 0.45, _INK[seat])
    if stones:
        last = cell(area, size, rules.point_of(stones[-1]))
        canvas.circle(last.center, last.width * 0.12, theme.RED)
