"""Pieces on their way from one square to another."""

from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.window.grid import Grid, draw_piece
from oraksil.window.canvas import Canvas

_SECONDS = 0.2


class Slide:
    """A move in motion. It is drawn over the board as it was before the move."""

    def __init__(self, before: Board, move: Move, *, is_backwards: bool = False) -> None:
        castling = before.castling_of(move)
        self._before = before
        self._moves = [castling.rook, castling.king] if castling else [move]
        self._is_backwards = is_backwards
        self._elapsed = 0.0

    @property
    def is_done(self) -> bool:
        return self._elapsed >= _SECONDS

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        remaining = (1 - self._elapsed / _SECONDS) ** 3  # Off quickly, and down gently.
        share = remaining if self._is_backwards else 1 - remaining
        grid.draw_pieces(canvas, self._before, lifted=[move.origin for move in self._moves])
        for move in self._moves:
            start, end = grid.cell(move.origin), grid.cell(move.target)
            if piece := self._before.at(move.origin):
                place = start.move((end.x - start.x) * share, (end.y - start.y) * share)
                draw_piece(canvas, piece, place)
