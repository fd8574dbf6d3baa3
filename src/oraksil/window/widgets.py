"""Parts that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from oraksil.window import fonts, theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Controls, split_row


def panel(canvas: Canvas, area: FRect, heading: str = "") -> FRect:
    """A background for a group of things. Returns the room inside it."""
    canvas.box(area, theme.PANEL, radius=theme.RADIUS)
    inside = area.inflate(-32, -24)
    if heading:
        at = (inside.left, inside.top + 12)
        canvas.text(heading, at, theme.SMALL, theme.MUTED, bold=True, room=inside.width)
        inside = FRect(inside.left, inside.top + 32, inside.width, inside.height - 32)
    return inside


def chooser(
    canvas: Canvas,
    controls: Controls,
    area: FRect,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    """One of several: tabs if they fit side by side, or else a stepper."""
    widest = max(fonts.width_of(f"● {label}", theme.SMALL, True) for label in labels)
    if len(labels) * (widest + 20) > area.width:
        stepper(canvas, controls, area, labels, chosen, choose)
        return
    for index, place in enumerate(split_row(area, len(labels), 8)):
        # A mark as well as a colour tells which is chosen.
        label = f"● {labels[index]}" if index == chosen else labels[index]
        pick = partial(choose, index)
        controls.button(canvas, place, label, pick, primary=index == chosen, size=theme.SMALL + 1)


def stepper(
    canvas: Canvas,
    controls: Controls,
    area: FRect,
    labels: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    arrow = FRect(area.topleft, (52, area.height))
    for label, place, step in (("◀", arrow, -1), ("▶", arrow.move_to(right=area.right), 1)):
        go = partial(choose, (chosen + step) % len(labels)) if len(labels) > 1 else None
        controls.button(canvas, place, label, go, size=theme.SMALL)
    canvas.text(labels[chosen], area.center, align="centre", bold=True, room=area.width - 120)


def line_chart(canvas: Canvas, area: FRect, values: Sequence[int]) -> None:
    lowest, highest = min(values), max(values)
    for value, y in ((highest, area.top), (lowest, area.bottom)):
        canvas.box(FRect(area.left, y, area.width, 1), theme.RAISED)
        canvas.text(str(value), (area.left - 10, y), 14, theme.MUTED, align="right")
    step, span = area.width / (len(values) - 1), highest - lowest or 1
    points = [
        (area.left + step * place, area.bottom - area.height * (value - lowest) / span)
        for place, value in enumerate(values)
    ]
    canvas.lines(points, theme.GREEN, 3)
    canvas.circle(points[-1], 6, theme.GREEN)


def progress_bar(canvas: Canvas, area: FRect, share: float) -> None:
    radius = area.height / 2
    canvas.box(area, theme.RAISED, radius=radius)
    canvas.box(FRect(area.topleft, (area.width * share, area.height)), theme.ACCENT, radius=radius)


def bar_chart(canvas: Canvas, area: FRect, bars: Mapping[str, int]) -> None:
    """Upright bars, each with its value above and its label below."""
    highest = max(bars.values(), default=0) or 1
    floor, tallest = area.bottom - 26, area.height - 52
    places = split_row(area, max(len(bars), 6), 6)
    for place, (label, value) in zip(places, bars.items(), strict=False):
        height = tallest * value / highest
        canvas.box(FRect(place.left, floor - height, place.width, height), theme.BLUE, radius=3)
        for text, y, colour in (
            (str(value), floor - height - 13, theme.TEXT),
            (label, floor + 14, theme.MUTED),
        ):
            room = place.width + 4
            canvas.text(text, (place.centerx, y), theme.SMALL, colour, align="centre", room=room)
    canvas.box(FRect(area.left, floor, area.width, 1), theme.FAINT)


class Pager:
    """Which page of a long list is shown."""

    def __init__(self, rows: int) -> None:
        self.rows = rows
        self.page = 0
        self._pages = 1

    def shown(self, length: int) -> slice:
        self._pages = max(1, -(-length // self.rows))
        self.page = min(self.page, self._pages - 1)
        return slice(self.page * self.rows, (self.page + 1) * self.rows)

    def turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self._pages - 1))

    def draw(self, canvas: Canvas, controls: Controls, area: FRect) -> None:
        if self._pages > 1:
            labels = [""] * self._pages
            labels[self.page] = f"{self.page + 1} / {self._pages}"
            stepper(canvas, controls, area, labels, self.page, partial(setattr, self, "page"))


def toast(canvas: Canvas, text: str, room: FRect) -> None:
    """A notice, over whatever is there."""
    size, inside = theme.BODY if room.width > 400 else theme.SMALL, room.inflate(-24, -20)
    height = min(inside.height, len(canvas.wrap(text, size, inside.width)) * size * 1.45 + 1)
    canvas.box(room.move_to(height=height + 20), theme.ACCENT, radius=theme.RADIUS)
    canvas.paragraph(text, inside.move_to(height=height), size, theme.BLACK, align="centre")
