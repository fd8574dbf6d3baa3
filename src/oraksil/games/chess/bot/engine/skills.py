"""How each opponent plays. It counts positions, not seconds: a seed gives the same game anywhere.

After a change here, `benchmark ratings chess` measures the ladder again.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.core.rng import Rng
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine import tastes
from oraksil.games.chess.bot.engine.evaluation import evaluate
from oraksil.games.chess.bot.engine.generation import legal_moves
from oraksil.games.chess.bot.engine.oversights import OverlookingSearch, Oversights, difficulty
from oraksil.games.chess.bot.engine.position import Position, after, decoded, from_board
from oraksil.games.chess.bot.engine.search import RULES_OF_THUMB, TUNED, Search
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move


class Skill(NamedTuple):
    limits: Limits
    whim: int
    """The most that it may overrate a move by, in hundredths of a pawn."""
    haste: float = 0
    """How often it takes what looks best without a thought for the reply."""
    oversight: int = 0
    """The odds that it does not see a short move, in thousandths. Others are harder to see."""
    taste: tastes.Taste = tastes.nothing
    has_network: bool = True
    has_book: bool = False


BY_OPPONENT = {
    "chick": Skill(Limits(depth=1), 45, 0.36, 460, tastes.pawn_moves, has_network=False),
    "rabbit": Skill(Limits(depth=1), 40, 0.19, 190),
    "piglet": Skill(Limits(depth=2), 35, 0.155, 155, tastes.captures),
    "hamster": Skill(Limits(nodes=350), 35, 0.115, 112, tastes.pawn_moves),
    "puppy": Skill(Limits(nodes=450), 30, 0.076, 72, tastes.checks),
    "frog": Skill(Limits(nodes=530), 30, 0.055, 51, tastes.knight_moves),
    "penguin": Skill(Limits(nodes=650), 30, 0.035, 32),
    "cat": Skill(Limits(nodes=820), 25, 0.016, 14, tastes.queen_moves),
    "panda": Skill(Limits(nodes=1_050), 20, 0.006, 5),
    "bear": Skill(Limits(nodes=1_550), 20),
    "raccoon": Skill(Limits(nodes=2_600), 15),
    "fox": Skill(Limits(nodes=5_000), 12, has_book=True),
    "owl": Skill(Limits(nodes=10_000), 10, has_book=True),
    "tiger": Skill(Limits(nodes=22_000), 5, has_book=True),
    "dragon": Skill(Limits(nodes=50_000), 0, has_book=True),
}
FULL_STRENGTH = BY_OPPONENT["dragon"].limits
NO_CLOCK = Limits()
OPENING_MOVES, OPENING_WHIM = 5, 24
MATING_SKILL = Skill(Limits(nodes=8_000), whim=0)
"""Against a bare king, even a beginner finishes the game."""


def play(
    engine: Engine,
    boards: Sequence[Board],
    skill: Skill,
    rng: Rng,
    is_cancelled: IsCancelled = never_cancelled,
    clock: Limits = NO_CLOCK,
) -> Line:
    """With little time on the `clock`, it stops short of its skill."""
    position, tuning = from_board(boards[-1]), TUNED if skill.has_network else RULES_OF_THUMB
    if skill.has_book and (known := book.choose(boards[-1], rng)):
        return Line([known], 0)
    if position.theirs.bit_count() == 1 and skill.whim:
        skill = MATING_SKILL
    is_opening = boards[-1].move_number <= OPENING_MOVES and position.theirs.bit_count() > 12
    whim = max(skill.whim, OPENING_WHIM * is_opening)
    moves = {decoded(move): move for move in legal_moves(position)}
    liking = {
        move: rng.between(0, whim) + tastes.FONDNESS * skill.taste(position, code)
        for move, code in moves.items()
    }
    oversights = Oversights(skill.oversight, rng)
    only = [move for move, code in moves.items() if _considers(position, code, oversights)]

    def at_a_glance(move: Move) -> int:
        return liking[move] - evaluate(after(position, moves[move]))

    if only and rng.fraction() < skill.haste:
        only = [max(only, key=at_a_glance)]
    if skill.oversight or tuning is not TUNED:
        search = partial(OverlookingSearch, oversights) if skill.oversight else Search
        engine = Engine(king_capture=engine.king_capture, tuning=tuning, search=search)
    limits = skill.limits._replace(depth=2) if len(moves) == 1 else skill.limits
    limits = limits._replace(seconds=clock.seconds, aim_seconds=clock.aim_seconds)
    return engine.think(boards, limits, liking=liking, only=only, is_cancelled=is_cancelled)


def _considers(position: Position, move: int, oversights: Oversights) -> bool:
    """Its own short, quiet moves always come to mind, so it is never left with only odd ones."""
    is_plain = difficulty(position.side, move) == 1 and not tastes.captures(position, move)
    return is_plain or oversights.sees(position, move)
