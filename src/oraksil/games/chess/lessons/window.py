"""A lesson in the window."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from oraksil.core.lesson import AGAIN, NEXT
from oraksil.core.message import Message
from oraksil.games.chess.lessons import words
from oraksil.games.chess.lessons.hints import board_of
from oraksil.games.chess.rules.move import Move
from oraksil.games.chess.rules.scoresheet import Ply
from oraksil.games.chess.rules.square import Square
from oraksil.games.chess.rules.view import View
from oraksil.games.chess.window import BOARD, MOVE
from oraksil.games.chess.window.grid import Grid
from oraksil.games.chess.window.hand import Hand
from oraksil.window import sound, theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.input import Key
from oraksil.window.table import AREA, Host, Table
from oraksil.window.theme import Colour

_SIDE = FRect(BOARD.right + 12, BOARD.top, AREA.right - BOARD.right - 12, BOARD.height)
_TASK = FRect(_SIDE.topleft, (_SIDE.width, 250))
_BUTTON = FRect(_SIDE.left, _SIDE.bottom - 56, _SIDE.width, 56)
_ANSWER = FRect(_SIDE.left, _TASK.bottom + 8, _SIDE.width, _BUTTON.top - _TASK.bottom - 16)
_AGAIN = FRect(_SIDE.left, _SIDE.bottom + 2, _SIDE.width, 30)
"""Apart from the button that goes on, so that a double click there does not press it."""
_THREAT: Colour = (196, 36, 26)


class GameTable(Table[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.grid, self._board = Grid(BOARD), board_of(view)
        self.hand = Hand(host, self._board, view["moves"], Square.parse("d2"))
        self._hinted: str | None = None

    @property
    def _can_move(self) -> bool:
        return self.host.can_act and self.view["lesson"]["phase"] == "asking"

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        super().show(view, events)
        self._board, self._hinted, lesson = board_of(view), None, view["lesson"]
        self.hand.face(self._board, view["moves"])
        self.controls.focus = None  # It returns to the board, or to the button that goes on.
        if events is not None:
            effect = sound.REFUSED if lesson["objection"] else MOVE
            self.host.shell.speaker.play(sound.WON if lesson["phase"] == "done" else effect)

    def suggest(self, action: str) -> None:
        self._hinted = None if action == NEXT else action

    def key_down(self, key: Key) -> bool:
        lets_go = key.name == "escape" and bool(self.hand.held or self.hand.promoting)
        if lets_go:
            self.hand.let_go()
        return lets_go

    def pointer_down(self, at: Point) -> None:
        square = self.grid.square_at(at)
        if self._can_move:
            self.hand.press(square)
        elif square and self.view["lesson"]["phase"] == "missed":
            self.host.act(NEXT)

    def pointer_up(self, at: Point) -> None:
        self.hand.release(self.grid.square_at(at))

    def draw(self, canvas: Canvas) -> None:
        self._draw_board(canvas)
        self._draw_words(canvas)
        if self.host.is_playing:
            self._draw_button(canvas)
        focused = self.controls.focused()
        if self.controls.shows_focus and focused and focused.name == "board":
            self.grid.mark_cursor(canvas, self.hand.cursor)
        self.hand.draw_promotions(canvas, self.grid)
        self.hand.draw_dragged(canvas, self.grid)

    def _draw_board(self, canvas: Canvas) -> None:
        grid, lesson = self.grid, self.view["lesson"]
        last = Move.from_uci(lesson["last_move"]) if lesson["last_move"] else None
        self.hand.draw_ground(canvas, grid, Ply(self._board, last))
        for goal in map(Square.parse, lesson["goals"]):
            _draw_goal(canvas, grid.cell(goal), is_piece=self._board.at(goal) is not None)
        grid.draw_pieces(canvas, self._board, lifted=self.hand.lifted)
        for move in map(Move.from_uci, lesson["threats"]):
            grid.draw_arrow(canvas, move.origin, move.target, _THREAT)
        for move in map(Move.from_uci, [self._hinted] if self._hinted else lesson["arrows"]):
            grid.draw_arrow(canvas, move.origin, move.target)
        if self._can_move and not self.hand.promoting:
            self.controls.add("board", BOARD, on_key=partial(self.hand.steer, grid), default=True)

    def _draw_words(self, canvas: Canvas) -> None:
        lesson = self.view["lesson"]
        canvas.box(_TASK, theme.PANEL, radius=theme.RADIUS)
        inside = _TASK.inflate(-32, -32)
        heading, at = self.text(words.heading(lesson)), (inside.left, inside.top + 12)
        canvas.text(heading, at, colour=theme.ACCENT, bold=True, room=inside.width)
        below = FRect(inside.left, inside.top + 36, inside.width, inside.height - 36)
        canvas.paragraph(self.text(words.task(lesson)), below, 21)
        if answer := words.answer(lesson):
            said = [answer, words.verdict(lesson)] if self.view["over"] else [answer]
            colour = theme.GREEN if lesson["phase"] == "done" else theme.ACCENT
            canvas.box(_ANSWER, theme.PANEL, radius=theme.RADIUS)
            text = "\n\n".join(map(self.text, said))
            canvas.paragraph(text, _ANSWER.inflate(-32, -32), 21, colour)
        elif words.is_very_first(lesson) and self.host.is_playing:
            canvas.paragraph(
                self.text("chess.window.how"), _ANSWER.inflate(-32, -32), 17, theme.MUTED
            )

    def _draw_button(self, canvas: Canvas) -> None:
        if label := words.way_on(self.view["lesson"]):
            go_on = self.host.rematch if self.view["over"] else self._go_on
            self.controls.button(
                canvas, _BUTTON, self.text(label), go_on, primary=True, default=True
            )
        else:
            again = self.text("chess.lessons.again")
            self.controls.button(canvas, _AGAIN, again, self._begin_again, size=theme.SMALL)

    def _go_on(self) -> None:
        self.host.act(NEXT)

    def _begin_again(self) -> None:
        self.host.act(AGAIN)


def _draw_goal(canvas: Canvas, cell: FRect, *, is_piece: bool) -> None:
    """A star, or a ring round a piece that is to be captured."""
    for colour, grown in ((theme.BLACK, 1), (theme.ACCENT, 0)):
        if is_piece:
            canvas.circle(cell.center, cell.width * 0.47 + grown, colour, outline=5 + 2 * grown)
            continue
        reaches = [cell.width * 0.34 + 4 * grown, cell.width * 0.15 + 2 * grown] * 5
        tips = (Vector2(0, -reach).rotate(36 * turn) for turn, reach in enumerate(reaches))
        canvas.polygon([(cell.centerx + x, cell.centery + y) for x, y in tips], colour)
