"""The rules and keys, which the window shows with F1."""

from oraksil.games.invaders.screens.painter import CENTRE, GREEN, GREY, WHITE, Painter, Size
from oraksil.games.invaders.terminal.link import Link
from oraksil.text.translator import Translator

LEFT_EDGE = 16
WAYS_BACK = ("space", "enter", "escape", "q")


def show_help(link: Link, text: Translator) -> None:
    """Returns when the player has read it."""
    keys = text("invaders.terminal.keys")
    if not link.reports_releases:
        keys += "\n" + text("invaders.terminal.tip")
    lines = [
        *((line, GREEN) for line in link.wrap(keys)),
        ("", WHITE),
        *((line, WHITE) for line in link.wrap(text("invaders.rules"))),
    ]

    def paint(painter: Painter) -> None:
        row = painter.pitch(1)
        for number, (line, colour) in enumerate(lines, 1):
            painter.text(line, LEFT_EDGE, number * row, colour, Size.SMALL, "left")
        foot = (len(lines) + 2) * row
        painter.text(text("invaders.high-scores.keys"), CENTRE, foot, GREY, Size.SMALL)

    while True:
        link.draw(paint)
        strokes, _ = link.wait(is_moving=False)
        if any(s.is_down and not s.is_repeat and s.letter in WAYS_BACK for s in strokes):
            return
