"""What each cell and hand of bridge cards is worth, by backward induction from the game's end.

Worth is the expected change in our lead. The rivals are not searched: each is a guess at when it
will finish, and at what it earns in a turn meanwhile.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oraksil.games.bridge.rules import PLACE_POINTS, mapfile
from oraksil.games.bridge.rules.track import TOOL_POINTS
from oraksil.games.bridge.rules.view import PlayerView, View, count_finished, racing, spent_cells
from oraksil.games.bridge.rules.walks import mover

Adjust = Callable[[float], float]

MOST_CARDS = 4
"""A fuller hand can hardly move. It is planned as this one, at a cost for each extra card."""
MOST_TURNS = 26
"""How far ahead it plans: the turns that average rolls need to cover all that it sees."""
SIGHT = 90
"""The cells that one plan covers. A limit keeps a decision as quick on a long map as on a short."""
_STRETCH = 30
"""A plan begins at a multiple of this many cells, so that its table of moves serves many turns."""
_OUTCOMES = 10
"""The most ways of playing one roll that the table holds: those with the fewest bridges."""
AFTER_STAYING = [0, *range(MOST_CARDS)]
"""By the cards in hand, those that are left after a stay."""
_MEAN_ROLL = 3.5
_CELL_WORTH, _CARD_COST = 0.15, 0.7
"""In points, where the plan stops looking: rough guesses that progress helps and a card hurts."""
_NO_CAUTION = 0.005
"""As good as none. Worth is divided by it, so it cannot be zero."""
_ENDLESS_TURNS = 1000.0
"""What a move that does not exist is said to take, so that it is never the quickest."""


def _caution(view: View) -> float:
    """Risk aversion. A win by one point is as good as by ten, so the favourite prefers sure gains.

    A rival who only follows the track is counted as a first place behind. The caution stays above
    zero, since worth is divided by it, and low enough for `exp` to fit a 32-bit number.
    """
    me = mover(view)
    rival = max((p for p in view["players"] if p is not me), key=lambda p: p["score"])
    lead = me["score"] - rival["score"] + PLACE_POINTS[1] * _only_follows_the_track(rival)
    return min(max(0.12 + 0.03 * lead, 0.03), 0.6)


@lru_cache(maxsize=8)
def move_table(
    track_text: str, first: int, forward_only: bool, outcomes: int = _OUTCOMES
) -> NDArray[np.intp]:
    """By outcome, roll, cell and cards: the next state. One past the last means no such move."""
    track = mapfile.parse(track_text)
    size, hands = min(SIGHT, len(track.cells) - first), MOST_CARDS + 1
    table = np.full((outcomes, 6, size, hands), size * hands)
    for cell, steps in np.ndindex(size, 7):
        walks = track.outcomes(first + cell, steps, forward_only=forward_only)
        walks.sort(key=lambda walk: (walk.crossings, -walk.last))
        ends = [(min(walk.last - first, size - 1), walk.crossings) for walk in walks]
        ends = [end for end in ends if end[0] >= 0] or [(cell, 0)]
        for cards in range(hands):
            rolls = slice(steps + cards - 1, steps + cards) if steps else slice(cards)
            states = [end * hands + min(cards + more, MOST_CARDS) for end, more in ends[:outcomes]]
            table[: len(states), rolls, cell, cards] = np.array(states)[:, None]
    return table


class Plan:
    """Worth just after this turn's move, for the player whose turn it is.

    It cannot follow every set of tools taken. Besides the cell and the cards, a state says only
    whether the last tool reached is still there to go back for.
    """

    def __init__(
        self, view: View, turns_left: int, *, is_cautious: bool = True, adjust: Adjust = float
    ) -> None:
        """`adjust` changes the guess at how many turns a rival needs to finish."""
        track, me = mapfile.parse(view["track"]), mover(view)
        self._first = max(0, me["cell"] - 6) // _STRETCH * _STRETCH
        moves = move_table(view["track"], self._first, view["forward_only"])
        _, _, size, hands = moves.shape
        cells, spent = range(self._first, self._first + size), set(spent_cells(view, me))
        self._tools = tuple(
            0 if cell in spent else TOOL_POINTS.get(track.cells[cell].kind, 0) for cell in cells
        )
        caution = _caution(view) if is_cautious else _NO_CAUTION

        def regret(points: ArrayLike) -> NDArray[np.float32]:
            """Exponential utility, upside down. Gains multiply it, and chance averages it."""
            regrets: NDArray[np.float32] = np.exp(np.float32(-caution) * np.asarray(points, "f"))
            return regrets

        pays_once = view["tools_rule"] == "once"
        leads_to, prizes = _with_tools(
            view["track"], self._first, view["forward_only"], self._tools, pays_once
        )

        rivals = _Rivals(view, adjust)
        sees_end = cells[-1] == track.end
        turns = min(turns_left, MOST_TURNS if sees_end else 10, rivals.longest + 1)
        _, cell, cards = np.indices((2, size, hands))
        prize_regrets = regret(prizes)
        regrets = regret(_CELL_WORTH * (cell - size) - _CARD_COST * cards)
        for turn in range(turns, -1, -1):
            goes_on = rivals.chance_to_go_on(turn)
            regrets *= goes_on * regret(-rivals.earnings)
            regrets += 1 - goes_on
            if sees_end:
                regrets[:, -1] = regret(rivals.finishing_worth(turn))
            self._after = -np.log(regrets) / caution
            rolling = (regrets.take(leads_to) * prize_regrets).min(axis=0).mean(axis=0)
            regrets = np.minimum(rolling, regrets[:, :, AFTER_STAYING])

    def worth(self, cell: int, cards: int) -> float:
        row = max(0, min(cell - self._first, len(self._tools) - 1))
        beyond = _CELL_WORTH * (cell - self._first - row) - _CARD_COST * max(0, cards - MOST_CARDS)
        return float(self._after[int(not self._tools[row]), row, min(cards, MOST_CARDS)]) + beyond


@lru_cache(maxsize=4)
def _with_tools(
    track_text: str, first: int, forward_only: bool, tools: tuple[int, ...], pays_once: bool
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """By outcome, roll, last tool still there, cell and cards: the next state, and the prize."""
    moves = move_table(track_text, first, forward_only)[:, :, None]
    size, hands = moves.shape[-2:]
    is_there, cell, cards = np.indices((2, size, hands))
    points, target = np.array(tools), np.minimum(moves // hands, size - 1)
    tools_reached = np.cumsum(points > 0)
    passed = tools_reached[target] - tools_reached[cell]
    is_fresh = (passed > 0) | (passed == 0) & (is_there == 1)
    has_steps = np.arange(1, 7)[:, None, None, None] > cards
    prizes = points[target] * has_steps * (is_fresh if pays_once else 1)
    stays_there = is_fresh & (points[target] == 0)
    # Behind a tool that it has taken, the plan would forget that and take it again.
    is_barred = (moves == size * hands) | pays_once & (passed + is_there < 0)
    leads_to = np.where(is_barred, 0, stays_there * size * hands + moves)
    return leads_to, np.where(is_barred, -np.inf, prizes)


class _Rivals:
    def __init__(self, view: View, adjust: Adjust) -> None:
        rivals = [player for player in racing(view) if player is not mover(view)]
        self._finished = count_finished(view)
        self._turns = [adjust(_turns_to_finish(view["track"], rival)) for rival in rivals]
        self.longest = math.ceil(max(self._turns) * 1.5)
        # Only against the last rival does our finishing stop theirs.
        self.earnings = _earnings(rivals[0]) if len(rivals) == 1 else 0.0

    def chance_to_go_on(self, turn: int) -> float:
        """That the game, if it reaches our move of this turn, reaches the next too."""
        now, then = (1 - math.prod(self._done(t)) for t in (turn, turn + 1))
        return then / now if now > 1e-9 else 0

    def finishing_worth(self, turn: int) -> float:
        """Our place's points, and those that it takes from a rival."""
        ahead = min(sum(self._done(turn)), len(self._turns) - 1)
        place = self._finished + 1 + ahead
        points = float(np.interp(place, list(PLACE_POINTS), list(PLACE_POINTS.values())))
        return points * (1 + 1 / len(self._turns))

    def _done(self, turns: int) -> list[float]:
        """Each rival's chance of having finished within so many turns."""
        if turns == 0:
            return [0.0] * len(self._turns)
        # A logistic curve around the expected turn, wider the further off that is.
        spread = (min(30, (mean - turns) / (0.35 + 0.09 * mean)) for mean in self._turns)
        return [1 / (1 + math.exp(distance)) for distance in spread]


