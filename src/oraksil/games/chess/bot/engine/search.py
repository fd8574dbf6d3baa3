"""Alpha-beta search: the worth of a position, if both sides play their best for some plies.

It is a negamax: a score is always for the side to move, so a reply's score is negated. Each step
bears the name under which books and other engines describe it.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from oraksil.games.chess.bot.engine.evaluation import by_network, evaluate
from oraksil.games.chess.bot.engine.generation import LOUD, QUIET, legal_moves
from oraksil.games.chess.bot.engine.geometry import BIT, PAWN, PAWN_REACH, QUEEN
from oraksil.games.chess.bot.engine.placement import VALUES
from oraksil.games.chess.bot.engine.position import Position, after, after_passing, attackers

MATE = 1_000_000
MATE_PLY = 1000
"""What a mate loses for each ply that it is away. No taste for a move can outweigh it."""
MOST_PLIES = 100
MATING = MATE - 2 * MOST_PLIES * MATE_PLY
INFINITY = 2 * MATE

_NODES_BETWEEN_POLLS = 16
"""Under a millisecond, so that the window can draw and a `stop` is heard at once."""
_MOST_ENTRIES = 200_000
"""Of the transposition table. It bounds the memory that a long search takes."""
_LARGEST_ERROR = 100
_MOVE_CODES = 1 << 15
_MOST_MOVES = 256
"""More than any position has."""

_LATE_MOVE_REDUCTIONS = [
    [int(0.7 + math.log(depth or 1) * math.log(tried or 1) / 2.1) for tried in range(_MOST_MOVES)]
    for depth in range(MOST_PLIES + 2)
]
"""Plies, by depth and by a move's place in the order. They grow slowly with both."""

PositionKey = tuple[int, int, int]
TableEntry = tuple[int, int, int, int]
"""The depth searched, the least and the most that the position is worth, and its best move."""


class Tuning(NamedTuple):
    """Margins are in hundredths of a pawn. A smaller one prunes more, and overlooks more."""

    evaluate: Callable[[Position], int] = by_network
    futility: int = 50
    futility_a_ply: int = 80
    """With `futility`, the most that a quiet move is expected to gain in the plies left."""
    reverse_futility_a_ply: int = 75
    """The most that a lead is expected to shrink in each ply that is left."""
    delta: int = 260
    """The most that a capture is expected to gain besides its victim."""
    late_moves: int = 4
    """How many moves are always tried, even at the horizon."""
    aspiration: int = 40
    """How far a score is expected to move with one more ply."""
    correction: int = 16
    """In 256ths, how quickly the evaluation learns from the search. See step 15."""
    trend: int = 40
    """What the margins give or take, as the side to move has been gaining or losing ground."""
    hanging_depth: int = 4
    """With no more plies left, no piece is quietly put where a pawn can take it."""


TUNED = Tuning()
RULES_OF_THUMB = Tuning(evaluate, 50, 80, 75, 160, 4, INFINITY, 0, 0, 0)
"""For the lower skills."""


class Interrupted(Exception):
    pass


