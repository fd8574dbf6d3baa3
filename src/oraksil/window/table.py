"""A game's picture of a match, and the scene that hosts it in play or in a replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, cast

from pygame import FRect

from oraksil import registry
from oraksil.arcade.room import Room
from oraksil.core.clock import Clock
from oraksil.core.coach import Study
from oraksil.core.game import Game
from oraksil.core.message import Message
from oraksil.core.options import Options
from oraksil.core.rules import Seat, View
from oraksil.text.translator import Translator
from oraksil.window import theme
from oraksil.window.canvas import Canvas, Point
from oraksil.window.input import Key
from oraksil.window.page import Page
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell
from oraksil.window.theme import Colour

AREA = FRect(theme.MARGIN, theme.HEADER_HEIGHT, theme.WIDTH - 2 * theme.MARGIN, 592)
"""Where a table draws."""
FOOTER = FRect(theme.MARGIN, AREA.bottom + 8, AREA.width, 40)


class Table(ABC, Generic[View]):
    """It draws views, and turns input into actions for `host.act`. It never sees a state."""

    def __init__(self, host: "Host", view: View) -> None:
        self.host = host
        self.text = host.text
        self.controls = host.controls
        self.view = view

    @property
    def is_moving(self) -> bool:
        """While something is animated, the host waits before it shows more."""
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def show(self, view: View, events: Sequence[Message] | None) -> None:
        """The match has moved on by one action, or, with None for events, has jumped."""
        self.view = view

    def suggest(self, action: str) -> None:
        """Point out a hinted action. The host shows the hint's words."""

    def update(self, seconds: float) -> None: ...

    def key_down(self, key: Key) -> bool:
        return False

    def pointer_down(self, at: Point) -> None: ...

    def pointer_up(self, at: Point) -> None: ...

    def scroll(self, notches: int) -> None: ...


class Host(Page):
    def __init__(
        self, shell: Shell, game: Game, options: Options, view: Any, wording: str = ""
    ) -> None:
        super().__init__(shell, f"{game.name}.title")
        if wording:
            self.text = Translator(self.text.language, wording)
        self.game = game
        self.options = options
        self.topic = game.name
        part = window_part(game.name, "lessons.window" if options.get("lesson") else "window")
        self.table: Table[Any] = part.GameTable(self, view)

    @property
    def is_playing(self) -> bool:
        """False in a replay, where a table shows no controls of its own."""
        return False

    @property
    def can_act(self) -> bool:
        """Whether a person here may act now."""
        return False

    @property
    def verdict_colour(self) -> Colour:
        """For the words that tell the end: green after a win, red after a loss."""
        return theme.ACCENT

    @property
    def had_help(self) -> bool:
        """Whether a hint or an undo has made a miss of this puzzle."""
        return False

    @property
    def clock(self) -> Clock | None:
        """As it reads now, while a match is being played against one."""
        return None

    def name_in(self, seat: Seat) -> str | None:
        """The name of the person or the player's own bot in a seat, or None if it has none."""
        return None

    def act(self, action: str) -> bool:
        """Play an action and show it. If it is refused, say why and return False."""
        return False

    def say(self, message: Message | None) -> None:
        """Put a line in the footer."""

    def rematch(self) -> None: ...

    def offer_rematch(self, canvas: Canvas, area: FRect) -> None:
        """Draw the button that follows a finished match."""
        label = self.text("window.play-again")
        self.controls.button(canvas, area, label, self.rematch, primary=True, default=True)

    def review(self) -> None: ...

    def scroll(self, notches: int) -> None:
        self.table.scroll(notches)


class WindowPart(Protocol[View]):
    """A game's `window` module."""

    @property
    def GameTable(self) -> Callable[[Host, View], Table[View]]: ...  # noqa: N802

    def draw_picture(self, canvas: Canvas, area: FRect, options: Options, /) -> None:
        """The game's card on the home screen, and its preview in set-up."""


class RealTimeWindowPart(WindowPart[View], Protocol):
    """A real-time game brings its own scene for play. Its table only shows replays."""

    def open_scene(self, shell: Shell, live: Room, /) -> Scene: ...


class CoachedWindowPart(Protocol):
    """A game that has a coach brings its own scene for what the coach has found."""

    def open_study(self, shell: Shell, study: Study, /) -> Scene: ...


def window_part(game: str, module: str = "window") -> WindowPart[Any]:
    return cast(WindowPart[Any], registry.load_part(game, module))
