"""What all screens have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from oraksil.games.invaders.screens.controls import Button
from oraksil.games.invaders.screens.painter import CENTRE, GREEN, WHITE, Painter

if TYPE_CHECKING:
    from oraksil.games.invaders.screens.cabinet import Cabinet

LINE = 30


class Screen(ABC):
    name: ClassVar[str]

    def __init__(self, cabinet: "Cabinet") -> None:
        self.cabinet = cabinet

    @abstractmethod
    def press(self, button: Button) -> None:
        """A fresh press, or the repeat of a held arrow."""

    @abstractmethod
    def paint(self, painter: Painter) -> None: ...

    def tick(self) -> None:
        """A sixtieth of a second has passed."""

    def say(self, key: str, **details: Any) -> str:
        return self.cabinet.arcade.text(f"invaders.{key}", **details)


class MenuScreen(Screen):
    """`entries` holds the key of each label, and what picking it does."""

    def __init__(self, cabinet: "Cabinet", entries: Mapping[str, Callable[[], None]]) -> None:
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

    def paint_menu(self, painter: Painter, top: int) -> None:
        for index, (key, _) in enumerate(self._entries):
            label, y = self.say(key), top + index * LINE
            if index == self._selected:
                # The marks show the selection to those who cannot tell green from white.
                painter.text(f">  {label}  <", CENTRE, y, GREEN)
            else:
                painter.text(label, CENTRE, y, WHITE)
