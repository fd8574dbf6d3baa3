"""Makes maps.

The track runs clockwise around a random tree that fills a grid. So it is compact, winds, and never
crosses itself; and with a square left empty between its lanes, each U-turn invites a bridge.
"""

import math
from itertools import count, pairwise

from oraksil.core.rng import Rng
from oraksil.games.bridge.rules.track import DIRECTIONS, OPPOSITE, TOOL_POINTS, Cell, Kind, Track

FEWEST_CELLS, DEFAULT_CELLS = 20, 60
CELLS_A_NODE = 8
ASPECT = 1.3
CELLS_SKIPPED = range(5, 14)
"""A bridge card costs about three steps, and the detour has a tool: so it is a close choice."""
MOST_CELLS_A_BRIDGE = 55
TOOL_SPACING = 5

Square = tuple[int, int]

_CLOCKWISE = {"U": "R", "R": "D", "D": "L", "L": "U"}


def generate(cells: int, seed: int) -> Track:
    """A track of exactly so many cells.

    >>> len(generate(33, seed=1).cells)
    33
    """
    for attempt in count():
        rng = Rng(seed, "map", attempt)
        route = _route(_tree(cells, rng), cells)
        bridges = _bridges(route, rng)
        # A short track has little room, so it is worth drawing again for the bridges that fit.
        if len(bridges) >= max(min(cells // 15, 4), cells // MOST_CELLS_A_BRIDGE):
            break
    kinds = {0: Kind.START, cells - 1: Kind.END}
    kinds |= dict.fromkeys(bridges, Kind.ENTRANCE) | dict.fromkeys(bridges.values(), Kind.EXIT)
    places = _tool_places(cells, bridges)
    tools = (kind for _ in count() for kind in rng.shuffled(list(TOOL_POINTS)))
    kinds = dict(zip(places, tools, strict=False)) | kinds
    return Track(_cells(route, kinds), bridges)


def _tree(cells: int, rng: Rng) -> set[tuple[Square, str]]:
    """Each node, with each direction in which a branch leaves it. The root is (0, 0)."""
    nodes = math.ceil(cells / CELLS_A_NODE)
    width = round(math.sqrt(nodes * ASPECT))
    height = math.ceil(nodes / width)
    branches: set[tuple[Square, str]] = set()
    reached, buds = {(0, 0)}, [((0, 0), direction) for direction in DIRECTIONS]
    while buds:
        node, direction = buds.pop(rng.below(len(buds)))
        x, y = other = _beside(node, direction)
        if 0 <= x < width and -height < y <= 0 and other not in reached:
            reached.add(other)
            branches |= {(node, direction), (other, OPPOSITE[direction])}
            buds += [(other, onward) for onward in DIRECTIONS]
    return branches


def _route(tree: set[tuple[Square, str]], cells: int) -> dict[Square, str]:
    """The squares in order, each with its way on, keeping the tree on the right hand."""
    route: dict[Square, str] = {}
    square, node, heading = (0, 0), (0, 0), "U"
    while len(route) < cells:
        # At a corner of a node, the side ahead either has a branch to follow, or is walked along.
        left = OPPOSITE[_CLOCKWISE[heading]]
        if (node, left) in tree:
            node, step, heading = _beside(node, left), left, left
        else:
            step, heading = heading, _CLOCKWISE[heading]
        for _ in range(2):
            route[square], square = step, _beside(square, step)
    return dict(list(route.items())[:cells])


def _bridges(route: dict[Square, str], rng: Rng) -> dict[int, int]:
    number = {square: index for index, square in enumerate(route)}
    sites = [
        (index, number[x + 2, y])
        for (x, y), index in number.items()
        if index > 0 and (x + 1, y) not in number and number.get((x + 2, y), 0) < len(route) - 1
        if number.get((x + 2, y), 0) - index - 1 in CELLS_SKIPPED
    ]
    bridges: dict[int, int] = {}
    taken: set[int] = set()
    for entrance, exit_ in rng.shuffled(sites):
        if taken.isdisjoint(detour := range(entrance, exit_ + 1)):
            taken.update(detour)
            bridges[entrance] = exit_
    return dict(sorted(bridges.items()))


def _tool_places(cells: int, bridges: dict[int, int]) -> list[int]:
    """The middle of each bridge's detour, and even steps between those."""
    ends = {*bridges, *bridges.values()}
    anchors = [0, *((entrance + exit_) // 2 for entrance, exit_ in bridges.items()), cells - 1]
    places = []
    for first, last in pairwise(anchors):
        parts = max(round((last - first) / TOOL_SPACING), 1)
        for part in range(parts):
            place = first + (last - first) * part // parts
            places.append(
                min({place, place + 1, place - 1} - ends, key=lambda p: (abs(p - place), p))
            )
    return places[1:]


def _cells(route: dict[Square, str], kinds: dict[int, Kind]) -> tuple[Cell, ...]:
    aheads = [*route.values()][:-1]
    backs = ["", *(OPPOSITE[ahead] for ahead in aheads)]
    return tuple(
        Cell(kinds.get(index, Kind.PLAIN), x, y, back, ahead)
        for index, ((x, y), back, ahead) in enumerate(zip(route, backs, [*aheads, ""], strict=True))
    )


def _beside(square: Square, direction: str) -> Square:
    dx, dy = DIRECTIONS[direction]
    return square[0] + dx, square[1] + dy
