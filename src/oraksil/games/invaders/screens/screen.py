"""What all screens have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

from oraksil.arcade.arcade import Arcade
from oraksil.arcade.room import Room
from oraksil.core.message import Message
from oraksil.games.invaders.rules.view import View
from oraksil.games.invaders.screens.controls import Button, ControlPanel
from oraksil.games.invaders.screens.painter import CENTRE, GREEN, WHITE, Painter, Size

LINE = 30


class Spot(NamedTuple):
    """A place for the mouse, given by its middle.

    >>> Spot(100, 50, 40).covers(119, 50), Spot(100, 50, 40).covers(120, 50)
    (True, False)
    """

    x: int
    y: int
    width: int
    height: int = LINE

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x + self.width // 2 < self.width and (
            0 <= y - self.y + self.height // 2 < self.height
        )


class Machine(Protocol):
    """What a screen may ask of the cabinet, which in turn knows every screen."""

    arcade: Arcade
    live: Room
    mode: str
    players: int
    seats: list[ControlPanel]
    controls: ControlPanel
    shows_effects: bool
    tip: str
    other_keys: str
    on_events: Callable[[Sequence[Message]], None]

    @property
    def category(self) -> str: ...
    @property
    def view(self) -> View: ...
    def show(self, screen: "CabinetScreen") -> None: ...
    def show_title(self, news: Message | None = None) -> None: ...
    def show_game(self) -> None: ...
    def show_result(self) -> None: ...
    def show_high_scores(self) -> None: ...
    def pause(self) -> None: ...
    def disarm(self) -> None: ...
    def next_match(self) -> None: ...
    def close(self) -> None: ...


class CabinetScreen(ABC):
    name: ClassVar[str]

    def __init__(self, cabinet: Machine) -> None:
        self.cabinet = cabinet

    @property
    def is_moving(self) -> bool:
        """Whether it needs ticks even while no button is held."""
        return False

    @abstractmethod
    def press(self, button: Button) -> None:
        """A fresh press, or the repeat of a held arrow."""

    @abstractmethod
    def paint(self, painter: Painter) -> None: ...

    @abstractmethod
    def click(self, x: int, y: int) -> None: ...

    def point(self, x: int, y: int) -> None:
        """The mouse has moved."""

    def tick(self) -> None:
        """A sixtieth of a second has passed."""

    def say(self, key: str, **details: Any) -> str:
        return self.cabinet.arcade.text(f"invaders.{key}", **details)

    def paint_category(self, painter: Painter, y: int) -> None:
        title = self.cabinet.live.game.category_title(self.cabinet.category)
        painter.text(self.cabinet.arcade.text(title), CENTRE, y, WHITE, Size.SMALL)


class MenuScreen(CabinetScreen):
    """`entries` holds the key of each label, and what picking it does."""

    menu_top: ClassVar[int]

    def __init__(self, cabinet: Machine, entries: Mapping[str, Callable[[], None]]) -> None:
        super().__init__(cabinet)
        self._entries = list(entries.items())
        self._selected = 0

    def press(self, button: Button) -> None:
        if button in (Button.UP, Button.DOWN):
            step = 1 if button is Button.DOWN else -1
            self._selected = (self._selected + step) % len(self._entries)
        elif button in (Button.FIRE, Button.ENTER):
            _, pick = self._entries[self._selected]
            pick()

    def point(self, x: int, y: int) -> None:
        for index in range(len(self._entries)):
            if self._spot(index).covers(x, y):
                self._selected = index

    def click(self, x: int, y: int) -> None:
        self.point(x, y)
        if self._spot(self._selected).covers(x, y):
            self.press(Button.ENTER)

    def _spot(self, index: int) -> Spot:
        return Spot(CENTRE, self.menu_top + index * LINE, 280)

    def paint_menu(self, painter: Painter) -> None:
        for index, (key, _) in enumerate(self._entries):
            label, y = self.say(key), self.menu_top + index * painter.pitch(LINE)
            if index == self._selected:
                # The marks show the selection to those who cannot tell green from white.
                painter.text(f">  {label}  <", CENTRE, y, GREEN)
            else:
                painter.text(label, CENTRE, y, WHITE)
