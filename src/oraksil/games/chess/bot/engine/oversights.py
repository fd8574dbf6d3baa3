"""A beginner's errors come from moves that were not seen, so the search is kept from seeing some.

An unseen reply is a piece left hanging, a missed threat, or a guarded piece taken out of greed.
An unseen move of its own is a missed chance. It still plays the best move among those that it sees.
"""

from collections.abc import Iterator

from oraksil.core.rng import Rng
from oraksil.games.chess.bot.engine.generation import legal_moves
from oraksil.games.chess.bot.engine.geometry import DISTANCE, WHITE
from oraksil.games.chess.bot.engine.position import Position
from oraksil.games.chess.bot.engine.search import Search, Tuning

LONG = 3
"""A move of this many squares or more is harder to see."""
_HARDER = 3
"""Being long multiplies the odds that a move is overlooked by this, and so does going backward."""


def difficulty(side: int, move: int) -> int:
    """How many times as likely it is to be overlooked as a short step forward.

    >>> a1, a2, a8 = 0, 8, 56
    >>> difficulty(WHITE, a1 | a2 << 6), difficulty(WHITE, a8 | a1 << 6)
    (1, 9)
    """
    origin, target = move & 63, move >> 6 & 63
    advance = (target // 8 - origin // 8) * (1 if side == WHITE else -1)
    return (_HARDER if DISTANCE[origin][target] >= LONG else 1) * (_HARDER if advance < 0 else 1)


class Oversights:
    """Those of one turn. A move that is overlooked once stays so in every line of that turn."""

    def __init__(self, odds: int, rng: Rng) -> None:
        """`odds` are those of overlooking a short step forward, in thousandths."""
        self._odds, self._rng = odds, rng
        self._decided: dict[tuple[int, int], bool] = {}

    def sees(self, position: Position, move: int) -> bool:
        if position.checkers:  # Whoever is in check looks at every way out.
            return True
        key = position.side, move
        if key not in self._decided:
            odds = self._odds * difficulty(*key)
            self._decided[key] = self._rng.below(1000 + odds) >= odds
        return self._decided[key]


class OverlookingSearch(Search):
    def __init__(self, oversights: Oversights, *, king_capture: bool, tuning: Tuning) -> None:
        super().__init__(king_capture=king_capture, tuning=tuning)
        self._sees = oversights.sees

    def _loud_moves(self, position: Position) -> list[tuple[int, int]]:
        return [each for each in super()._loud_moves(position) if self._sees(position, each[1])]

    def _ordered(self, position: Position, hash_move: int, ply: int) -> Iterator[tuple[int, bool]]:
        has_seen_one = False
        for move, is_late in super()._ordered(position, hash_move, ply):
            if self._sees(position, move):
                has_seen_one = True
                yield move, is_late
        if not has_seen_one:  # With no move at all, it would take the position for a stalemate.
            yield from ((move, False) for move in legal_moves(position))
