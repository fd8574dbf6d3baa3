"""The board as rows of text, cut down to the part around one player."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from oraksil.console.io import Span
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS, Cell, Kind, Track
from oraksil.games.bridge.rules.view import View, spent_cells
from oraksil.games.bridge.screens.race import followed_seat

SQUARE_WIDTH = 3
SEAT_COLOURS = {1: "bright_red", 2: "bright_blue", 3: "bright_green", 4: "bright_magenta"}


class Glyphs(NamedTuple):
    arrows: str
    """Up, down, left and right."""
    plank: str

    def arrow(self, direction: str) -> str:
        return self.arrows["UDLR".index(direction)]


UNICODE = Glyphs("↑↓←→", "═")
ASCII = Glyphs("^v<>", "=")


class Picture(NamedTuple):
    rows: list[list[Span]]
    hidden: str
    """The directions in which there is more of the board."""


def draw(view: View, glyphs: Glyphs, width: int, height: int) -> Picture:
    """At most `width` by `height` squares, around the player to act."""
    chart = _chart(view["track"])
    followed = view["players"][followed_seat(view) - 1]
    columns, left, right = _visible(chart.columns, followed["x"], width)
    rows, above, below = _visible(chart.rows, followed["y"], height)

    squares = chart.squares(glyphs, columns, rows, set(spent_cells(view, followed)))
    # In seat order, so that the highest number ends up on top.
    for seat, player in enumerate(view["players"], 1):
        squares[player["x"], player["y"]] = piece(seat)
    if "race" in view:  # In a crowd, the one piece that matters must not be hidden.
        squares[followed["x"], followed["y"]] = piece(followed_seat(view))

    empty = " " * SQUARE_WIDTH
    return Picture(
        [[squares.get((x, y), empty) for x in columns] for y in rows],
        "U" * above + "D" * below + "L" * left + "R" * right,
    )


def draw_whole(track: Track, glyphs: Glyphs) -> Iterator[list[Span]]:
    """A map of any size, with nobody on it."""
    chart = _Chart(track)
    squares = chart.squares(glyphs, chart.columns, chart.rows, spent=())
    for _, places in groupby(sorted(squares, key=lambda at: at[::-1]), key=lambda at: at[1]):
        row: list[Span] = []
        cursor = chart.columns.start
        for x, y in places:
            row += [" " * SQUARE_WIDTH * (x - cursor), squares[x, y]]
            cursor = x + 1
        yield row


class _Chart:
    """A track's cells by row, so that drawing a part of it costs no more on a long one."""

    def __init__(self, track: Track) -> None:
        self._track = track
        xs, ys = [cell.x for cell in track.cells], [cell.y for cell in track.cells]
        self.columns, self.rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        self._by_row: dict[int, list[int]] = defaultdict(list)
        for index in sorted(range(len(xs)), key=self._x_of):
            self._by_row[ys[index]].append(index)

    def squares(
        self, glyphs: Glyphs, columns: range, rows: range, spent: Collection[int]
    ) -> dict[tuple[int, int], Span]:
        squares: dict[tuple[int, int], Span] = {}
        for y in rows:
            row = self._by_row[y]
            first, stop = (bisect_left(row, x, key=self._x_of) for x in (columns[0], columns.stop))
            for index in row[max(first - 1, 0) : stop]:  # A bridge may begin out of sight.
                cell = self._track.cells[index]
                if index in self._track.bridges:
                    far = self._x_of(self._track.bridges[index])
                    for x in range(max(cell.x, columns.start), min(far, columns.stop)):
                        squares[x, y] = (glyphs.plank * SQUARE_WIDTH, "cyan")
                squares[cell.x, y] = _square(cell, glyphs, spent=index in spent)
        return squares

    def _x_of(self, index: int) -> int:
        return self._track.cells[index].x


@lru_cache(maxsize=2)
def _chart(track_text: str) -> _Chart:
    return _Chart(mapfile.parse(track_text))


def piece(seat: int) -> Span:
    label, colour = f"({seat})", SEAT_COLOURS[(seat - 1) % len(SEAT_COLOURS) + 1]
    return label if len(label) == SQUARE_WIDTH else f"{seat} ", f"bold reverse {colour}"


def _square(cell: Cell, glyphs: Glyphs, *, spent: bool) -> Span:
    if cell.kind is Kind.PLAIN:
        return f"[{glyphs.arrow(cell.ahead)}]"
    if cell.kind in TOOL_POINTS:
        return f"[{cell.kind.value}]", "dim" if spent else "bold yellow"
    if cell.kind in (Kind.ENTRANCE, Kind.EXIT):
        return f"[{cell.kind.value}]", "bold cyan"
    return "[*]" if cell.kind is Kind.START else "[E]", "bold green"


def _visible(used: range, centre: int, size: int) -> tuple[range, bool, bool]:
    """The stretch of one axis to show, and whether anything lies before it and after it."""
    low, high = used[0], used[-1]
    first = max(low, min(centre - size // 2, high - size + 1))
    last = min(first + size - 1, high)
    return range(first, last + 1), first > low, last < high
