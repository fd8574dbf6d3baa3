"""The end of a game, and the name for its score."""

from string import ascii_uppercase

from oraksil.arcade.ending import Ending, ending_here
from oraksil.arcade.players.standings import team_name
from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.message import Message
from oraksil.games.invaders.rules import DEFAULT_NAME
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.high_scores import shortened
from oraksil.games.invaders.screens.painter import (
    CENTRE,
    GOLD,
    GREEN,
    GREY,
    RED,
    WHITE,
    Painter,
    Size,
)
from oraksil.games.invaders.screens.screen import LINE, CabinetScreen, Machine, Spot

PROMPTS = {
    "result.again": (Spot(80, 480, 140), Button.FIRE),
    "result.high-scores": (Spot(CENTRE + 8, 480, 150), Button.ENTER),
    "result.title": (Spot(376, 480, 130), Button.BACK),
}
LETTERS = [Spot(CENTRE + offset, 338, 48, 48) for offset in (-48, 0, 48)]
LETTER_ARROWS = {"▲": (Button.UP, 300), "▼": (Button.DOWN, 380)}
_NAME_COLUMNS = 40
LULL_TICKS = 3 * TICKS_PER_SECOND // 2
"""Taps of fire closer together than this are ignored: the player thinks that play goes on."""


class Initials:
    """Three letters, one of them selected.

    >>> initials = Initials()
    >>> initials.type("k")
    >>> initials.press(Button.DOWN)
    >>> str(initials)
    'KZA'
    """

    def __init__(self) -> None:
        self.letters = list(DEFAULT_NAME)
        self.place = 0

    def __str__(self) -> str:
        return "".join(self.letters)

    def press(self, button: Button) -> None:
        if button in (Button.LEFT, Button.RIGHT):
            self._move(1 if button is Button.RIGHT else -1)
        elif button in (Button.UP, Button.DOWN):
            index = ascii_uppercase.index(self.letters[self.place])
            index += 1 if button is Button.UP else -1
            self.letters[self.place] = ascii_uppercase[index % len(ascii_uppercase)]

    def click(self, x: int, y: int) -> None:
        for place, spot in enumerate(LETTERS):
            if spot.covers(x, y):
                self.place = place
            for button, arrow_y in LETTER_ARROWS.values():
                if Spot(spot.x, arrow_y, spot.width).covers(x, y):
                    self.place = place
                    self.press(button)

    def type(self, letter: str) -> None:
        if letter.upper() in list(ascii_uppercase):
            self.letters[self.place] = letter.upper()
            self._move(1)

    def _move(self, step: int) -> None:
        self.place = (self.place + step) % len(self.letters)


