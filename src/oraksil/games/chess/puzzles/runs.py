"""Drawing a run of puzzles that gets harder as it goes."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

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
_POOL = 2
"""Mates are picked from so many times their number. Finding them all would take too long."""


def draw_run(seed: int, length: int) -> list[Puzzle]:
    """Mates by their length, and then other combinations by their rating.

    One side is to move in all of them, so the board never turns round. The run is shorter than
    `length` if that side has too few puzzles.
    """
    rng = Rng(seed, "puzzle-run")
    side = rng.choice(list(Side))
    puzzles = [each for each in built_in() if solving.solver_of(each) is side]
    run: list[Puzzle] = []
    for moves, count in _LADDER.items():
        as_long = rng.shuffled([each for each in puzzles if _moves_in(each) == moves])
        run += _spread(list(islice(filter(_is_mate, as_long), _POOL * count)), count, rng)
    drawn = set(run)
    rest = [each for each in puzzles if _moves_in(each) > 1 and each not in drawn]
    return [*run, *_spread(rest, length - len(run), rng)][:length]


def _spread(puzzles: Sequence[Puzzle], count: int, rng: Rng) -> list[Puzzle]:
    """One from each of `count` equal parts, so that every run climbs as steeply as any other."""
    count, size = min(count, len(puzzles)), len(puzzles)
    rising = sorted(puzzles, key=lambda puzzle: puzzle.rating)
    return [rng.choice(rising[size * n // count : size * (n + 1) // count]) for n in range(count)]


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
