"""All of the board that lies under the pieces, in play and in analysis alike."""

from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.rules.situation import attacked_kings
from oraksil.games.chess.window.grid import Grid
from oraksil.games.chess.window.hand import Hand
from oraksil.window.canvas import Canvas


def draw_ground(canvas: Canvas, grid: Grid, hand: Hand, ply: Ply) -> None:
    grid.draw_squares(canvas)
    for square in (ply.move.origin, ply.move.target) if ply.move else ():
        grid.mark_last_move(canvas, square)
    for king in attacked_kings(ply.board).values():
        grid.mark_danger(canvas, king)
    hand.draw_marks(canvas, grid)
    grid.draw_coordinates(canvas)
