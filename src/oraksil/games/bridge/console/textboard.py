"""The board as rows of text, cut down to the part around one player."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from oraksil.console.io import Span
from oraksil.games.bridge.rules import mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS, Cell, Kind, Track
from oraksil.games.bridge.rules.view import View, spent_cells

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
    track = mapfile.parse(view["track"])
    followed = view["players"][(view["turn"] or view["winners"][0]) - 1]
    columns, left, right = _visible([cell.x for cell in track.cells], followed["x"], width)
    rows, above, below = _visible([cell.y for cell in track.cells], followed["y"], height)

    squares = _squares(track, glyphs, columns, set(spent_cells(view, followed)))
    # In seat order, so that the highest number ends up on top.
    for seat, player in enumerate(view["players"], 1):
        squares[player["x"], player["y"]] = piece(seat)

    empty = " " * SQUARE_WIDTH
    return Picture(
        [[squares.get((x, y), empty) for x in columns] for y in rows],
        "U" * above + "D" * below + "L" * left + "R" * right,
    )


def draw_whole(track: Track, glyphs: Glyphs) -> Iterator[list[Span]]:
    """A map of any size, with nobody on it."""
    xs = [cell.x for cell in track.cells]
    squares = _squares(track, glyphs, range(min(xs), max(xs)), spent=())
    for _, places in groupby(sorted(squares, key=lambda at: at[::-1]), key=lambda at: at[1]):
        row: list[Span] = []
        cursor = min(xs)
        for x, y in places:
            row += [" " * SQUARE_WIDTH * (x - cursor), squares[x, y]]
            cursor = x + 1
        yield row


def _squares(
    track: Track, glyphs: Glyphs, columns: range, spent: Collection[int]
) -> dict[tuple[int, int], Span]:
    squares: dict[tuple[int, int], Span] = {}
    for entrance, exit_ in track.bridges.items():
        near, far = track.cells[entrance], track.cells[exit_]
        for x in range(max(near.x, columns.start), min(far.x, columns.stop)):
            squares[x, near.y] = (glyphs.plank * SQUARE_WIDTH, "cyan")
    for index, cell in enumerate(track.cells):
        squares[cell.x, cell.y] = _square(cell, glyphs, spent=index in spent)
    return squares


def piece(seat: int) -> Span:
    return f"({seat})", f"bold reverse {SEAT_COLOURS[seat]}"


def _square(cell: Cell, glyphs: Glyphs, *, spent: bool) -> Span:
    if cell.kind is Kind.PLAIN:
        return f"[{glyphs.arrow(cell.ahead)}]"
    if cell.kind in TOOL_POINTS:
        return f"[{cell.kind.value}]", "dim" if spent else "bold yellow"
    if cell.kind in (Kind.ENTRANCE, Kind.EXIT):
        return f"[{cell.kind.value}]", "bold cyan"
    return "[*]" if cell.kind is Kind.START else "[E]", "bold green"


def _visible(used: list[int], centre: int, size: int) -> tuple[range, bool, bool]:
    """The stretch of one axis to show, and whether anything lies before it and after it."""
    low, high = min(used), max(used)
    first = max(low, min(centre - size // 2, high - size + 1))
    last = min(first + size - 1, high)
    return range(first, last + 1), first > low, last < high
