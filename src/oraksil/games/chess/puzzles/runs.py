"""Drawing a run of puzzles that gets harder as it goes."""

from collections.abc import Sequence
from functools import cache

from oraksil.core.puzzle import Puzzle
from oraksil.core.rng import Rng
from oraksil.games.chess.puzzles import built_in
from oraksil.games.chess.rules import solving
from oraksil.games.chess.rules.fen import read_fen
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Side
from oraksil.games.chess.rules.ruleset import RULE_SETS, Reason
from oraksil.games.chess.rules.situation import no_escape

_LADDER = {1: 8, 2: 40, 3: 12}
"""How many mates in one, two and three a run begins with."""


def draw_run(seed: int, length: int) -> list[Puzzle]:
    """Mates by their length, and then other combinations by their rating.

    One side is to move in all of them, so the board never turns round. The run is shorter than
    `length` if that side has too few puzzles.
    """
    rng = Rng(seed, "puzzle-run")
    side = rng.choice(list(Side))
    puzzles = [each for each in _by_rating() if solving.solver_of(each) is side]
    run: list[Puzzle] = []
    for moves, count in _LADDER.items():
        mates = [each for each in puzzles if _moves_in(each) == moves and _is_mate(each)]
        run += _spread(mates, count, rng)
    rest = [each for each in puzzles if _moves_in(each) > 1 and each not in run]
    return [*run, *_spread(rest, length - len(run), rng)][:length]


def _spread(puzzles: Sequence[Puzzle], count: int, rng: Rng) -> list[Puzzle]:
    """One from each of `count` equal parts, so that every run climbs as steeply as any other."""
    count, size = min(count, len(puzzles)), len(puzzles)
    return [rng.choice(puzzles[size * n // count : size * (n + 1) // count]) for n in range(count)]


@cache
def _by_rating() -> list[Puzzle]:
    return sorted(built_in(), key=lambda puzzle: puzzle.rating)


def _moves_in(puzzle: Puzzle) -> int:
    return len(puzzle.task.partition(",")[2].split()) // 2


@cache
def _is_mate(puzzle: Puzzle) -> bool:
    """The moves are not checked, since a whole server waits for the first run to be drawn."""
    fen, _, moves = puzzle.task.partition(",")
    board = read_fen(fen, RULE_SETS["standard"])
    for move in moves.split():
        board = board.after(Move.from_uci(move))
    return board.in_check(board.turn) and no_escape(board) is Reason.CHECKMATE
