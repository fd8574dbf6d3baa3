"""Chess for a learner. The board is mirrored for Black, so that both sides play up it."""

from collections.abc import Collection
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from oraksil.core.game import Game
from oraksil.core.message import Refusal
from oraksil.core.options import Options
from oraksil.core.rules import Seat
from oraksil.envs.episode import Episode, Sight
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.piece import Kind, Piece, Side
from oraksil.games.chess.rules.scoresheet import Scoresheet
from oraksil.games.chess.rules.state import State, after_move

CASTLING_ROOKS, EN_PASSANT, REPETITIONS, QUIET_PLIES = range(12, 16)
"""The planes that follow one's own six kinds of piece, and the other side's six."""
PLANES = 16
UNDERPROMOTIONS = (Kind.KNIGHT, Kind.BISHOP, Kind.ROOK)

_MIRROR = {Side.WHITE: 0, Side.BLACK: 56}
"""With this, XOR turns a square's index into that on the same file and the opposite rank."""
_PLANE = {
    side: {
        Piece(owner, kind): 6 * (owner is not side) + plane
        for owner in Side
        for plane, kind in enumerate(Kind)
    }
    for side in Side
}


@cache
def number_of(move: Move, side: Side) -> int:
    """64 times the origin, plus the target. After all those come promotions to less than a queen.

    >>> number_of(Move.from_uci("e2e4"), Side.WHITE), number_of(Move.from_uci("e7e5"), Side.BLACK)
    (796, 796)
    """
    origin, target = move.origin, move.target
    if move.promotion not in UNDERPROMOTIONS:
        return 64 * (origin.index ^ _MIRROR[side]) + (target.index ^ _MIRROR[side])
    way = 3 * origin.file + target.file - origin.file + 1
    return 64 * 64 + 3 * way + UNDERPROMOTIONS.index(move.promotion)


def _observation(board: Board, side: Side, occurrences: int) -> NDArray[np.float32]:
    """By rank, file and plane."""
    mirror, plane_of = _MIRROR[side], _PLANE[side]
    marked = [
        PLANES * (index ^ mirror) + plane_of[piece]
        for index, piece in enumerate(board.placement)
        if piece
    ]
    for castling in board.castlings:
        marked.append(PLANES * (castling.rook.origin.index ^ mirror) + CASTLING_ROOKS)
    if board.en_passant:
        marked.append(PLANES * (board.en_passant.index ^ mirror) + EN_PASSANT)
    planes = np.zeros((8, 8, PLANES), np.float32)
    planes.put(marked, 1)
    # Each is 1 when it draws the game.
    planes[..., REPETITIONS] = min((occurrences - 1) / 4, 1)
    planes[..., QUIET_PLIES] = min(board.quiet_plies / 150, 1)
    return planes


class GameEpisode(Episode[State]):
    action_count = 64 * 64 + 8 * 3 * len(UNDERPROMOTIONS)

    def __init__(self, game: Game, options: Options, seed: int) -> None:
        super().__init__(game, options, seed)
        if self.state.lesson:
            raise Refusal("option", "arena.refused.not-for-learning", name="lesson")
        if self.state.clock or self.state.task:
            name = "clock" if self.state.clock else "puzzle_run" if self.state.run else "puzzle"
            raise Refusal("option", "arena.refused.not-for-learning", name=name)
        self._moves = self._numbered_moves()

    def observe(self, seat: Seat) -> NDArray[np.float32]:
        return _observation(self.state.board, Side(seat), self.state.occurrences)

    @classmethod
    def sight_of(cls, view: Any, own_options: Options) -> Sight:
        boards, side = Scoresheet(view).boards, Side(view["seat"])
        occurrences = sum(each.position == boards[-1].position for each in boards)
        actions = {number_of(Move.from_uci(uci), side): uci for uci in view["legal"]}
        return Sight(_observation(boards[-1], side, occurrences), actions, cls.action_count)

    def legal(self) -> Collection[int]:
        return self._moves

    def spell(self, number: int) -> str:
        return self._moves[number].uci

    def play(self, number: int) -> None:
        self.state, action, *_ = after_move(self.state, self._moves[number])
        self._actions.append(action)
        self._moves = self._numbered_moves()

    def act(self, action: str) -> None:
        super().act(action)
        self._moves = self._numbered_moves()

    def _numbered_moves(self) -> dict[int, Move]:
        board, side = self.state.board, self.state.board.turn
        return {number_of(move, side): move for move in self.state.rule_set.legal_moves(board)}
