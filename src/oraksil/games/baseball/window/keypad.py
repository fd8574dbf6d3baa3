"""Entering a number, and keeping notes on its digits."""

from functools import partial
from string import digits as DIGITS  # noqa: N812

from pygame import FRect

from oraksil.core.message import Message
from oraksil.games.baseball.rules.versus import SECRET
from oraksil.games.baseball.rules.view import earlier_try
from oraksil.window import sound, theme, widgets
from oraksil.window.canvas import Canvas
from oraksil.window.controls import split_row
from oraksil.window.input import Key
from oraksil.window.table import Host

_KEY_ROWS = ("12345", "67890")


class Keypad:
    """It offers only the digits that keep the number valid."""

    def __init__(self, host: Host, length: int) -> None:
        self.entry = ""
        self.is_secret = False
        """While it takes a secret, no key is greyed out: that would show which were pressed."""
        self._host = host
        self._length = length
        self._is_warned = False
        """Whether the player has been told that they guessed this number before."""

    def key_down(self, key: Key) -> bool:
        if key.name.isdigit():
            if not key.is_repeat:
                self._type(key.name)
                self._host.controls.focus = None
        elif key.name == "backspace":
            self._erase()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, area: FRect) -> None:
        button, text, is_open = self._host.controls.button, self._host.text, self._host.can_act
        for row, keys in enumerate(_KEY_ROWS):
            strip = FRect(area.left, area.top + row * 68, area.width, 58)
            for place, digit in zip(split_row(strip, len(keys), 10), keys, strict=True):
                is_allowed = is_open and (self.is_secret or self._objection(digit) is None)
                press = partial(self._type, digit) if is_allowed else None
                button(canvas, place, digit, press, size=30)
                if not is_allowed:  # It keeps its place for the arrow keys, and can say why not.
                    self._host.controls.add(place.topleft, place, partial(self._type, digit))
        erase, throw = split_row(FRect(area.left, area.bottom - 56, area.width, 56), 2, 10)
        button(canvas, erase, text("baseball.window.erase"), self._erase if self.entry else None)
        is_ready = len(self.entry) == self._length
        key = "set-secret" if self.is_secret else "throw-again" if self._is_warned else "throw"
        is_drill = "drill" in self._host.table.view
        label = text("baseball.puzzle.answer" if is_drill else f"baseball.window.{key}")
        button(canvas, throw, label, self._throw, primary=is_ready, default=True)

    def fill(self, entry: str) -> None:
        self.entry, self._is_warned = entry, False

    def _objection(self, digit: str) -> Message | None:
        if len(self.entry) == self._length:
            return Message("baseball.refused.length", digits=self._length)
        if digit == "0" and not self.entry:
            return Message("baseball.refused.leading-zero")
        return Message("baseball.refused.repeat") if digit in self.entry else None

    def _type(self, digit: str) -> None:
        objection = self._objection(digit)
        self._host.say(objection)
        self._host.shell.speaker.play(sound.REFUSED if objection else sound.TICK)
        if not objection:
            self.entry += digit
            if len(self.entry) == self._length:
                self._host.controls.focus = None  # On to the default button.

    def _erase(self) -> None:
        self.fill(self.entry[:-1])
        self._host.say(None)

    def _throw(self) -> None:
        needs_no_warning = self.is_secret or self._is_warned
        if not needs_no_warning and (warning := earlier_try(self._host.table.view, self.entry)):
            self._is_warned = True
            self._host.say(warning)
            self._host.shell.speaker.play(sound.REFUSED)
        elif self._host.act(f"{SECRET} {self.entry}" if self.is_secret else self.entry):
            self.fill("")


class Notepad:
    """The player's own marks: a digit is unknown, in or out. The rules never see them."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.marks = dict.fromkeys(DIGITS, "")

    def mark(self, digit: str) -> None:
        self.marks[digit] = {"": "in", "in": "out", "out": ""}[self.marks[digit]]

    def draw(self, canvas: Canvas, area: FRect) -> None:
        inside = widgets.panel(canvas, area, self._host.text("baseball.window.notepad"))
        strip = inside.inflate(0, -16)
        for place, digit in zip(split_row(strip, 10, 6), "".join(_KEY_ROWS), strict=True):
            self._host.controls.button(canvas, place, digit, partial(self.mark, digit), size=22)
            if self.marks[digit] == "in":
                canvas.circle(place.center, 19, theme.GREEN, outline=3)
            elif self.marks[digit] == "out":
                cross = FRect(0, 0, 28, 32).move_to(center=place.center)
                canvas.lines([cross.topleft, cross.bottomright], theme.RED, 3)
                canvas.lines([cross.topright, cross.bottomleft], theme.RED, 3)
