"""The text of a map file, read into a Track and written back."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from oraksil.core.message import Refusal
from oraksil.games.bridge.rules.track import DIRECTIONS, OPPOSITE, Cell, Kind, Track

MAX_CELLS = 10_000

_KINDS = {kind.value: kind for kind in Kind if kind is not Kind.START}


class _Line(NamedTuple):
    number: int
    kind: Kind
    directions: str


@lru_cache(maxsize=8)
def parse(text: str) -> Track:
    """The track that a map describes. A Refusal names the line at fault.

    >>> [(cell.x, cell.y) for cell in parse("S R\\nC L D\\nE").cells]
    [(0, 0), (1, 0), (1, 1)]
    """
    cells: list[Cell] = []
    # Unlike a pair, a complex number gives the garbage collector nothing to scan on a long map.
    line_at: dict[complex, int] = {}
    for line in _lines(text):
        if len(cells) == MAX_CELLS:
            raise _fault(line.number, "too-many", limit=MAX_CELLS)
        cell = _following(cells[-1], line) if cells else _start(line)
        first = line_at.setdefault(complex(cell.x, cell.y), line.number)
        if first != line.number:
            raise _fault(line.number, "collision", other=first)
        cells.append(cell)
    numbers = list(line_at.values())
    if not cells:
        raise _fault(1, "no-start")
    if cells[-1].kind is not Kind.END:
        raise _fault(numbers[-1], "no-end")
    return Track(tuple(cells), _bridges(cells, numbers))


def write(track: Track) -> str:
    """A map in its one normal form.

    >>> write(parse("sr  # off we go\\n\\ncdl\\ne u"))
    'S R\\nC L D\\nE\\n'
    """
    start, *middle, _end = track.cells
    lines = [f"{cell.kind.value} {cell.back} {cell.ahead}" for cell in middle]
    return "\n".join([f"S {start.ahead}", *lines, "E\n"])


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff")), 1):
        letters = "".join(line.partition("#")[0].split())
        if not letters:
            continue
        kind = _KINDS.get(letters[0]) or _KINDS.get(letters[0].upper())
        if kind is None:
            raise _fault(number, "unknown-kind", letter=letters[0])
        for letter in letters[1:]:
            if letter.upper() not in DIRECTIONS:
                raise _fault(number, "unknown-direction", letter=letter)
        yield _Line(number, kind, letters[1:].upper())


def _start(line: _Line) -> Cell:
    # The start shares its letter with the saw.
    if line.kind is not Kind.SAW or len(line.directions) != 1:
        raise _fault(line.number, "no-start")
    return Cell(Kind.START, 0, 0, "", line.directions)


def _following(previous: Cell, line: _Line) -> Cell:
    if previous.kind is Kind.END:
        raise _fault(line.number, "after-end")
    back = OPPOSITE[previous.ahead]
    ahead = line.directions.replace(back, "", 1)
    if line.kind is Kind.END:
        if ahead:
            raise _fault(line.number, "end-leads-on", back=back)
    # Maps in circulation give a bridge entrance its next direction alone, as in `B L`.
    elif back not in line.directions and not (line.kind is Kind.ENTRANCE and len(ahead) == 1):
        raise _fault(line.number, "no-way-back", back=back)
    elif len(ahead) != 1 or ahead == back:
        raise _fault(line.number, "no-way-on", back=back)
    dx, dy = DIRECTIONS[previous.ahead]
    return Cell(line.kind, previous.x + dx, previous.y + dy, back, ahead)


def _bridges(cells: Sequence[Cell], numbers: Sequence[int]) -> dict[int, int]:
    to_the_right = _next_in_row(cells)
    bridges: dict[int, int] = {}
    for index, cell in enumerate(cells):
        if cell.kind is Kind.ENTRANCE:
            other = to_the_right.get(index)
            if other is None:
                raise _fault(numbers[index], "no-exit")
            if cells[other].kind is not Kind.EXIT:
                raise _fault(numbers[index], "wrong-exit", other=numbers[other])
            if cells[other].x == cell.x + 1:
                raise _fault(numbers[index], "no-gap", other=numbers[other])
            bridges[index] = other
    exits = set(bridges.values())
    for index, cell in enumerate(cells):
        if cell.kind is Kind.EXIT and index not in exits:
            raise _fault(numbers[index], "no-entrance")
    return bridges


def _next_in_row(cells: Sequence[Cell]) -> dict[int, int]:
    """The first cell to the right of each, in one sweep however wide the gaps are."""
    columns = defaultdict(list)
    for index, cell in enumerate(cells):
        columns[cell.x].append(index)
    following: dict[int, int] = {}
    latest_in_row: dict[int, int] = {}
    for x in range(min(columns), max(columns) + 1):
        for index in columns[x]:
            row = cells[index].y
            if row in latest_in_row:
                following[latest_in_row[row]] = index
            latest_in_row[row] = index
    return following


def _fault(line: int, cause: str, **details: object) -> Refusal:
    return Refusal("map", f"bridge.map.{cause}", **details).within("common.at-line", line=line)
