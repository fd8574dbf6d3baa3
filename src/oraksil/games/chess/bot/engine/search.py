"""Alpha-beta search: the worth of a position, if both sides play their best for some plies."""

import math
from collections.abc import Callable, Iterator

from oraksil.games.chess.bot.engine.evaluation import evaluate
from oraksil.games.chess.bot.engine.generation import LOUD, QUIET, legal_moves
from oraksil.games.chess.bot.engine.geometry import BIT, PAWN, PAWN_REACH, QUEEN
from oraksil.games.chess.bot.engine.placement import VALUES, unpacked
from oraksil.games.chess.bot.engine.position import Position, after, after_passing, attackers

MATE = 1_000_000
MATE_PLY = 1000
"""What a mate loses for each ply that it is away. No taste for a move can outweigh it."""
MOST_PLIES = 100
MATING = MATE - 2 * MOST_PLIES * MATE_PLY
INFINITY = 2 * MATE

_NODES_BETWEEN_POLLS = 16
_MOST_ENTRIES = 200_000
_MOVE_CODES = 1 << 15
_SURE_MARGIN = 180
"""A lead in material this far beyond the bound needs no finer evaluation."""
_REDUCTIONS = [
    [int(0.7 + math.log(depth or 1) * math.log(tried or 1) / 2.1) for tried in range(256)]
    for depth in range(MOST_PLIES + 2)
]

Key = tuple[int, int, int]
Entry = tuple[int, int, int, int]
"""The depth searched, the least and the most that the position is worth, and its best move."""


class Interrupted(Exception):
    pass


