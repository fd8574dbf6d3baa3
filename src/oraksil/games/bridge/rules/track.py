"""The track, and the ways along it. A cell is known by its index, from 0 at the start."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from oraksil.core.message import Refusal

DIRECTIONS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}
BRIDGE_DIRECTION = "R"


class Kind(Enum):
    START = "start"
    PLAIN = "C"
    ENTRANCE = "B"
    EXIT = "b"
    DRIVER = "P"
    HAMMER = "H"
    SAW = "S"
    END = "E"


TOOL_POINTS = {Kind.DRIVER: 1, Kind.HAMMER: 2, Kind.SAW: 3}


class Cell(NamedTuple):
    kind: Kind
    x: int
    y: int
    back: str
    """The direction of the previous cell. The start has none."""
    ahead: str
    """The direction of the next cell. The end has none."""


class Walk(NamedTuple):
    """A path that can be taken, and what comes of it."""

    path: str
    cells: tuple[int, ...]
    """The cell it starts on, then one for each step."""
    crossings: int = 0

    @property
    def last(self) -> int:
        return self.cells[-1]


class Track(NamedTuple):
    cells: tuple[Cell, ...]
    bridges: Mapping[int, int]
    """From each entrance to its exit."""

    @property
    def end(self) -> int:
        return len(self.cells) - 1

    def moves(self, index: int) -> dict[str, int]:
        """Where each letter leads from a cell, the way ahead first."""
        cell = self.cells[index]
        moves = {cell.ahead: index + 1, cell.back: index - 1}
        if index in self.bridges:
            moves[BRIDGE_DIRECTION] = self.bridges[index]
        return {letter: target for letter, target in moves.items() if letter}

    def walk(self, start: int, path: str, steps: int, *, forward_only: bool = False) -> Walk:
        """Follow a path of capital letters, or refuse it at its first fault.

        >>> from oraksil.games.bridge.rules.mapfile import parse
        >>> parse("SR\\nCLD\\nCUD\\nE").walk(0, "RDU", steps=3).cells
        (0, 1, 2, 1)
        """
        for letter in path:
            if letter not in DIRECTIONS:
                raise Refusal("letter", "bridge.refused.letter", letter=letter)
        if len(path) > steps:
            raise Refusal("length", "bridge.refused.too-long", given=len(path), steps=steps)
        walk = Walk("", (start,))
        for step, letter in enumerate(path, 1):
            target = self.moves(walk.last).get(letter)
            if target is None:
                raise Refusal("off-track", "bridge.refused.off-track", step=step, letter=letter)
            if forward_only and target < walk.last:
                raise Refusal("backward", "bridge.refused.backward", step=step, letter=letter)
            walk = self._extended(walk, letter, target)
            if target == self.end:
                return walk
        if len(path) < steps:
            raise Refusal("length", "bridge.refused.too-short", given=len(path), steps=steps)
        return walk

    def walks(self, start: int, steps: int, *, forward_only: bool = False) -> list[Walk]:
        """Every path of so many steps. One that reaches the end stops there."""
        walks = [Walk("", (start,))]
        for _ in range(steps):
            walks = [longer for walk in walks for longer in self.continuations(walk, forward_only)]
        return walks

    def outcomes(self, start: int, steps: int, *, forward_only: bool = False) -> list[Walk]:
        """One walk for each way that a move can turn out: its last cell and bridges crossed.

        >>> from oraksil.games.bridge.rules.mapfile import parse
        >>> [(walk.path, walk.last) for walk in parse("SR\\nCLD\\nCUD\\nE").outcomes(0, 3)]
        [('RDD', 3), ('RDU', 1)]
        """
        walks = [Walk("", (start,))]
        for _ in range(steps):
            distinct: dict[tuple[int, int], Walk] = {}
            for walk in walks:
                for longer in self.continuations(walk, forward_only):
                    distinct.setdefault((longer.last, longer.crossings), longer)
            walks = list(distinct.values())
        return walks

    def start_of(self, walk: Walk, steps: int) -> Walk:
        return self.walk(walk.cells[0], walk.path[:steps], steps)

    def crosses(self, here: int, there: int) -> bool:
        return self.bridges.get(here) == there

    def continuations(self, walk: Walk, forward_only: bool) -> list[Walk]:
        if walk.last == self.end:
            return [walk]
        return [
            self._extended(walk, letter, target)
            for letter, target in self.moves(walk.last).items()
            if target > walk.last or not forward_only
        ]

    def _extended(self, walk: Walk, letter: str, target: int) -> Walk:
        crossings = walk.crossings + self.crosses(walk.last, target)
        return Walk(walk.path + letter, (*walk.cells, target), crossings)
