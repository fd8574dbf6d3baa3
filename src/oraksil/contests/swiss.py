"""A Swiss tournament: who meets whom next, and its table."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from oraksil.contests.points import places_of

_NEED = 3
"""A wish for a colour that is this strong comes before equal scores."""


class Board(NamedTuple):
    """One game of a round, or a bye. Players are any numbers."""

    first: int
    """Who has the first seat, which is White in chess."""
    second: int | None
    """None in a bye."""
    halves: tuple[int, int] = (0, 0)
    """What each scored, in half points. A bye and a walkover give a whole point."""
    was_played: bool = False
    """False for a bye and a walkover, which use up no colour and add nothing to Buchholz."""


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


def pair(players: Sequence[int], boards: Sequence[Board], *, is_last: bool = True) -> list[Board]:
    """The next round for these players, after the `boards` so far. The top board is first.

    Each possible pair has a cost, and the round is the matching that costs least. So it always
    finds a round, even when a pairing has to be repeated. A server should call it in a thread,
    since the first call imports networkx.
    """
    history = _History(players, boards)
    costs = history.costs()
    pairs = _cheapest(costs)
    if not is_last:
        pairs = _without_dead_end(pairs, costs, new={p for p in costs if not history.meetings(p)})
    return sorted(map(history.board_of, pairs), key=history.board_order)


_Pair = tuple[int, int]
"""Two indexes into the players, the lower first. In an odd field, one past the end is the bye."""


class _History:
    """What the rounds so far mean for the pairing of these players."""

    def __init__(self, players: Sequence[int], boards: Sequence[Board]) -> None:
        self._players, self._halves = players, _halves_of(boards)
        self._met = Counter(frozenset(board[:2]) for board in boards)
        colours: dict[int | None, list[int]] = defaultdict(list)
        for first, second, _, was_played in boards:
            if was_played:
                colours[first].append(1)
                colours[second].append(-1)
        self._wishes = {player: _wish(colours[player]) for player in players}

    def _players_of(self, pair: _Pair) -> tuple[int, int | None]:
        one, other = pair
        return self._players[one], self._players[other] if other < len(self._players) else None

    def meetings(self, pair: _Pair) -> int:
        return self._met[frozenset(self._players_of(pair))]

    def _faults(self, pair: _Pair) -> "_Faults":
        one, other = self._players_of(pair)
        if other is None:
            return _Faults(earlier_byes=self.meetings(pair), byes_score=self._halves[one])
        wishes = self._wishes[one], self._wishes[other]
        clash = min(map(abs, wishes)) if wishes[0] * wishes[1] > 0 else 0
        return _Faults(
            earlier_meetings=self.meetings(pair),
            unmet_colour_need=int(clash >= _NEED),
            score_gap=(self._halves[one] - self._halves[other]) ** 2,
            unmet_colour_wish=clash,
        )

    def costs(self) -> dict[_Pair, int]:
        """Its faults as the digits of one number, in a base so large that no sum ever carries."""
        seats = len(self._players) + len(self._players) % 2
        faults = {pair: self._faults(pair) for pair in combinations(range(seats), 2)}
        base = 1 + seats * max(map(max, faults.values()), default=0)
        return {
            pair: sum(fault * base**place for place, fault in enumerate(reversed(own)))
            for pair, own in faults.items()
        }

    def board_of(self, pair: _Pair) -> Board:
        one, other = self._players_of(pair)
        if other is None:
            return Board(one, None, (2, 0))
        return Board(other, one) if self._wishes[other] > self._wishes[one] else Board(one, other)

    def board_order(self, board: Board) -> float:
        if board.second is None:
            return math.inf
        return -self._halves[board.first] - self._halves[board.second]


class _Faults(NamedTuple):
    """What speaks against a pair, the worst first. No amount of one outweighs the one before it."""

    earlier_byes: int = 0
    earlier_meetings: int = 0
    """A walkover counts too: whoever was stood up should not get the same opponent again."""
    unmet_colour_need: int = 0
    byes_score: int = 0
    score_gap: int = 0
    unmet_colour_wish: int = 0


def _wish(colours: Sequence[int]) -> int:
    """Above 0 to be first, and below 0 to be second, after being first (1) and second (-1)."""
    if len(colours) > 1 and colours[-1] == colours[-2]:
        return -colours[-1] * max(_NEED, 2 * sum(colours) * colours[-1])
    return -2 * sum(colours) or (-colours[-1] if colours else 0)


def _cheapest(costs: Mapping[_Pair, int]) -> list[_Pair]:
    """As many pairs as can be made of these, at the lowest cost."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def _without_dead_end(
    best: list[_Pair], costs: Mapping[_Pair, int], new: set[_Pair]
) -> list[_Pair]:
    """The best round, or else one near it after which the next round needs no repeat.

    Six players can be left, after three rounds, as two groups of three who have yet to meet each
    other. Then the fourth round repeats a pairing, though five rounds without one were possible.
    """

    def leaves_a_round(pairs: list[_Pair]) -> bool:
        return len(_cheapest(dict.fromkeys(new - set(pairs), 0))) == len(best)

    if len(new) < 2 * len(best) or not new.issuperset(best) or leaves_a_round(best):
        return best
    others = (_cheapest({p: costs[p] for p in sorted(new - {dropped})}) for dropped in best)
    usable = (pairs for pairs in others if len(pairs) == len(best) and leaves_a_round(pairs))
    return min(usable, key=lambda pairs: sum(costs[each] for each in pairs), default=best)
