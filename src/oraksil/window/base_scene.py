"""What the shell asks of a scene. It is apart from `Scene`, which in turn knows the shell."""

from abc import ABC, abstractmethod

from pygame import FRect

from oraksil.window.canvas import Canvas, Point
from oraksil.window.controls import Controls
from oraksil.window.input import Key


class BaseScene(ABC):
    """The shell draws a scene after each input, and on every frame while it `is_moving`."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.topic = ""
        """The game whose rules and keys F1 shows."""
        self.notice_area = FRect(132, 8, 804, 150)
        """Where a notice is least in the way. It takes the height that it needs, from the top."""

    @property
    def is_moving(self) -> bool:
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> None:
        """Let some time pass. After a stall it may be a long time."""

    def key_down(self, key: Key) -> bool:
        """Return True if the key was used. If not, the controls get it, and then the shell."""
        return False

    def key_up(self, key: Key) -> None: ...

    def type_text(self, text: str, *, is_final: bool) -> None:
        """While text input is on. A Korean syllable comes several times before it is final."""

    def pointer_down(self, at: Point) -> None:
        """A press that hit no button. `controls.pointer` follows the mouse from here on."""

    def pointer_up(self, at: Point) -> None: ...

    def scroll(self, notches: int) -> None:
        """The wheel turned. Down is positive."""

    def lose_focus(self) -> None:
        """The window is no longer in front, and held keys will never be reported as let go."""

    def close(self) -> None:
        """The scene is leaving for good, perhaps because the window is closing."""
