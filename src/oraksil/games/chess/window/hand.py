"""Making a move in the window: by two clicks, by a drag, or with the board's cursor."""

from functools import partial
from typing import Protocol

from oraksil.core.message import Message, Refusal
from oraksil.games.chess.rules.board import Board
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.movement import require_own_piece
from oraksil.games.chess.rules.piece import PROMOTIONS, Piece
from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.rules.situation import attacked_kings
from oraksil.games.chess.rules.square import Offset, Square
from oraksil.games.chess.window.grid import LIGHT, Grid, draw_piece
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import CONFIRM_KEYS, DIRECTIONS, Controls
from oraksil.window.input import Key


class Mover(Protocol):
    """The scene in which a hand moves."""

    controls: Controls

    def act(self, action: str, /) -> bool: ...
    def say(self, message: Message | None, /) -> None: ...


class Hand:
    def __init__(self, host: Mover, board: Board, moves: list[str], cursor: Square) -> None:
        self._host = host
        self.cursor = cursor
        self.face(board, moves)

    @property
    def lifted(self) -> list[Square]:
        return [self.held] if self.held and self.is_dragging else []

    def face(self, board: Board, moves: list[str]) -> None:
        """Start afresh on a board that has these legal moves."""
        self._board = board
        self._moves = [Move.from_uci(uci) for uci in moves]
        self.let_go()

    def let_go(self) -> None:
        self.held: Square | None = None
        self.is_dragging = False
        self.promoting: Move | None = None
        """The pawn's move that waits for a choice of piece."""
        self._targets: dict[Square, Move] = {}
        self._was_held = False

    def press(self, square: Square | None) -> None:
        if square is None or self.promoting:
            self.let_go()
        elif self._is_destination(square):
            self._put(square)
        else:
            was_held = square is self.held
            self._take(square)
            self.is_dragging, self._was_held = self.held is not None, was_held

    def release(self, square: Square | None) -> None:
        if not self.is_dragging:
            return
        if square is None or (square is self.held and self._was_held):
            self.let_go()
        elif square is not self.held:
            self._put(square)
        self.is_dragging = False

    def steer(self, grid: Grid, key: Key) -> bool:
        """False at the edge, which lets the focus go on to the buttons."""
        if key.name in DIRECTIONS:
            right, down = DIRECTIONS[key.name]
            offset = Offset(-right, down) if grid.is_flipped else Offset(right, -down)
            ahead = self.cursor.shifted(offset)
            self.cursor = ahead or self.cursor
            return ahead is not None or key.is_repeat
        if key.name in CONFIRM_KEYS and not key.is_repeat:
            self._choose(self.cursor)
        return key.name in CONFIRM_KEYS

    def draw_ground(self, canvas: Canvas, grid: Grid, ply: Ply) -> None:
        """All that lies under the pieces: the squares, their marks and the coordinates."""
        grid.draw_squares(canvas)
        for square in (ply.move.origin, ply.move.target) if ply.move else ():
            grid.mark_last_move(canvas, square)
        for king in attacked_kings(ply.board).values():
            grid.mark_danger(canvas, king)
        if self.held:
            grid.mark_chosen(canvas, self.held)
        for square, move in self._targets.items():
            if self._host.controls.is_pointed_at(grid.cell(square)):
                grid.mark_chosen(canvas, square)
            elif square is move.target:
                is_taken = self._board.at(self._board.victim_square(move)) is not None
                grid.mark_target(canvas, square, is_capture=is_taken)
        grid.draw_coordinates(canvas)

    def draw_dragged(self, canvas: Canvas, grid: Grid) -> None:
        if self.is_dragging and self.held and (piece := self._board.at(self.held)):
            area = grid.cell(self.held).scale_by(1.15)
            draw_piece(canvas, piece, area.move_to(center=self._host.controls.pointer))

    def draw_promotions(self, canvas: Canvas, grid: Grid) -> None:
        """The choices run from the pawn's last square towards the middle of the board."""
        if (move := self.promoting) is None:
            return
        controls, side = self._host.controls, self._board.turn
        canvas.tint(grid.area, theme.BACKGROUND, 0.6)
        for index, kind in enumerate(PROMOTIONS):
            square = Square.at(move.target.file, move.target.rank - index * side.forward)
            area = grid.cell(square).inflate(-4, -4)
            promote = partial(self._host.act, move._replace(promotion=kind).uci)
            controls.add(kind, area, promote, default=index == 0)
            canvas.box(area, theme.ACCENT if controls.is_pointed_at(area) else LIGHT, radius=10)
            draw_piece(canvas, Piece(side, kind), area.inflate(-6, -6))

    def _is_destination(self, square: Square) -> bool:
        """Whether a press here puts the held piece down, rather than taking up another."""
        piece = self._board.at(square)
        is_own = piece is not None and piece.side is self._board.turn
        return self.held is not None and (square in self._targets or not is_own)

    def _choose(self, square: Square) -> None:
        if square is self.held:
            self.let_go()
        elif self._is_destination(square):
            self._put(square)
        else:
            self._take(square)

    def _take(self, square: Square) -> None:
        self.let_go()
        try:
            require_own_piece(self._board, square)
        except Refusal as refusal:
            if self._board.at(square):
                self._host.say(refusal.message)
            return
        self._host.say(None)
        self.held = self.cursor = square
        for move in self._moves:
            if move.origin is square:
                self._targets[move.target] = move
                if castling := self._board.castling_of(move):  # The king may go onto its rook.
                    self._targets[castling.rook.origin] = move

    def _put(self, square: Square) -> None:
        assert self.held is not None
        # A move that is not legal is tried all the same, so that the rules can say why not.
        move = self._targets.get(square, Move(self.held, square))
        if move.promotion:
            self.let_go()
            self.promoting = move
            self._host.controls.focus = None
        elif not self._host.act(move.uci):
            self.let_go()
