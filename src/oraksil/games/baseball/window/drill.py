"""A drill in the window: its question, its clues, and at the end its explanation."""

from functools import partial

from pygame import FRect

from oraksil.core.rules import RESIGN
from oraksil.games.baseball.puzzles.deduction import explanation
from oraksil.games.baseball.rules import drill
from oraksil.games.baseball.rules.view import View
from oraksil.games.baseball.window import scoreboard
from oraksil.window import theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.table import Host


def draw_question(canvas: Canvas, area: FRect, host: Host, view: View, entry: str) -> None:
    scoreboard.draw_number(canvas, area, entry, view["digits"])
    words = FRect(area.left + 20, area.top + 144, area.width - 40, 60)
    canvas.paragraph(host.text(drill.request(view)), words, 20, align="centre")


def draw_clues(canvas: Canvas, place: FRect, host: Host, view: View) -> None:
    text, clues, misses = host.text, view["guesses"], view["drill"]["misses"]
    area = widgets.panel(canvas, place, text(drill.caption(view["drill"]["rating"])))
    scoreboard.draw_tries(canvas, area, text, clues)
    below = FRect(area.left, area.top + len(clues) * scoreboard.ROW + 16, area.width, 130)
    if misses and not view["drill"]["solved"]:
        top = area.top + (misses[-1]["clue"] - 1) * scoreboard.ROW - 1
        row = FRect(area.left - 6, top, area.width + 12, scoreboard.ROW - 2)
        canvas.box(row, theme.RED, radius=6, outline=2)
        canvas.paragraph(text(drill.objections(view)[-1]), below, 17)
    elif not view["over"]:
        canvas.paragraph(text("baseball.puzzle.rules"), below, 17, theme.MUTED)
    if host.can_act:
        button = FRect(area.right - 138, area.bottom - 40, 138, 40)
        give_up = partial(host.act, RESIGN)
        host.controls.button(canvas, button, text("puzzles.show"), give_up, size=theme.SMALL)


def draw_end(canvas: Canvas, place: FRect, host: Host, view: View) -> None:
    area, text = widgets.panel(canvas, place), host.text
    verdict, at = text(drill.verdict(view)), (area.centerx, area.top + 24)
    canvas.text(verdict, at, 24, host.verdict_colour, align="centre", room=area.width)
    canvas.text(text("baseball.puzzle.how"), (area.left, area.top + 72), 18, bold=True)
    top = area.top + 92
    for step in map(text, explanation(view)):
        canvas.circle((area.left + 4, top + 12), 3, theme.ACCENT)
        top += canvas.paragraph(step, FRect(area.left + 16, top, area.width - 16, 48), 16) + 6
    if host.is_playing:
        host.offer_rematch(canvas, FRect(area.centerx - 174, area.bottom - 56, 348, 56))
