"""Five strengths. They count positions, not seconds, so a seed gives the same game anywhere."""

from collections.abc import Sequence
from typing import NamedTuple

from oraksil.core.bot import IsCancelled, never_cancelled
from oraksil.core.rng import Rng
from oraksil.games.chess import book
from oraksil.games.chess.bot.engine.evaluation import evaluate
from oraksil.games.chess.bot.engine.generation import legal_moves
from oraksil.games.chess.bot.engine.position import after, decoded, from_board
from oraksil.games.chess.bot.engine.search import RULES_OF_THUMB
from oraksil.games.chess.bot.engine.thinking import Engine, Limits, Line
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move


class Skill(NamedTuple):
    limits: Limits
    whim: int
    """The most that it may overrate a move by, in hundredths of a pawn."""
    haste: float = 0
    """How often it takes what looks best without a thought for the reply."""


SKILLS = {
    1: Skill(Limits(depth=1), whim=120, haste=0.3),
    2: Skill(Limits(depth=2, nodes=2_000), whim=90),
    3: Skill(Limits(depth=4, nodes=2_500), whim=35),
    4: Skill(Limits(nodes=9_000), whim=10),
    5: Skill(Limits(nodes=50_000), whim=0),
}
STUDIED = 4
"""From this skill up, it has the network and the opening book."""
FULL_STRENGTH = SKILLS[5].limits
NO_CLOCK = Limits()
OPENING_MOVES, OPENING_WHIM = 5, 24
MATING_SKILL = Skill(Limits(nodes=8_000), whim=0)
"""Against a bare king, even a beginner finishes the game."""


def play(
    engine: Engine,
    boards: Sequence[Board],
    level: int,
    rng: Rng,
    is_cancelled: IsCancelled = never_cancelled,
    clock: Limits = NO_CLOCK,
) -> Line:
    """With little time on the `clock`, it stops short of its skill."""
    skill, position = SKILLS[level], from_board(boards[-1])
    if level < STUDIED:
        engine = Engine(king_capture=engine.king_capture, tuning=RULES_OF_THUMB)
    elif known := book.choose(boards[-1], rng):
        return Line([known], 0)
    if position.theirs.bit_count() == 1 and skill.whim:
        skill = MATING_SKILL
    is_opening = boards[-1].move_number <= OPENING_MOVES and position.theirs.bit_count() > 12
    whim = max(skill.whim, OPENING_WHIM * is_opening)
    moves = {decoded(move): move for move in legal_moves(position)}
    liking = {move: rng.between(0, whim) for move in moves}

    def at_a_glance(move: Move) -> int:
        return liking[move] - evaluate(after(position, moves[move]))

    only = [max(moves, key=at_a_glance)] if moves and rng.fraction() < skill.haste else []
    limits = skill.limits._replace(depth=2) if len(moves) == 1 else skill.limits
    limits = limits._replace(seconds=clock.seconds, aim_seconds=clock.aim_seconds)
    return engine.think(boards, limits, liking=liking, only=only, is_cancelled=is_cancelled)