def _turns_to_finish(track_text: str, rival: PlayerView) -> float:
    """What a racer would need, stretched by how much this rival has dawdled so far."""
    if _only_follows_the_track(rival):
        return (mapfile.parse(track_text).end - rival["cell"]) / _MEAN_ROLL + 0.3
    at_start = _racing_turns(track_text, 0, 0)
    left = _racing_turns(track_text, rival["cell"], min(rival["bridge_cards"], MOST_CARDS))
    # The share of its turns that brought it nearer, as if four earlier ones had mostly done so.
    haste = (at_start - left + 3.6) / (len(rival["rolls"]) * 1.1 + 4)
    return left / max(0.6, min(haste, 0.95))


def _only_follows_the_track(rival: PlayerView) -> bool:
    """As beginners do: never a step back, and never a bridge."""
    return len(rival["rolls"]) >= 5 and rival["cell"] == sum(rival["rolls"])


def _racing_turns(track_text: str, cell: int, cards: int) -> float:
    first = max(0, len(mapfile.parse(track_text).cells) - SIGHT)
    return (
        float(_race(track_text, first)[max(0, cell - first), cards])
        + max(0, first - cell) / _MEAN_ROLL
    )


@lru_cache(maxsize=2)
def _race(track_text: str, first: int) -> NDArray[np.float64]:
    """By cell and cards, the turns to the end for someone who wants nothing else."""
    moves = move_table(track_text, first, True)
    turns = np.zeros(moves.shape[2:])
    for _ in range(SIGHT // 2):
        rolling = np.append(turns, _ENDLESS_TURNS)[moves].min(axis=0).mean(axis=0)
        turns = 1 + np.minimum(rolling, turns[:, AFTER_STAYING])
        turns[-1] = 0
    return turns


def _earnings(rival: PlayerView) -> float:
    """Points a turn. Until there is more to go by, it is taken to have made three in five turns."""
    return (rival["score"] + 3) / (len(rival["rolls"]) + 5)
