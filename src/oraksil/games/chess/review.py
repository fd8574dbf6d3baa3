"""The engine goes over a game: who stood better, and which moves cost the most."""

import math
from itertools import accumulate
from typing import NamedTuple

from oraksil.core.bot import Remark, Review
from oraksil.core.contents import Progress
from oraksil.core.match import MatchLog
from oraksil.core.message import Message
from oraksil.games.chess.bot import engine_for
from oraksil.games.chess.bot.engine.search import MATE
from oraksil.games.chess.bot.engine.thinking import Limits, Line
from oraksil.games.chess.rules import is_move
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.view import View

MOST_REMARKS = 5
MISTAKE, BLUNDER = 0.15, 0.45
"""What a move lost, on the curve's scale from -1 to 1."""
_GLANCE_NODES, _CLOSE_LOOK = 2500, Limits(nodes=16_000)
_MOST_GLANCE_NODES = 300_000
_SUSPECTS = 7
_RECALLED_PLIES = 150
"""Only an imported game has more quiet plies than that."""


class Mistake(NamedTuple):
    cost: float
    ply: int
    best: Line
    played: Line


def standing(score: int) -> float:
    """A pawn matters in a level game, and hardly at all in a lost one.

    >>> [round(standing(score), 1) for score in (0, 100, -900, -1000)]
    [0.0, 0.2, -0.9, -1.0]
    """
    return math.tanh(score / 500)


class Reviewer:
    def __init__(self, view: View, progress: Progress) -> None:
        self._sheet = Scoresheet(view)
        self._boards = self._sheet.boards
        self._engine = engine_for(view)
        self._progress = progress
        self._searches_done = 0
        glance = Limits(nodes=min(_GLANCE_NODES, _MOST_GLANCE_NODES // len(self._boards)))
        self._lines = [self._think(ply, glance) for ply in reversed(range(len(self._boards)))][::-1]
        # A move that the engine would play too is worth what it really led to.
        for ply in range(self._sheet.latest, 0, -1):
            line, led_to = self._lines[ply - 1], -self._lines[ply].score
            if led_to > line.score or self._sheet.plies[ply].move in line.moves[:1]:
                self._lines[ply - 1] = line._replace(score=led_to)

    def white_standing(self, ply: int) -> float:
        return standing(self._lines[ply].score) * self._boards[ply].turn.forward

    def worst_mistakes(self) -> list[Mistake]:
        """In the order of play. A glance finds suspects, and a closer look convicts them."""
        suspects = sorted(range(1, len(self._boards)), key=self._seeming_cost)[-_SUSPECTS:]
        judged = [self._judge(ply) for ply in suspects if self._seeming_cost(ply) > MISTAKE / 2]
        guilty = sorted((m for m in judged if m.cost >= MISTAKE), key=lambda m: -m.cost)
        return sorted(guilty[:MOST_REMARKS], key=lambda mistake: mistake.ply)

    def describe(self, mistake: Mistake) -> Message:
        board = self._boards[mistake.ply - 1]
        sign = board.turn.forward
        return Message(
            "chess.review.blunder" if mistake.cost >= BLUNDER else "chess.review.mistake",
            number=board.move_number,
            side=board.turn.label,
            move=self._sheet.san(mistake.ply),
            better=self._sheet.san_instead(mistake.ply, mistake.best.moves[0].uci),
            before=_in_pawns(mistake.best, sign),
            after=_in_pawns(mistake.played, sign),
        )

    def _seeming_cost(self, ply: int) -> float:
        before, after = self._lines[ply - 1 : ply + 1]
        return standing(before.score) + standing(after.score) if before.moves else 0

    def _judge(self, ply: int) -> Mistake:
        best = self._think(ply - 1, _CLOSE_LOOK)
        played = self._lines[ply]._replace(score=-self._lines[ply].score)
        is_best = best.moves[0] == self._sheet.plies[ply].move
        cost = 0 if is_best else standing(best.score) - standing(played.score)
        return Mistake(cost, ply, best, played)

    def _think(self, ply: int, limits: Limits) -> Line:
        board = self._boards[ply]
        share = self._searches_done / (len(self._boards) + _SUSPECTS)
        self._searches_done += 1

        def keep_reporting() -> bool:
            self._progress(share)  # It raises if the player has given up waiting.
            return False

        if board.king(board.turn) is None:
            return Line([], -MATE)
        recent = self._boards[max(0, ply - min(board.quiet_plies, _RECALLED_PLIES)) : ply + 1]
        return self._engine.think(recent, limits, is_cancelled=keep_reporting)


def review(log: MatchLog, view: View, progress: Progress) -> Review:
    reviewer = Reviewer(view, progress)
    # Offers, claims and resignations are actions but not plies.
    plies = list(accumulate(map(is_move, log.actions), initial=0))
    remarks = [
        Remark(plies.index(mistake.ply), reviewer.describe(mistake))
        for mistake in reviewer.worst_mistakes()
    ]
    summary = Message("chess.review.summary" if remarks else "chess.review.clean")
    return Review(summary, remarks, [reviewer.white_standing(ply) for ply in plies[1:]])


def _in_pawns(line: Line, sign: int) -> Message:
    """For White, as chess players write it."""
    if line.mate_in is not None:
        return Message(f"chess.review.mate.{'white' if line.score * sign > 0 else 'black'}")
    return Message("chess.review.pawns", pawns=line.score * sign / 100)