class ResultScreen(CabinetScreen):
    name = "result"

    def __init__(self, cabinet: Machine, *, asks_name: bool) -> None:
        super().__init__(cabinet)
        self._live = cabinet.live
        self._view: View = self._live.view()
        self.initials = Initials() if asks_name else None
        self._team_name = team_name(self._live.seating)
        ending = ending_here(cabinet.arcade.store, self._live)
        self._is_daily = ending.sequel is None
        self._deaf_ticks = TICKS_PER_SECOND
        self._lull_ticks = 0
        self._pointer = (-1, -1)
        self._standing = self._standing_in(ending)

    @property
    def is_moving(self) -> bool:
        return self._deaf_ticks > 0 or self._lull_ticks > 0

    def tick(self) -> None:
        self._lull_ticks = max(self._lull_ticks - 1, 0)
        if self._deaf_ticks:
            self._deaf_ticks -= 1
            self.cabinet.disarm()

    def press(self, button: Button) -> None:
        if self._ignores(button):
            if self._is_fire(button):
                self._await_lull()
            return
        ways_out = {
            Button.FIRE: self.cabinet.show_game,
            Button.BACK: self.cabinet.show_title,
            Button.ENTER: self.cabinet.show_high_scores,
        }
        if button in ways_out and self._is_daily:  # A daily challenge has no next game.
            self.cabinet.close()
        elif button in ways_out:
            self.sign()
            self.cabinet.next_match()
            ways_out[button]()
        elif self.initials:
            self.initials.press(button)

    def point(self, x: int, y: int) -> None:
        self._pointer = (x, y)

    def click(self, x: int, y: int) -> None:
        if self.initials and not self._deaf_ticks:
            self.initials.click(x, y)
        # The mouse fires too, and the prompts stand where the ship was.
        if self._deaf_ticks or self._lull_ticks:
            self._await_lull()
            return
        for spot, button in PROMPTS.values():
            if spot.covers(x, y):
                self.press(button)

    def type_letter(self, letter: str) -> None:
        if self.initials and not self._deaf_ticks:
            self.initials.type(letter)

    def sign(self) -> None:
        if self.initials:
            self._live.sign(str(self.initials))

    def paint(self, painter: Painter) -> None:
        verdict, colour = ("victory", GREEN) if self._view["won"] else ("game-over", RED)
        painter.text(self.say(f"result.{verdict}"), CENTRE, 70, colour, Size.LARGE)
        for row, (key, value) in enumerate(self._figures().items()):
            y = 116 + row * painter.pitch(LINE)
            painter.text(self.say(key), 100, y, GREY, align="left")
            painter.text(value, 348, y, align="right")
        if self.initials:
            self._paint_initials(painter, self.initials)
        elif self._team_name:
            painter.text(shortened(self._team_name, _NAME_COLUMNS), CENTRE, 270, GREEN)
        if self._standing:
            standing, y = self.cabinet.arcade.text(self._standing), 440 if self.initials else 300
            size = Size.SMALL if self._live.match.assisted else Size.NORMAL
            painter.text(standing, CENTRE, y, GOLD, size)
        prompts = {"result.done": PROMPTS["result.high-scores"]} if self._is_daily else PROMPTS
        for key, (spot, button) in prompts.items():
            colour = WHITE if spot.covers(*self._pointer) else GREEN
            painter.text(
                self.say(key), spot.x, spot.y, GREY if self._ignores(button) else colour, Size.SMALL
            )

    def _is_fire(self, button: Button) -> bool:
        return button is not Button.UP and button in self.cabinet.controls.triggers

    def _ignores(self, button: Button) -> bool:
        return self._deaf_ticks > 0 or (self._lull_ticks > 0 and self._is_fire(button))

    def _await_lull(self) -> None:
        """Someone who is still firing has not yet seen their name, or that one is asked for."""
        if self.initials or self._team_name:
            self._lull_ticks = LULL_TICKS

    def _standing_in(self, ending: Ending) -> Message | None:
        """The cabinet has shorter words of its own for a place among the records."""
        if ending.place:
            return Message(f"invaders.standing.{ending.place.kind}", **ending.place._asdict())
        if ending.standing:
            return Message("invaders.result.not-ranked")
        return next(iter(ending.news), None)

    def _figures(self) -> dict[str, str]:
        view = self._view
        figures = {"score": f"{view['score']:04}"}
        if len(view["ships"]) > 1:
            figures["result.shares"] = " + ".join(str(ship["score"]) for ship in view["ships"])
        if view["mode"] == "plus":
            figures["result.wave"] = str(view["level"])
        else:
            figures["result.lives"] = str(view["lives"])
        figures["result.kills"] = str(view["kills"])
        figures["result.accuracy"] = f"{view['hits'] / max(view['shots'], 1):.1%}"
        return figures

    def _paint_initials(self, painter: Painter, initials: Initials) -> None:
        assisted = self._live.match.assisted
        painter.text(self.say("result.name" if assisted else "result.record"), CENTRE, 270, GREEN)
        for place, letter in enumerate(initials.letters):
            x, selected = LETTERS[place].x, place == initials.place
            painter.text(letter, x, LETTERS[place].y, GREEN if selected else WHITE, Size.LARGE)
            if selected:
                painter.rectangle(x - 16, 362, 32, 2, GREEN)
            for arrow, (_, y) in LETTER_ARROWS.items():
                is_pointed_at = Spot(x, y, LETTERS[place].width).covers(*self._pointer)
                painter.text(arrow, x, y, WHITE if is_pointed_at else GREY, Size.SMALL)
        painter.text(self.say("result.name-keys"), CENTRE, 412, GREY, Size.SMALL)
