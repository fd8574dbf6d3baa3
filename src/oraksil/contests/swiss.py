"""A Swiss tournament: who meets whom next, and its table."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from oraksil.contests.points import places_of


class Board(NamedTuple):
    """One game of a round, or a bye. Players are any numbers."""

    first: int
    """Who has the first seat, which is White in chess."""
    second: int | None
    """None in a bye."""
    halves: tuple[int, int] = (0, 0)
    """What each scored, in half points. A bye and a walkover give a whole point."""
    was_played: bool = False
    """False for a bye and a walkover, which use up no opponent and no colour."""


class Standing(NamedTuple):
    player: int
    place: int
    halves: int
    buchholz_halves: int
    """The sum of the scores of the opponents whom they played."""


def _halves_of(boards: Sequence[Board]) -> Counter[int]:
    halves: Counter[int] = Counter()
    for board in boards:
        halves[board.first] += board.halves[0]
        if board.second is not None:
            halves[board.second] += board.halves[1]
    return halves


def table_of(boards: Sequence[Board], players: Sequence[int]) -> list[Standing]:
    """Of those of the players who have been paired. Best first: by score, then by Buchholz."""
    halves, buchholz = _halves_of(boards), Counter[int]()
    for first, second, _, was_played in boards:
        if was_played and second is not None:
            buchholz[first] += halves[second]
            buchholz[second] += halves[first]
    places = places_of({each: (halves[each], buchholz[each]) for each in players if each in halves})
    table = [Standing(each, place, halves[each], buchholz[each]) for each, place in places.items()]
    return sorted(table, key=lambda standing: standing.place)


def have_met(boards: Sequence[Board], one: int, other: int | None) -> bool:
    return any({first, second} == {one, other} for first, second, *_ in boards)


def pair(players: Sequence[int], boards: Sequence[Board]) -> list[Board]:
    """The next round for these players, after the `boards` so far. The top board is first.

    Each possible pair has a cost, and the round is the matching that costs least. In order of
    weight, it avoids a second bye, a second meeting, a lopsided run of colours, unequal scores, and
    an unwanted colour. So it always finds a round, even when a pairing has to be repeated.
    """
    import networkx

    halves = _halves_of(boards)
    met = Counter(frozenset(board[:2]) for board in boards)
    colours: dict[int, list[int]] = {player: [] for player in players}
    for first, second, _, was_played in boards:
        for player, colour in ((first, 1), (second, -1)) if was_played else ():
            if player in colours:
                colours[player].append(colour)

    def wish(player: int) -> int:
        """Above 0 to be first, and below 0 to be second. From 3 on, the wish is a need."""
        had = colours[player]
        if len(had) > 1 and had[-1] == had[-2]:
            return -had[-1] * max(3, 2 * sum(had) * had[-1])
        return -2 * sum(had) or (-had[-1] if had else 0)

    # Each weight is more than all the lighter costs of a round can add up to.
    score_weight = 2 * len(players) + 1
    colour_weight = score_weight * len(players) * (max(halves.values(), default=0) + 1) ** 2
    meeting_weight = colour_weight * (len(players) + 1)
    bye_weight = meeting_weight * (len(boards) + 1)

    def cost(one: int, other: int | None) -> int:
        meetings = met[frozenset((one, other))]
        if other is None:
            return meetings * bye_weight + score_weight * (halves[one] - lowest) ** 2
        clash = min(abs(wish(one)), abs(wish(other))) if wish(one) * wish(other) > 0 else 0
        gap = (halves[one] - halves[other]) ** 2
        colour_cost = colour_weight if clash > 2 else clash
        return meetings * meeting_weight + score_weight * gap + colour_cost

    lowest = min((halves[player] for player in players), default=0)
    seated: list[int | None] = [*players, *[None] * (len(players) % 2)]
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(range(len(seated)), 2):
        graph.add_edge(one, other, weight=cost(players[one], seated[other]))
    paired = []
    for one, other in sorted(map(sorted, networkx.min_weight_matching(graph))):
        first, second = players[one], seated[other]
        if second is not None and wish(second) > wish(first):
            first, second = second, first
        paired.append(Board(first, second, (2, 0) if second is None else (0, 0)))

    def importance(board: Board) -> tuple[bool, int]:
        return board.second is None, -halves[board.first] - halves[board.second or board.first]

    return sorted(paired, key=importance)
