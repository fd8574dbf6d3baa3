"""Number baseball in the window."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.games.baseball import scoreboard
from oraksil.games.baseball.digits import Count
from oraksil.games.baseball.keypad import Keypad, Notepad
from oraksil.games.baseball.rules import CHEAT, View
from oraksil.window import sound, theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.input import Key
from oraksil.window.sound import Note
from oraksil.window.table import AREA, Host, Table

BOARD = FRect(AREA.left, AREA.top, 520, 216)
KEYS = FRect(AREA.left, BOARD.bottom + 12, BOARD.width, 220)
NOTES = FRect(AREA.left, KEYS.bottom + 12, BOARD.width, AREA.bottom - KEYS.bottom - 12)
HISTORY = FRect(BOARD.right + 12, AREA.top, AREA.right - BOARD.right - 12, AREA.height)

_SECONDS_A_LAMP = 0.16
_STRIKE, _BALL, _NOTHING = Note(988, 0.16), Note(587, 0.16), Note(220, 0.25, slide_to=165)


def draw_picture(canvas: Canvas, area: FRect, options: Options) -> None:
    digits = options["digits"]
    board = FRect(0, 0, BOARD.width, BOARD.height).fit(area)
    board.scale_by_ip(min(1, 640 / board.width))
    scoreboard.draw(canvas, board, "7?2??"[:digits], digits, Count(1, 2))


class GameTable(Table[View]):
    def __init__(self, host: Host, view: View) -> None:
        super().__init__(host, view)
        self.keypad = Keypad(host, view["digits"])
        self.notepad = Notepad(host)
        self._pager = widgets.Pager(rows=12)
        self._pager.page = len(view["guesses"])
        self._lamps_dark = 0.0
        """How many of the latest call's lamps have yet to light."""

    @property
    def is_moving(self) -> bool:
        return self._lamps_dark > 0

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        is_new_guess = events is not None and len(view["guesses"]) > len(self.view["guesses"])
        super().show(view, events)
        self._pager.page = len(view["guesses"])
        self._lamps_dark = 0
        if is_new_guess:
            count = self._last_count()
            self._lamps_dark = 0 if self.host.shell.settings.reduced_motion else sum(count)
            call = (_STRIKE,) * count.strikes + (_BALL,) * count.balls or (_NOTHING,)
            self.host.shell.speaker.play(call + (sound.WON if view["over"] else ()))

    def update(self, seconds: float) -> None:
        self._lamps_dark = max(0, self._lamps_dark - seconds / _SECONDS_A_LAMP)

    def key_down(self, key: Key) -> bool:
        if key.name.isdigit() and key.shift:
            self.notepad.mark(key.name)
            return True
        return self.host.can_act and self.keypad.key_down(key)

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def draw(self, canvas: Canvas) -> None:
        self._draw_board(canvas)
        self._draw_history(canvas)
        if self.view["over"]:
            self._draw_win(canvas, widgets.panel(canvas, KEYS.union(NOTES)))
        elif self.host.is_playing:
            self.keypad.draw(canvas, widgets.panel(canvas, KEYS))
            self.notepad.draw(canvas, NOTES)

    def _last_count(self) -> Count:
        last = self.view["guesses"][-1]
        return Count(last["strikes"], last["balls"])

    def _draw_board(self, canvas: Canvas) -> None:
        view, shown, lit, call = self.view, self.keypad.entry, Count(0, 0), ""
        if view["guesses"] and not shown:
            count = self._last_count()
            lamps = sum(count) - int(self._lamps_dark)
            lit = Count(min(count.strikes, lamps), max(0, lamps - count.strikes))
            shown, call = view["guesses"][-1]["guess"], self.text(count.call())
        scoreboard.draw(canvas, BOARD, shown, view["digits"], lit, call)

    def _draw_history(self, canvas: Canvas) -> None:
        level = self.text(f"baseball.option.digits.{self.view['digits']}")
        area = widgets.panel(canvas, HISTORY, level)
        clues = list(enumerate(self.view["guesses"], 1))
        for row, (number, clue) in enumerate(clues[self._pager.shown(len(clues))]):
            y = area.top + 18 + row * 40
            canvas.text(str(number), (area.left + 26, y), 16, theme.MUTED, align="right", room=34)
            canvas.text(clue["guess"], (area.left + 42, y), theme.HEADING, bold=True)
            call = self.text(Count(clue["strikes"], clue["balls"]).call())
            canvas.text(call, (area.right, y), colour=theme.ACCENT, align="right", room=210)
        if not clues:
            canvas.paragraph(self.text("baseball.rules"), area, 17, theme.MUTED)
        left, right = split_row(FRect(area.left, area.bottom - 40, area.width, 40), 2)
        self._pager.draw(canvas, self.controls, left.inflate(30, 0).move(15, 0))
        right = right.inflate(-30, 0).move(15, 0)
        if self.view["secret"] and not self.view["over"]:
            canvas.text(self.view["secret"], right.center, theme.HEADING, theme.RED, align="centre")
        elif self.host.is_playing and not self.view["over"]:
            label, cheat = self.text("baseball.window.cheat"), partial(self.host.act, CHEAT)
            self.controls.button(canvas, right, label, cheat, size=theme.SMALL)

    def _draw_win(self, canvas: Canvas, area: FRect) -> None:
        tries, x = len(self.view["guesses"]), area.centerx
        won = self.text("baseball.won", tries=tries)
        canvas.text(
            won, (x, area.top + 80), 30, theme.GREEN, align="centre", bold=True, room=area.w
        )
        if tries == 1:
            canvas.text(self.text("baseball.first-try"), (x, area.top + 135), 25, align="centre")
        if self.host.is_playing:
            again = FRect(x - 130, area.top + 190, 260, 56)
            label = self.text("window.play-again")
            self.controls.button(
                canvas, again, label, self.host.rematch, primary=True, default=True
            )
