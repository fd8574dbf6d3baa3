"""The scoreboard: a number in lights over its strike and ball lamps, and the innings."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from oraksil.games.baseball.rules.digits import Count
from oraksil.games.baseball.rules.duel import INNINGS
from oraksil.games.baseball.rules.view import Clue, Row, count_of
from oraksil.text.translator import Translator
from oraksil.window import fonts, theme
from oraksil.window.canvas import Align, Canvas, Point
from oraksil.window.controls import split_row
from oraksil.window.theme import Colour

GREEN = (16, 58, 44)
SOCKET = (8, 30, 24)
_DESIGN_WIDTH = 520
ROW = 40
"""The height of a try in their list."""
INKS = {"strikes": theme.ACCENT, "balls": theme.GREEN, "nothing": theme.TEXT}
"""Of the lamps, and of the words."""


def draw(
    canvas: Canvas, area: FRect, number: str, digits: int, lit: Count, *, centred: bool
) -> None:
    """Unless they are `centred`, the lamps stand at the left and leave room for the call."""
    unit = area.width / _DESIGN_WIDTH
    draw_number(canvas, area, number, digits)
    left = area.centerx - (digits * 18 + 4) * unit if centred else area.left + 40 * unit
    rows = (("S", lit.strikes, INKS["strikes"]), ("B", lit.balls, INKS["balls"]))
    for row, (letter, count, colour) in enumerate(rows):
        y = area.top + (144 + row * 40) * unit
        canvas.text(letter, (left, y), 28 * unit, colour, align="centre", bold=True)
        for lamp in range(digits):
            centre = (left + (lamp + 1) * 36 * unit + 4 * unit, y)
            # Lit lamps are larger too, so that colour is not all that tells them.
            canvas.circle(
                centre, 14 * unit if lamp < count else 8 * unit, colour if lamp < count else SOCKET
            )


def draw_number(canvas: Canvas, area: FRect, number: str, digits: int) -> None:
    """The board without its lamps."""
    unit = area.width / _DESIGN_WIDTH
    canvas.box(area, GREEN, radius=theme.RADIUS)
    for place in range(digits):
        slot = FRect(0, area.top + 16 * unit, 78 * unit, 96 * unit)
        slot.centerx = area.centerx + (place - (digits - 1) / 2) * 92 * unit
        canvas.box(slot, SOCKET, radius=8 * unit)
        digit = number[place : place + 1]
        canvas.text(digit, slot.center, 72 * unit, theme.ACCENT, align="centre", bold=True)
        if place == len(number):
            cursor = FRect(slot.left + 16 * unit, slot.bottom - 16 * unit, 46 * unit, 4 * unit)
            canvas.box(cursor, theme.ACCENT)


def draw_call(canvas: Canvas, right: Point, text: Translator, count: Count, size: float) -> None:
    words = [(text(part), INKS[name]) for name, part in count.parts().items()]
    _draw_words(canvas, right, words, size, "right", gap=size / 3)


def draw_tries(
    canvas: Canvas, area: FRect, text: Translator, clues: Sequence[Clue], first: int = 1
) -> None:
    for row, clue in enumerate(clues):
        y = area.top + 18 + row * ROW
        canvas.text(str(first + row), (area.left + 26, y), 16, theme.MUTED, align="right", room=34)
        canvas.text(clue["guess"], (area.left + 42, y), theme.HEADING, bold=True)
        draw_call(canvas, (area.right, y), text, count_of(clue), 18)


def _draw_brief(canvas: Canvas, centre: Point, count: Count) -> None:
    words = [
        (f"{number}{name[0].upper()}", INKS[name] if number else theme.MUTED)
        for name, number in count._asdict().items()
    ]
    _draw_words(canvas, centre, words, 18, "centre", gap=3)


def _draw_words(
    canvas: Canvas,
    at: Point,
    words: Sequence[tuple[str, Colour]],
    size: float,
    align: Align,
    gap: float,
) -> None:
    """One line, in several colours."""
    font = fonts.font(canvas.length(size), True)
    width = sum(font.size(word)[0] / canvas.scale + gap for word, _ in words) - gap
    x = at[0] - width * {"left": 0, "centre": 0.5, "right": 1}[align]
    for word, ink in words:
        x += canvas.text(word, (x, at[1]), size, ink, bold=True) + gap


def draw_innings(
    canvas: Canvas, area: FRect, text: Translator, rows: Sequence[Row], pending: Mapping[int, str]
) -> None:
    """`pending` holds, by row, a guess that has no answer yet. An empty one marks who is up."""
    canvas.box(area, GREEN, radius=theme.RADIUS)
    columns = split_row(FRect(area.left + 126, area.top, area.width - 138, area.height), INNINGS, 6)
    for inning, column in enumerate(columns, 1):
        canvas.text(str(inning), (column.centerx, area.top + 20), align="centre", bold=True)
    for row, (name, clues) in enumerate(rows):
        top, ink = area.top + 38 + row * 70, theme.ACCENT if row in pending else theme.TEXT
        canvas.text(text(name), (area.left + 14, top + 32), colour=ink, bold=True, room=106)
        guesses = [*(clue["guess"] for clue in clues), pending.get(row, "")]
        for inning, column in enumerate(columns):
            cell = FRect(column.left, top, column.width, 64)
            canvas.box(cell, SOCKET, radius=6)
            upper, lower = (column.centerx, top + 20), (column.centerx, top + 47)
            if inning < len(guesses):
                canvas.text(guesses[inning], upper, 22, align="centre", bold=True)
            if inning < len(clues):
                _draw_brief(canvas, lower, count_of(clues[inning]))
            elif row in pending and inning == len(clues):
                canvas.box(cell, theme.ACCENT, radius=6, outline=2)
                canvas.text("?", lower, 18, theme.ACCENT, align="centre")