class Search:
    def __init__(self, *, king_capture: bool, tuning: Tuning = TUNED) -> None:
        self.tuning = tuning
        self.nodes = 0
        self.seen: set[PositionKey] = set()
        """The game's positions and those on the way here. To repeat one is as good as a draw."""
        self.should_stop: Callable[[], bool] = lambda: False
        self.transposition_table: dict[PositionKey, TableEntry] = {}
        """What was found in each position, for when another order of moves leads to it."""
        self._king_capture = king_capture
        self._killers = [0] * (MOST_PLIES + 2)
        """The killer heuristic: for each ply, the quiet move that last refuted a sibling line."""
        self._history = [[0] * _MOVE_CODES, [0] * _MOVE_CODES]
        """The history heuristic: for each side, how often a quiet move has been best anywhere."""
        self._statics = [0] * (MOST_PLIES + 2)
        """The evaluation at each ply on the way here."""
        self._corrections: list[dict[int, int]] = [{}, {}]
        """For each side and set of pawns, by how much searches have beaten the evaluation."""

    def score(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Exact between `alpha` and `beta`; beyond them, only a bound.

        It is one long function because calls are slow.
        """
        key, in_check = position.key, position.checkers
        # Step 1. A draw by repetition, or by the fifty-move rule.
        if key in self.seen or (position.quiet_plies >= 100 and not in_check):
            return 0
        # Step 2. Check extension: a check has few answers, so a ply more costs little.
        if in_check:
            depth = max(depth, 0) + 1
        # Step 3. At the horizon, quiescence search takes over.
        if depth <= 0 or ply >= MOST_PLIES:
            return self._quiescence(position, alpha, beta, ply)
        self._count()

        # Step 4. The transposition table may have the answer, or at least the move to try first.
        # A null window asks only "is this better than alpha?", so a bound is answer enough.
        is_null_window, hash_move = beta - alpha == 1, 0
        if entry := self.transposition_table.get(key):
            searched, least, most, hash_move = entry
            if is_null_window and searched >= depth and (least >= beta or most <= alpha):
                return _from_root(least if least >= beta else most, ply)
        elif depth > 3:
            # Step 5. Internal iterative reduction: what no shallower search kept hardly matters.
            depth -= 1

        # Steps 6 and 7. A large enough lead ends the search here.
        may_prune = is_null_window and not in_check and abs(beta) < MATING
        tuning, corrections = self.tuning, self._corrections[position.side]
        correction = corrections.get(position.pawns, 0)
        static = likely = self._statics[ply] = tuning.evaluate(position) + correction
        is_sinking = False
        if tuning.trend:
            is_sinking = ply > 2 and static < self._statics[ply - 2]
            if entry:  # Even a shallow search knows better.
                likely = max(least, min(static, most))
        if may_prune and beta <= likely < MATING:
            lead = likely + (0 if is_sinking else tuning.trend)
            if self._fails_high(position, lead, depth, beta, ply):
                return (likely + beta) // 2
        futility_margin = tuning.futility + tuning.futility_a_ply * depth
        is_futile = may_prune and depth <= 4 and static + futility_margin <= alpha
        enough_moves = _MOST_MOVES
        if may_prune:
            enough_moves = tuning.late_moves + (1 if is_sinking else 2) * depth * depth
        their_pawns = position.pawns & position.theirs if depth <= tuning.hanging_depth else 0

        best, best_move, tried, first_alpha = -INFINITY, 0, 0, alpha
        self.seen.add(key)
        for move, is_late in self._ordered(position, hash_move, ply):
            tried += 1
            # Step 8. Late move pruning: near the horizon, a move this far down is rarely best.
            if is_late and tried > enough_moves and best > -MATING:
                break
            reached, reduction = after(position, move), 0
            if is_late and tried > 1 and not (in_check or reached.checkers):
                # Step 9. Futility pruning: a quiet move will not make up so much ground,
                # and neither will one that gives a piece to a pawn.
                is_hanging = (
                    their_pawns & PAWN_REACH[position.side][move >> 6 & 63]
                    and position.kinds[move & 63] != PAWN
                )
                if (is_futile or (is_hanging and may_prune)) and best > -MATING:
                    continue
                # Step 10. Late move reductions: it gets a full search only if a short one likes it.
                if depth > 2:
                    usual = _LATE_MOVE_REDUCTIONS[depth][tried]
                    reduction = min(usual - (not is_null_window), depth - 2)
            score = alpha + 1
            if reduction > 0:
                score = -self.score(reached, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1)
            # Step 11. Principal variation search: a null window shows quickly that a move is no
            # better than the first. Only one that is better needs its exact score.
            if score > alpha and (tried > 1 or is_null_window):
                score = -self.score(reached, depth - 1, -alpha - 1, -alpha, ply + 1)
            if score > alpha and not is_null_window:
                score = -self.score(reached, depth - 1, -beta, -alpha, ply + 1)
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, move
                # Step 12. Beta cutoff: the opponent will avoid this position, so look no further.
                if score >= beta:
                    self._remember_cutoff(position, move, depth, ply)
                    break
            elif is_late:
                self._history[position.side][move] -= depth
        self.seen.remove(key)

        # Step 13. Checkmate or stalemate.
        if not tried:
            # With no safe move, king capture still obliges the side to make an unsafe one.
            return ply * MATE_PLY - MATE if in_check or self._king_capture else 0
        # Step 14. Keep what was found in the transposition table.
        if len(self.transposition_table) > _MOST_ENTRIES:
            self.transposition_table.clear()
            corrections.clear()
        kept = _from_root(best, -ply)
        least, most = kept if best > first_alpha else -INFINITY, kept if best < beta else INFINITY
        self.transposition_table[key] = depth, least, most, best_move or hash_move
        # Step 15. Correction history: where a quiet search proves the evaluation wrong, it is
        # likely to be as wrong in other positions with these pawns.
        is_quiet = not (in_check or (best_move and position.kinds[best_move >> 6 & 63]))
        if is_quiet and (least > static or most < static):
            error = max(-_LARGEST_ERROR, min(best - static, _LARGEST_ERROR))
            learnt = correction + round(error * min(depth, 8) * tuning.correction / 256)
            corrections[position.pawns] = max(-_LARGEST_ERROR, min(learnt, _LARGEST_ERROR))
        return best

    def _fails_high(self, position: Position, static: int, depth: int, beta: int, ply: int) -> bool:
        """Whether the position is surely worth `beta` or more, with no need to try its moves."""
        if (position.ours & ~position.pawns).bit_count() == 1 or position.theirs.bit_count() == 1:
            return False  # Zugzwang: in such endings, having to move is often what loses.
        # Step 6. Reverse futility pruning: too few plies are left to lose such a lead.
        if depth <= 5 and static - self.tuning.reverse_futility_a_ply * depth >= beta:
            return True
        if depth < 2:
            return False
        # Step 7. Null-move pruning: a lead that outlasts even a pass will outlast the best move.
        shallower = depth - 3 - depth // 4
        return -self.score(after_passing(position), shallower, -beta, 1 - beta, ply + 1) >= beta

    def _quiescence(self, position: Position, alpha: int, beta: int, ply: int) -> int:
        """Play out the captures, so that no position is judged in mid-exchange."""
        self._count()
        if position.checkers and ply < MOST_PLIES:
            best, kinds = ply * MATE_PLY - MATE, position.kinds
            evasions = sorted(legal_moves(position), key=lambda move: -kinds[move >> 6 & 63])
            for move in evasions:
                if best >= beta or (best > -MATING and not kinds[move >> 6 & 63]):
                    break
                reached = after(position, move)
                best = max(best, -self._quiescence(reached, -beta, -max(alpha, best), ply + 1))
            return best
        if position.ours.bit_count() == 1 and not legal_moves(position):
            return ply * MATE_PLY - MATE if self._king_capture else 0
        # Standing pat: nobody is obliged to capture, so the position is worth at least this.
        correction = self._corrections[position.side].get(position.pawns, 0)
        best = stand_pat = self.tuning.evaluate(position) + correction
        if best >= beta:
            return best
        for gain, move in self._loud_moves(position):
            # Delta pruning: neither this victim nor the smaller ones after it would be enough.
            if stand_pat + gain // 8 + self.tuning.delta <= alpha:
                break
            if not _loses_exchange(position, move):
                reached = after(position, move)
                best = max(best, -self._quiescence(reached, -beta, -max(alpha, best), ply + 1))
                if best >= beta:
                    break
        return best

    def _ordered(self, position: Position, hash_move: int, ply: int) -> Iterator[tuple[int, bool]]:
        """Move ordering: the sooner the best move is tried, the more is cut off.

        Each comes with whether it is a late move: one with nothing to recommend it.
        """
        if hash_move:
            yield hash_move, False
        losing = []
        for _, move in self._loud_moves(position):
            if move != hash_move:
                if _loses_exchange(position, move):
                    losing.append(move)
                else:
                    yield move, False
        quiet, killer = legal_moves(position, QUIET), self._killers[ply]
        if killer != hash_move and killer in quiet:
            yield killer, False
        quiet.sort(key=self._history[position.side].__getitem__, reverse=True)
        for move in quiet[:2] + losing + quiet[2:]:
            if move not in (hash_move, killer) or move in losing:
                yield move, True

    def _loud_moves(self, position: Position) -> list[tuple[int, int]]:
        """Captures and promotions, each with about eight times its gain.

        The order is MVV-LVA: the most valuable victim first, by the least valuable attacker.
        """
        kinds = position.kinds
        loud = [
            (
                8 * (VALUES[kinds[move >> 6 & 63] or PAWN] + VALUES[move >> 12]) - kinds[move & 63],
                move,
            )
            for move in legal_moves(position, LOUD)
        ]
        loud.sort(reverse=True)
        return loud

    def _remember_cutoff(self, position: Position, move: int, depth: int, ply: int) -> None:
        if not position.kinds[move >> 6 & 63]:
            self._killers[ply] = move
            self._history[position.side][move] += 4 * depth * depth

    def _count(self) -> None:
        self.nodes += 1
        if not self.nodes % _NODES_BETWEEN_POLLS and self.should_stop():
            raise Interrupted


def _from_root(score: int, plies: int) -> int:
    """A mate is remembered by its distance from its own position, not from the root."""
    if abs(score) < MATING:
        return score
    return score - plies * MATE_PLY if score > 0 else score + plies * MATE_PLY


def _loses_exchange(position: Position, move: int) -> bool:
    """A cheap stand-in for static exchange evaluation.

    It is true if a dearer piece takes a cheaper one that is guarded, or a pawn underpromotes.
    """
    if move >> 12:
        return move >> 12 != QUEEN
    origin, target = move & 63, move >> 6
    risked = VALUES[position.kinds[origin]] - VALUES[position.kinds[target] or PAWN]
    if risked < 50:
        return False
    if PAWN_REACH[position.side][target] & position.pawns & position.theirs:
        return True
    return bool(attackers(position, target, (position.ours | position.theirs) ^ BIT[origin]))