class Search:
    def __init__(self, *, king_capture: bool) -> None:
        self.nodes = 0
        self.seen: set[Key] = set()
        """The game's positions and those on the way here. To repeat one is as good as a draw."""
        self.should_stop: Callable[[], bool] = lambda: False
        self.known: dict[Key, Entry] = {}
        self._king_capture = king_capture
        self._killers = [0] * (MOST_PLIES + 2)
        """For each ply, the quiet move that last refuted a neighbouring line."""
        self._merits = [[0] * _MOVE_CODES, [0] * _MOVE_CODES]
        """For each side, how often a quiet move has been best anywhere."""

    def score(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Exact between `alpha` and `beta`; beyond them, only a bound."""
        key, in_check = position.key, position.checkers
        if key in self.seen or (position.quiet_plies >= 100 and not in_check):
            return 0
        if in_check:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= MOST_PLIES:
            return self._settle(position, alpha, beta, ply)
        self._count()

        is_scouting, first = beta - alpha == 1, 0
        if entry := self.known.get(key):
            searched, least, most, first = entry
            if is_scouting and searched >= depth and (least >= beta or most <= alpha):
                return _from_root(least if least >= beta else most, ply)
        elif depth > 3:
            depth -= 1  # A position that no shallower search kept is unlikely to matter.

        may_prune = is_scouting and not in_check and abs(beta) < MATING
        standing = evaluate(position) if may_prune else 0
        if may_prune and standing >= beta and self._is_ample(position, standing, depth, beta, ply):
            return (standing + beta) // 2
        is_hopeless = may_prune and depth <= 4 and standing + 50 + 80 * depth <= alpha
        enough = 4 + 2 * depth * depth if may_prune else 256

        best, best_move, tried, floor = -INFINITY, 0, 0, alpha
        self.seen.add(key)
        for move, is_dull in self._ordered(position, first, ply):
            tried += 1
            if is_dull and tried > enough and best > -MATING:
                break
            reached, reduction = after(position, move), 0
            if is_dull and tried > 1 and not (in_check or reached.checkers):
                if is_hopeless and best > -MATING:
                    continue
                if depth > 2:
                    reduction = min(_REDUCTIONS[depth][tried] - (not is_scouting), depth - 2)
            score = alpha + 1
            if reduction > 0:
                score = -self.score(reached, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1)
            if score > alpha and (tried > 1 or is_scouting):
                score = -self.score(reached, depth - 1, -alpha - 1, -alpha, ply + 1)
            if score > alpha and not is_scouting:
                score = -self.score(reached, depth - 1, -beta, -alpha, ply + 1)
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, move
                if score >= beta:
                    self._reward(position, move, depth, ply)
                    break
            elif is_dull:
                self._merits[position.side][move] -= depth
        self.seen.remove(key)

        if not tried:
            # With no safe move, king capture still obliges the side to make an unsafe one.
            return ply * MATE_PLY - MATE if in_check or self._king_capture else 0
        if len(self.known) > _MOST_ENTRIES:
            self.known.clear()
        kept = _from_root(best, -ply)
        least, most = kept if best > floor else -INFINITY, kept if best < beta else INFINITY
        self.known[key] = depth, least, most, best_move or first
        return best

    def _is_ample(self, position: Position, standing: int, depth: int, beta: int, ply: int) -> bool:
        """Whether the lead is so large that it would outlast even a pass."""
        if (position.ours & ~position.pawns).bit_count() == 1 or position.theirs.bit_count() == 1:
            return False  # In such endings, having to move is often what loses.
        if depth <= 5 and standing - 75 * depth >= beta:
            return True
        if depth < 2:
            return False
        shallower = depth - 3 - depth // 4
        return -self.score(after_passing(position), shallower, -beta, 1 - beta, ply + 1) >= beta

    def _settle(self, position: Position, alpha: int, beta: int, ply: int) -> int:
        """Play out the captures, so that no position is judged in mid-exchange."""
        self._count()
        if position.checkers and ply < MOST_PLIES:
            best, kinds = ply * MATE_PLY - MATE, position.kinds
            moves = sorted(legal_moves(position), key=lambda move: -kinds[move >> 6 & 63])
            for move in moves:
                if best >= beta or (best > -MATING and not kinds[move >> 6 & 63]):
                    break
                reached = after(position, move)
                best = max(best, -self._settle(reached, -beta, -max(alpha, best), ply + 1))
            return best
        if position.ours.bit_count() == 1 and not legal_moves(position):
            return ply * MATE_PLY - MATE if self._king_capture else 0
        if (rough := _rough_worth(position) - _SURE_MARGIN) >= beta and position.straight:
            return rough
        best = standing = evaluate(position)
        if best >= beta:
            return best
        for gain, move in _sorted_loud(position):
            if standing + gain // 8 + 160 <= alpha:
                break
            if not _loses_material(position, move):
                reached = after(position, move)
                best = max(best, -self._settle(reached, -beta, -max(alpha, best), ply + 1))
                if best >= beta:
                    break
        return best

    def _ordered(self, position: Position, first: int, ply: int) -> Iterator[tuple[int, bool]]:
        """The likeliest moves first, each with whether it is dull. Later ones are often spared."""
        if first:
            yield first, False
        losing = []
        for _, move in _sorted_loud(position):
            if move != first:
                if _loses_material(position, move):
                    losing.append(move)
                else:
                    yield move, False
        quiet, killer = legal_moves(position, QUIET), self._killers[ply]
        if killer != first and killer in quiet:
            yield killer, False
        quiet.sort(key=self._merits[position.side].__getitem__, reverse=True)
        for move in quiet[:2] + losing + quiet[2:]:
            if move not in (first, killer) or move in losing:
                yield move, True

    def _reward(self, position: Position, move: int, depth: int, ply: int) -> None:
        if not position.kinds[move >> 6 & 63]:
            self._killers[ply] = move
            self._merits[position.side][move] += 4 * depth * depth

    def _count(self) -> None:
        self.nodes += 1
        if not self.nodes % _NODES_BETWEEN_POLLS and self.should_stop():
            raise Interrupted


def _rough_worth(position: Position) -> int:
    return min(unpacked(position.worth)) if position.ours & position.pawns else -INFINITY


def _from_root(score: int, plies: int) -> int:
    """A mate is remembered by its distance from its own position, not from the root."""
    if abs(score) < MATING:
        return score
    return score - plies * MATE_PLY if score > 0 else score + plies * MATE_PLY


def _sorted_loud(position: Position) -> list[tuple[int, int]]:
    """The biggest victim first, by the smallest taker. Each has about eight times its gain."""
    kinds = position.kinds
    loud = [
        (8 * (VALUES[kinds[move >> 6 & 63] or PAWN] + VALUES[move >> 12]) - kinds[move & 63], move)
        for move in legal_moves(position, LOUD)
    ]
    loud.sort(reverse=True)
    return loud


def _loses_material(position: Position, move: int) -> bool:
    """A guess: a dearer piece takes a cheaper one that is guarded, or a pawn settles for less."""
    if move >> 12:
        return move >> 12 != QUEEN
    origin, target = move & 63, move >> 6
    risked = VALUES[position.kinds[origin]] - VALUES[position.kinds[target] or PAWN]
    if risked < 50:
        return False
    if PAWN_REACH[position.side][target] & position.pawns & position.theirs:
        return True
    return bool(attackers(position, target, (position.ours | position.theirs) ^ BIT[origin]))
