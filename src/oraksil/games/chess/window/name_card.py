"""One side's card beside the board: its name, its score, and what it has captured."""

from pygame import FRect

from oraksil.core.clock import reading
from oraksil.core.opponents import Opponent
from oraksil.games.chess.rules.piece import Kind, Piece, Side
from oraksil.games.chess.rules.score import HALF_POINTS, as_points, half_points
from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.window.grid import draw_piece
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.faces import draw_face

_LITTLE_SECONDS = 10

# Each card is in its side's colour, against which the other side's pieces stand out.
_FILL_AND_INK = {
    Side.WHITE: ((226, 222, 212), theme.BACKGROUND),
    Side.BLACK: (theme.RAISED, theme.TEXT),
}


def draw(
    canvas: Canvas,
    area: FRect,
    side: Side,
    name: str,
    ply: Ply,
    *,
    to_move: bool,
    score_label: str = "",
    seconds: float | None = None,
    is_ticking: bool = False,
    opponent: Opponent | None = None,
) -> None:
    fill, ink = _FILL_AND_INK[side]
    canvas.box(area, fill, radius=theme.RADIUS)
    if to_move:
        canvas.box(area, theme.ACCENT, radius=theme.RADIUS, outline=3)
        x, y = area.left - 10, area.centery
        canvas.polygon([(x, y), (x + 11, y - 10), (x + 11, y + 10)], theme.ACCENT)
    king = FRect(area.left + 9, area.centery - 21, 42, 42)
    canvas.circle(king.center, 22, (176, 182, 204))
    if opponent:
        draw_face(canvas, opponent, king.inflate(4, 4))
    else:
        draw_piece(canvas, Piece(side, Kind.KING), king.inflate(-6, -6).move(0, -1))

    left, right, y = king.right + 10, area.right - 14, area.top + 21
    halves = half_points(ply.board, side)
    clock_width = 0 if seconds is None else _draw_clock(canvas, (right, y), seconds, is_ticking)
    canvas.text(name, (left, y), 18, ink, bold=True, room=right - left - clock_width)
    score = f"{score_label} {as_points(halves)}"
    if (ahead := halves - half_points(ply.board, side.opponent)) > 0:
        score += f" (+{as_points(ahead)})"
    width = canvas.text(score, (right, y + 25), theme.SMALL, ink, align="right")
    spoils = [piece for piece in ply.captured if piece.side is not side]
    _draw_spoils(canvas, FRect(left - 4, y + 12, right - left - width, 24), spoils)


def _draw_clock(canvas: Canvas, at: Point, seconds: float, is_running: bool) -> float:
    face = FRect(0, 0, 96, 28).move_to(midright=(at[0] + 6, at[1] - 1))
    lit = theme.RED if seconds < _LITTLE_SECONDS else theme.ACCENT
    fill, ink = (lit, theme.BLACK) if is_running or not seconds else (theme.BACKGROUND, theme.TEXT)
    canvas.box(face, fill, radius=6)
    canvas.text(reading(seconds), face.center, 21, ink, align="centre", bold=True)
    return face.width


def _draw_spoils(canvas: Canvas, area: FRect, pieces: list[Piece]) -> None:
    pieces = sorted(pieces, key=lambda piece: -HALF_POINTS[piece.kind])
    step = min(18, (area.width - area.height) / max(1, len(pieces) - 1))
    for index, piece in enumerate(pieces):
        draw_piece(canvas, piece, FRect(area.x + index * step, area.y, area.height, area.height))
